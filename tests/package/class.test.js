import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { describe, expect, it } from 'vitest';
import {
  formatPuzzle,
  formatPuzzleSet,
  formatTiles,
  generatePuzzle,
  parsePuzzle,
  parsePuzzleSet,
  solvePuzzle,
} from '../../dist/index.js';
import { REVERSED } from '../models/tile-sets.js';
import { codeFor, codeOf, PUZZLES, SET } from '../site/class-set.js';
import { partsOf } from './support/browser.js';
import { axeFaults, fixture, go, secondTab, store, withSite } from './support/site.js';

const KEY = 'hexacodo:site-class';
const LINK = formatPuzzleSet(SET);
const LEA = codeOf('Léa', [true, 0, 65], [true, 2, 140]);
const TOM = codeOf('Tom', [true, 0, 31]);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.locator(`[name="${name}"]`);
const see = (page, text) => page.getByText(text).first().waitFor();
const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const kept = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
const previews = (page) =>
  page.locator('.puzzles hexacodo-puzzle').evaluateAll((all) => all.map((one) => one.getAttribute('puzzle')));
const pupilsIn = (page) => page.locator('tbody th bdi').allTextContents();

async function openView(page, view) {
  await page.locator(`.tab[href^="#${view}"]`).click();
  await page.locator(`.tab[href^="#${view}"][aria-current]`).waitFor();
}

async function paste(page, name, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, name).press('ControlOrMeta+End');
  await page.keyboard.press('ControlOrMeta+v');
}

async function rowsIn(page) {
  const rows = await page.locator(':is(tbody, tfoot) tr').all();
  return Promise.all(
    rows.map(async (row) => (await row.locator('th, td').allInnerTexts()).map(tidy).slice(0, -1)),
  );
}

async function csvFrom(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV' }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

/** Reads the QR code from a screenshot, as a camera would. */
async function scan(page, picture) {
  const png = (await picture.screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (data) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data: bytes } = context.getImageData(0, 0, width, height);
    return { pixels: new TextDecoder('latin1').decode(bytes.map((byte) => byte >> 1)), width, height };
  }, png);
  return jsQR(
    Uint8ClampedArray.from(Buffer.from(pixels, 'latin1'), (byte) => byte << 1),
    width,
    height,
  )?.data;
}

/** A device with its own storage, in the same browser. */
async function tablet(page, address) {
  const options = {
    locale: 'en',
    hasTouch: true,
    viewport: { width: 768, height: 1024 },
    reducedMotion: 'reduce',
  };
  const device = await page.context().browser().newPage(options);
  device.setDefaultTimeout(60_000);
  await device.goto(address);
  return device;
}

/** A pupil takes in the screen before each tap, or the element would drop it as half of a double one. */
async function tap(control) {
  await control.waitFor();
  await control.page().waitForTimeout(650);
  await control.tap();
}

async function solve(device, puzzle) {
  for (const { series, q, r } of solvePuzzle(puzzle).solutions[0]) {
    await tap(device.locator(`[part~="hand-tile"][part~="series-${series}"]`));
    await tap(device.locator(`[part~="target"][data-cell="${q},${r}"]`));
  }
  await tap(partsOf(device, 'next-button'));
}

const pick = (device, name) => tap(partsOf(device, 'pupil-button').filter({ hasText: name }));

