// The Embed page, and its real code pasted into other pages.
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { WIDGET_NAMES } from '../../demo/embed/options.ts';
import { formatPuzzle } from '../../dist/index.js';
import { SCRIPTS } from '../../scripts/build/entries.js';
import { LOOPBACK } from '../../scripts/ports.js';
import { partsOf, playOneTurn, withPage } from './support/browser.js';
import { fixture, store } from './support/site.js';

const NAME = '"><i>Zoé &amp; 🦊';
const PUZZLE = { kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' };
const FELT = 'rgb(18, 48, 31)';

/** Two origins, which each serve the site, and a host page with no charset. */
const servers = [];
const folder = inject('folders').site;
let site, elsewhere, hostPage;

beforeAll(async () => {
  const files = sirv(folder, { dev: true });
  const serve = async () => {
    const server = createServer((request, response) =>
      request.url === '/host.html'
        ? response.setHeader('Content-Type', 'text/html').end(hostPage)
        : files(request, response),
    );
    servers.push(server);
    await once(server.listen(0, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${server.address().port}`;
  };
  [site, elsewhere] = [await serve(), await serve()];
});
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

const withEmbedPage = (use, rest = '') => withPage(`${site}/integrate.html${rest}`, use);
const code = (page, form) => page.locator(`#${form}-code`).textContent();
const field = (page, name) => page.locator(`.options [name="${name}"]`);
const show = (page, widget) => page.locator(`[name="show"][value="${widget}"]`).check();
const previewOf = (page) => page.locator('.preview > *');
const frameOf = (element) => element.locator('.frame').first();
const surfaceOf = (element) => frameOf(element).evaluate((frame) => getComputedStyle(frame).backgroundColor);
const speaks = (element, language) => expect.poll(() => frameOf(element).getAttribute('lang')).toBe(language);

async function openHost(page, origin, body, language = 'fr') {
  hostPage = `<!doctype html><html lang="${language}"><title>Host</title>${body}`;
  await page.goto(`${origin}/host.html`);
  expect(await page.evaluate(() => [document.characterSet, navigator.language])).toEqual([
    'windows-1252',
    'en',
  ]);
  return page.frameLocator('iframe').locator('main > :last-child');
}

async function copy(page, index = 0) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy the code' }).nth(index).click();
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describe('in a French page that declares no charset, in an English browser', () => {
  /** For each widget: its tag, and something that it shows. */
  const SHOWN = {
    game: ['board', `[part~="seat"]:has-text('${NAME}')`],
    diagram: ['board', '[part~="series-P"]'],
    replay: ['board', `[part~="seat"]:has-text('${NAME}')`],
    puzzle: ['puzzle', '[part~="hand-tile"]'],
    set: ['puzzle', '[part~="choose-button"]:has-text("1 sur")'],
    lesson: ['lesson', '[part~="table"]'],
    tactics: ['lesson', '[part~="table"]'],
    helper: ['helper', '[part~="table"]'],
    scores: ['scores', '[part~="player"]'],
    editor: ['puzzle-editor', '[part~="target"]'],
    tile: ['tile', '.art'],
    room: ['room', '[part~="make-button"]'],
  };

  it.each(WIDGET_NAMES)('both codes of the %s work in French, and colour nothing else', (widget) =>
    withEmbedPage(
      async (page) => {
        const [name, sign] = SHOWN[widget];
        const tag = `hexacodo-${name}`;
        await frameOf(page.locator(`.preview > ${tag}`)).waitFor();
        const pasted = (await code(page, 'script')) + (await code(page, 'frame'));
        expect(pasted).toMatch(/^[\n -~]+$/);

        const framed = await openHost(page, site, `${pasted}<${tag}></${tag}>`);
        for (const element of [page.locator(tag).first(), framed]) {
          await element.locator(sign).first().waitFor();
          await speaks(element, 'fr');
          expect(await element.evaluate(({ localName, topic }) => [localName, topic === 'tactics'])).toEqual([
            tag,
            widget === 'tactics',
          ]);
          expect((await surfaceOf(element)) === FELT).toBe(widget !== 'tile');
          expect(await partsOf(element, 'error').allTextContents()).toEqual([]);
        }
        expect(await page.frameLocator('iframe').locator('[role="alert"]').count()).toBe(0);
        expect(await surfaceOf(page.locator(tag).last())).not.toBe(FELT);
      },
      `#${new URLSearchParams({ show: widget, names: NAME, theme: 'felt', server: site, v: 1 })}`,
    ),
  );

  it('a frame follows the nearest language of a page that it can read, and its changes', () =>
    withEmbedPage(async (page) => {
      const inShadow = `<div><template shadowrootmode="open">${await code(page, 'frame')}</template></div>`;
      const framed = await openHost(page, site, `<section lang="fr-CA">${inShadow}</section>`, 'en');
      await speaks(framed, 'fr');
      await page.locator('section').evaluate((section) => section.removeAttribute('lang'));
      await speaks(framed, 'en');
    }));

  it('a frame on another site has the language that the Embed page promised, and may copy', () =>
    withEmbedPage(async (page) => {
      await page.getByText('il y sera donc en français').waitFor();
      const framed = await openHost(page, elsewhere, await code(page, 'frame'), 'en');
      await speaks(framed, 'fr');
      expect(await framed.evaluate(() => document.featurePolicy.allowsFeature('clipboard-write'))).toBe(true);
    }, '?lang=fr'));

  it('a chosen language wins in both codes, and a script may come from the site', () =>
    withEmbedPage(async (page) => {
      await field(page, 'lang').selectOption('en');
      await page.getByRole('checkbox', { name: 'Load the script from this site' }).check();
      const script = await copy(page);
      expect(script).toContain(`<script src="${site}/hexacodo-board.js">`);
      await speaks(await openHost(page, site, script + (await code(page, 'frame'))), 'en');
      await speaks(page.locator('hexacodo-board'), 'en');
      await playOneTurn(page.locator('hexacodo-board'));
    }));

  it('a frame names a colour that it cannot use, and sets no style from it', () =>
    withPage(`${site}/embed.html?theme-surface=url(x)&theme-table=%23F00`, async (page) => {
      await page.getByText('theme-surface must be a colour such as 1d5536, not "url(x)"').waitFor();
      const style = await page.locator('hexacodo-board').getAttribute('style');
      expect(style.match(/--hexacodo[^;]*/g)).toEqual(['--hexacodo-table: #F00']);
    }));
});

describe('the Embed page', () => {
  it('offers for download the smallest script that has each element', () =>
    withEmbedPage(async (page) => {
      const offered = [];
      for (const widget of WIDGET_NAMES) {
        await show(page, widget);
        const [, file, tag] = /src="(.+?)".*\n<([\w-]+)/.exec(await code(page, 'script'));
        expect(await page.locator('a[download]').getAttribute('href')).toBe(file);
        offered.push([tag, file]);
      }
      const smallest = {};
      const sizeOf = (file) => statSync(join(folder, file)).size;
      for (const file of Object.keys(SCRIPTS).sort((one, other) => sizeOf(one) - sizeOf(other))) {
        await openHost(page, site, `<script src="${file}"></script>`);
        const tags = offered.map(([tag]) => tag);
        for (const tag of await page.evaluate((all) => all.filter((one) => customElements.get(one)), tags))
          smallest[tag] ??= file;
      }
      expect(Object.fromEntries(offered)).toEqual(smallest);
    }, '#server=play.example.org&v=1'));

  it('draws a diagram by laying tiles, with undo, clear and pasting', () =>
    withEmbedPage(async (page) => {
      const editor = page.locator('.options hexacodo-puzzle-editor');
      const gives = (text) => expect.poll(() => code(page, 'script')).toContain(text);
      await editor.getByRole('button', { name: 'Clear everything' }).click();
      await page.getByText('Lay a tile, and the diagram appears here.').waitFor();
      await editor.locator('[part~="hand-tile"][part~="series-2"]').click();
      for (const cell of ['0,0', '1,0', '-1,0']) await editor.locator(`[data-cell="${cell}"]`).click();
      await partsOf(editor, 'undo-button').click();
      await gives('position="2r0@0,0 2r3@1,0"');
      await editor.locator('[data-cell="1,0"]').click();
      await field(page, 'last-tile').selectOption('judged');
      await gives('position="2r0@0,0" attempt="2r4@1,0"');
      await previewOf(page).locator('.refused').waitFor();

      await field(page, 'position').fill('3r9@0,0');
      expect(await page.locator('.options .notice').textContent()).toContain('3r9@0,0');
      expect([await partsOf(editor, 'tile').count(), await page.locator('#script-code').count()]).toEqual([
        2, 0,
      ]);
      await field(page, 'position').fill('CR0 @ 0,0');
      await editor.locator('[part~="tile"][part~="series-C"]').waitFor();
      expect(await field(page, 'position').inputValue()).toBe('CR0 @ 0,0');
      await page.goBack();
      await gives('attempt="2r4@1,0"');
      await expect.poll(() => partsOf(editor, 'tile').count()).toBe(2);
    }, '#show=diagram&v=1'));

  it('comes back the same after a reload, in another profile, and with Back', () =>
    withEmbedPage(async (page) => {
      const stateOf = async (tab) => [
        await code(tab, 'script'),
        await tab
          .locator('.options [name], [name="show"]:checked')
          .evaluateAll((all) => all.map(({ value }) => value)),
      ];
      await store(page, { 'hexacodo:site-box': fixture('site-box-1') });
      await page.reload();
      const seen = [await stateOf(page)];
      for (const step of [
        () => field(page, 'hand-size').selectOption('4'),
        () => field(page, 'names').pressSequentially('Zoé'),
        () => field(page, 'save').selectOption('on'),
        () => show(page, 'helper'),
      ]) {
        await step();
        seen.push(await stateOf(page));
      }
      expect(seen.at(-1)[0]).toMatch(/<hexacodo-helper tiles=".+" storage-key="hexacodo-\w+">/);
      await withPage(page.url(), async (other) => expect(await stateOf(other)).toEqual(seen.at(-1)));
      await page.reload();
      for (const state of seen.reverse()) {
        await expect.poll(() => stateOf(page)).toEqual(state);
        await page.goBack();
      }
    }));

  it('gives each embed that saves a key of its own', () =>
    withEmbedPage(async (page) => {
      const copyKey = async () => {
        const copied = await copy(page);
        expect(copied).toBe(await code(page, 'script'));
        return /storage-key="(.+?)"/.exec(copied)[1];
      };
      await field(page, 'save').selectOption('on');
      const keys = [await copyKey(), await copyKey()];
      await page.reload();
      expect(new Set([...keys, await copyKey()]).size).toBe(3);
    }));

  it('keeps its previews away from saves, and from links in its address', () =>
    withEmbedPage(async (page) => {
      const record = await previewOf(page).getAttribute('record');
      const link = encodeURIComponent(`https://example.org/?hexacodo-record=${record}`);
      await page.goto(`${site}/integrate.html?hexacodo-record=${record}#record=${link}&save=on&key=a&v=1`);
      await playOneTurn(previewOf(page));
      expect(await code(page, 'script')).toContain('storage-key="hexacodo-a"');
      const keys = await page.evaluate(() => Object.keys(localStorage));
      expect(keys.filter((key) => key.includes('board'))).toEqual([]);

      await show(page, 'room');
      await field(page, 'server').fill(site);
      await field(page, 'page').fill(elsewhere);
      expect(await previewOf(page).evaluate((room) => room.getAttributeNames())).not.toContain('address');
      expect(await previewOf(page).getAttribute('storage-key')).toBe('embed-preview');
    }, '#show=replay&v=1'));

  it('says what it left out of its address, as text, and goes on', () =>
    withEmbedPage(async (page) => {
      expect(await page.locator('main .notice').textContent()).toContain('theme=<b>red');
      expect(await code(page, 'script')).toContain('<hexacodo-board hints="off">');
      await field(page, 'hand-size').selectOption('4');
      expect(await previewOf(page).evaluate(({ game }) => game.view(0).handSizes)).toEqual([4, 4]);
      expect(await page.locator('main .notice').count()).toBe(0);
    }, '#theme=<b>red&hints=off&nonsense=1&v=1'));

  it('offers only choices that the elements accept', () =>
    withEmbedPage(
      async (page) => {
        // A hard puzzle is slow to make, and the chapters have their own tests.
        const tried = new Set(['level', 'chapter']);
        const untried = async () =>
          (await page.locator('.options select').evaluateAll((all) => all.map(({ name }) => name))).find(
            (name) => !tried.has(name),
          );
        for (const widget of WIDGET_NAMES) {
          await show(page, widget);
          for (let name = await untried(); name; name = await untried()) {
            tried.add(name);
            const values = await field(page, name).evaluate(({ options }) =>
              [...options].map(({ value }) => value),
            );
            // It ends on the first, except where the last brings a list of its own.
            for (const value of name === 'which' ? values : values.reverse()) {
              await field(page, name).selectOption(value);
              await frameOf(previewOf(page)).waitFor();
              expect(await partsOf(page, 'error').allTextContents(), `${name}=${value}`).toEqual([]);
            }
          }
        }
        expect([...tried]).toEqual(expect.arrayContaining(['deal', 'mode', 'watch']));
      },
      `#server=${site}&puzzle=${formatPuzzle(PUZZLE)}&v=1`,
    ));
});