it('follows a teacher and three pupils from the set to the CSV', () =>
  withSite('class.html?lang=fr', async (page) => {
    await field(page, 'title').pressSequentially('=1+1 <b>été</b>');
    await paste(page, 'names', 'N°\tPrénom\n1\tLéa\n2\tNoé\n3\t@Zoé\n4\tInès\n');
    await field(page, 'count').selectOption('1');
    await page.getByRole('button', { name: 'Ajouter 1' }).click();
    await see(page, '1 énigme ajoutée');
    await press(page, 'À dessiner');
    const editor = page.locator('hexacodo-puzzle-editor');
    await partsOf(editor, 'hand-tile').first().click();
    for (const cell of ['0,0', '1,0']) await editor.locator(`[part~="target"][data-cell="${cell}"]`).click();
    await editor.locator('[part~="tile"][data-cell="0,0"]').click();
    await press(page, 'Ajouter cette énigme');

    await openView(page, 'give');
    const link = await field(page, 'link').inputValue();
    const { puzzles, ...rest } = parsePuzzleSet(link);
    expect(rest).toEqual({ title: '=1+1 <b>été</b>', pupils: ['Léa', 'Noé', '@Zoé', 'Inès'] });
    expect(puzzles.slice(1)).toEqual([PUZZLES[0]]);

    // Two pupils share a tablet that scanned the QR code. The second asks for a hint.
    const shared = await tablet(page, await scan(page, page.locator('.qr svg')));
    await pick(shared, 'Léa');
    for (const puzzle of puzzles) await solve(shared, puzzle);
    const lea = await partsOf(shared, 'result-code').inputValue();
    await tap(partsOf(shared, 'leave-button'));
    await pick(shared, 'Noé');
    await solve(shared, puzzles[0]);
    await tap(partsOf(shared, 'hint-button'));
    await shared.getByText('Look at').first().waitFor();
    await solve(shared, puzzles[1]);
    const noe = await partsOf(shared, 'result-code').inputValue();

    // The third opens the link at home, stops early, and sends a result link.
    const home = await tablet(page, link);
    await home.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await pick(home, '@Zoé');
    await solve(home, puzzles[0]);
    await tap(partsOf(home, 'choose-button'));
    await tap(partsOf(home, 'copy-button'));
    await home
      .getByText(/copied/i)
      .first()
      .waitFor();
    const zoe = await home.evaluate(() => navigator.clipboard.readText());

    await openView(page, 'results');
    await paste(
      page,
      'codes',
      `Bonjour,\n> ${noe.slice(0, 15)}\n> ${noe.slice(15)}, puis ${lea.toUpperCase()}.`,
    );
    await see(page, 'Ajouté : Noé, Léa.');
    const mail = await secondTab(page, zoe);
    expect(await pupilsIn(mail)).toEqual(['Léa', 'Noé', '@Zoé']);
    await see(page, 'Rendu : 3 sur 4.');

    const marks = await page
      .locator('tbody tr')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll('.mark')].map((mark) => mark.parentElement.className)),
      );
    expect(marks).toEqual([
      ['star', 'star'],
      ['star', 'solved'],
      ['star', expect.stringMatching(/tried|untouched/)],
    ]);
    expect(await page.locator('.version .names li').allTextContents()).toEqual(['Inès']);
    expect(await page.locator('.version h2').textContent()).toBe('=1+1 <b>été</b>');

    const { name, text } = await csvFrom(page);
    expect([name, text.slice(0, 9)]).toEqual(['Résultats-1-1-b-été-b.csv', '\ufeff"Élève";']);
    const lines = text
      .split('\r\n')
      .slice(1, -1)
      .map((line) => line.split(';'));
    const title = `"'=1+1 <b>été</b>"`;
    const isTime = (column) => column >= 7 && column % 3 === 1;
    expect(
      lines.map((cells) =>
        cells
          .filter((_, column) => !isTime(column))
          .join(' ')
          .trim(),
      ),
    ).toEqual([
      `"Léa" ${title} "oui" 2 2 2 0 1 0 1 0`,
      `"Noé" ${title} "oui" 2 2 1 1 1 0 1 1`,
      `"'@Zoé" ${title} "oui" 2 1 1 0 1 0 0 0`,
      `"Inès" ${title} "non" 2`,
    ]);
    for (const cells of lines.slice(0, 3)) {
      const [total, first, second] = cells.filter((_, column) => isTime(column)).map(Number);
      expect([first > 0, total]).toEqual([true, first + second]);
    }
  }));

describe('building a set', () => {
  it('moves, replaces and removes puzzles, and undoes each after a reload', () =>
    withSite(`class.html?tiles=${formatTiles(REVERSED)}`, async (page) => {
      await field(page, 'count').selectOption('3');
      await page.getByRole('button', { name: 'Add 3 puzzles' }).dblclick();
      await see(page, '3 puzzles added');
      const [a, b, c] = await previews(page);
      await page.getByRole('button', { name: 'Move puzzle 1 later' }).press('Enter');
      await page.keyboard.press('Enter');
      expect(await previews(page)).toEqual([b, c, a]);
      await page.getByRole('button', { name: 'Remove puzzle 1' }).dblclick();
      expect(await previews(page)).toEqual([c, a]);
      await press(page, 'Replace puzzle 2 with another');
      await see(page, 'Puzzle 2 is replaced');
      const [, other] = await previews(page);
      expect([a, c]).not.toContain(other);
      await field(page, 'hints').uncheck();
      await openView(page, 'give');
      const set = parsePuzzleSet(await field(page, 'link').inputValue());
      expect([set.hints, set.puzzles.map(({ tiles }) => tiles)]).toEqual([false, [REVERSED, REVERSED]]);

      await page.reload();
      for (const puzzles of [[c, other], [c, a], [b, c, a], [b, a, c], [a, b, c], []]) {
        await press(page, 'Undo');
        expect(await previews(page)).toEqual(puzzles);
      }
      await press(page, 'Redo');
      expect(await previews(page)).toEqual([a, b, c]);
    }));

  it('takes pasted puzzles, warns of those that have no solution or several, and stops at the limit', () =>
    withSite('class.html', async (page) => {
      const none = { kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '2' };
      const several = { kind: 'fill', board: '1r3@1,0', cells: '5,5', hand: '1' };
      const [good, ...flawed] = [PUZZLES[0], none, several].map(formatPuzzle);
      const add = async (text) => {
        await field(page, 'links').fill(text);
        await press(page, 'Add to the set');
      };
      await press(page, 'From a link');
      await add(`puzzles.html#puzzle=${good.slice(0, -2)}`);
      await see(page, 'is cut or mistyped');
      await add(`puzzles.html#puzzle=${good} ${flawed.join('\n')} ${good}`);
      await see(page, '3 puzzles added at the end of the set. One puzzle was in the set already.');
      const warnings = async () => (await page.locator('.puzzles li > .notice').allTextContents()).join(' ');
      await expect.poll(warnings).toBe('This puzzle has no solution. This puzzle has several solutions.');

      await field(page, 'names').fill('Léa\nléa');
      await openView(page, 'give');
      await see(page, 'Two pupils are named “léa”');
      await press(page, 'Undo');
      await openView(page, 'give');
      await see(page, 'Check puzzles 2, 3 first');

      await openView(page, 'build');
      const many = Array.from({ length: 100 }, (_, index) => ({ ...several, cells: `${index},9` }));
      await add(formatPuzzleSet({ puzzles: many }));
      await see(
        page,
        '97 puzzles added at the end of the set. The set is full: it holds 100 puzzles at most.',
      );
    }));

  it('puts a puzzle that was edited back in its place', () =>
    withSite(`class.html#set=${LINK}`, async (page) => {
      await press(page, 'Edit puzzle 1');
      const editor = page.locator('hexacodo-puzzle-editor');
      await partsOf(editor, 'hand-tile').first().click();
      await editor.locator('[part~="target"][data-cell="2,0"]').click();
      await press(page, 'Replace puzzle 1');
      const boards = (await previews(page)).map((link) => parsePuzzle(link).board.replace(/r\d/g, ''));
      expect(boards).toEqual(['1@1,0 1@2,0', '2@1,0']);
    }));

  it('shows a QR code that can be read up to its limit, and says when a set is too long for one', () =>
    withSite('class.html', async (page) => {
      const puzzles = Array(100).fill(generatePuzzle({ kind: 'fill', level: 2, seed: 1 }));
      const addressOf = (count) =>
        new URL(`puzzles.html#set=${formatPuzzleSet({ puzzles: puzzles.slice(0, count) })}`, page.url()).href;
      const most = puzzles.findIndex((_, index) => addressOf(index + 1).length > 2953);
      await go(page, addressOf(most).replace('puzzles', 'class'));
      await openView(page, 'give');
      // At this width each of the 185 squares has four pixels. The decoder needs a whole number for so dense a code.
      await page.setViewportSize({ width: 185 * 4 + 24, height: 1024 });
      await press(page, 'Show it large');
      expect(await scan(page, page.locator('dialog .qr-code'))).toBe(addressOf(most));
      await page.keyboard.press('Escape');

      await go(page, addressOf(most + 1).replace('puzzles', 'class'));
      await openView(page, 'give');
      await see(page, 'This set is too long for a QR code');
      await page.getByRole('link', { name: 'Open the sheet' }).click();
      expect(page.url()).toBe(addressOf(most + 1).replace('puzzles', 'worksheet'));
    }));

  it('follows a second tab, and shows no link there that is not on record', () =>
    withSite(`class.html#set=${LINK}`, async (page) => {
      const projector = await secondTab(page, page.url().replace('#build', '#give'));
      await field(page, 'title').press('End');
      await page.keyboard.type(' matin');
      await expect.poll(() => field(projector, 'set').textContent()).toContain('Lundi matin');
      expect(await field(projector, 'link').count()).toBe(0);
      await press(projector, 'Show the new link');
      expect(parsePuzzleSet(await field(projector, 'link').inputValue()).title).toBe('Lundi matin');
      expect((await kept(projector)).versions).toHaveLength(2);
      await press(projector, 'Undo');
      await expect.poll(() => field(page, 'title').inputValue()).toBe('Lundi');
    }));

  it('says that a link was cut, and that a browser keeps nothing', () =>
    withSite(`class.html#set=${LINK.slice(0, -4)}`, async (page) => {
      await see(page, /The set’s link .* is cut/);
      await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
      );
      await page.reload();
      await openView(page, 'results');
      await paste(page, 'codes', `${LINK} ${TOM}`);
      await see(page, 'This browser cannot keep your work');
      expect(await pupilsIn(page)).toEqual(['Tom']);
    }));
});

describe('the results', () => {
  it('take the good codes, and leave a cut one in the field, over a reload', () =>
    withSite(`class.html#set=${LINK}`, async (page) => {
      await openView(page, 'results');
      await paste(page, 'codes', `${LEA} ${LEA}\nTom: ${TOM.slice(0, -2)}\nThank you`);
      await see(page, 'Already here, and counted once: Léa.');
      await see(page, 'is cut or mistyped');
      await page.reload();
      expect(await field(page, 'codes').inputValue()).toBe(`Tom: ${TOM.slice(0, -2)}`);
      await field(page, 'codes').press('ControlOrMeta+End');
      await page.keyboard.type(TOM.slice(-2));
      await press(page, 'Add the results');
      await paste(page, 'codes', codeOf('Léa', [true, 0, 65]));
      await see(page, 'An older code, which changes nothing: Léa.');
      expect(await rowsIn(page)).toEqual([
        [
          'Léa',
          '2/2',
          'Solved with no hint 1 min 05',
          'Solved with hints 2 2 hints 2 min 20',
          '2',
          '3 min 25',
        ],
        ['Tom', '1/2', 'Solved with no hint 31 s', 'Not begun', '0', '31 s'],
        ['Total', '3/4', '2/2 0 hints', '1/2 2 hints', '2', '3 min 56'],
      ]);
      await see(page, 'A code is no proof against cheating');

      await page.getByRole('button', { name: 'Remove the result of Léa' }).dblclick();
      expect(await pupilsIn(page)).toEqual(['Tom']);
      await press(page, 'Undo');
      await press(page, 'Delete this set and its results');
      expect(await kept(page)).toMatchObject({ sets: [], versions: [], codes: [] });
      await press(page, 'Undo');
      expect(await pupilsIn(page)).toEqual(['Léa', 'Tom']);
    }));

  it('keep the code of a result link until its set comes, and name the set of a stray code', () =>
    withSite(`class.html#result=${LEA}`, async (page) => {
      await page.reload();
      await see(page, 'One code is waiting for its set');
      await paste(page, 'codes', `https://example.org/puzzles.html#set=${LINK}`);
      expect([await pupilsIn(page), await page.locator('.waiting').count()]).toEqual([['Léa'], 0]);

      await press(page, 'Make a copy of this set');
      await openView(page, 'results');
      await paste(page, 'codes', TOM);
      await see(page, 'From another set, “Lundi”, and kept there: Tom.');
      expect(await pupilsIn(page)).toEqual([]);
      await page.getByRole('link', { name: 'See that set' }).click();
      await expect.poll(() => pupilsIn(page)).toEqual(['Léa', 'Tom']);

      await go(page, `class.html#result=${TOM.slice(0, 12)}`);
      await see(page, 'is cut or mistyped');
      expect(await field(page, 'codes').inputValue()).toBe(TOM.slice(0, 12));
    }));

  it('of an earlier version stay, and still come in, once the set has changed', () =>
    withSite(`class.html#set=${LINK}`, async (page) => {
      await go(page, `class.html#result=${LEA}`);
      await openView(page, 'build');
      await press(page, 'Remove puzzle 2');
      await see(page, 'The old one still works');
      await openView(page, 'give');
      const changed = parsePuzzleSet(await field(page, 'link').inputValue());
      await openView(page, 'results');
      await paste(page, 'codes', `${TOM} ${codeFor(changed, 'Zoé', [true, 0, 9])}`);
      await see(page, 'From an earlier version of this set, shown further down: Tom.');
      const versions = await page.locator('.version').all();
      expect(await Promise.all(versions.map(pupilsIn))).toEqual([['Zoé'], ['Léa', 'Tom']]);
    }));
});

describe('what the page stores', () => {
  it('opens whole from version 1, and each view fits a narrow phone and passes axe', () =>
    withSite('class.html', async (page) => {
      await store(page, { [KEY]: fixture('site-class-1') });
      await page.setViewportSize({ width: 320, height: 640 });
      await page.reload();
      await field(page, 'set').selectOption({ index: 1 });
      await expect.poll(() => field(page, 'title').inputValue()).toBe('Lundi');
      expect([await field(page, 'names').inputValue(), (await previews(page)).length]).toEqual([
        'Léa\nTom\nZoé',
        3,
      ]);
      await press(page, 'Redo');
      expect(await field(page, 'hints').isChecked()).toBe(false);
      for (const view of ['build', 'give', 'results']) {
        await openView(page, view);
        expect(await axeFaults(page), view).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
      }
      expect([await pupilsIn(page), await field(page, 'codes').inputValue()]).toEqual([
        ['Léa'],
        'c1.kcezr.b9',
      ]);
      await see(page, 'One code is waiting for its set');
      for (let step = 0; step < 2; step++) await press(page, 'Undo');
      expect(await pupilsIn(page)).toEqual(['Léa', 'Tom']);
    }));

  it('is kept aside if it is damaged or newer', () =>
    withSite('class.html', async (page) => {
      const good = fixture('site-class-1');
      for (const text of [good.slice(0, -9), good.replace('p1.', 'p9.'), '{"version":2}']) {
        await store(page, { [KEY]: text });
        await page.reload();
        await see(page, 'cannot be read');
        await field(page, 'title').fill('New');
        expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
      }
    }));
});
