import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { pageNames } from '../../demo/pages.js';
import { formatPuzzle, formatRecord, Game, generatePuzzle } from '../../dist/index.js';
import { partsOf, playOneTurn, withPage } from './support/browser.js';
import { copyProject, userEnvironment } from './support/folders.js';
import { axeFaults, fixture, go, secondTab, store, withSite } from './support/site.js';

const { scratch } = inject('folders');
// The page for rooms needs a server, and has its own tests.
const PAGES = pageNames(false);

/** Runs `npm start` until the test ends, and gives the address that it prints. */
function start(cwd) {
  const server = spawn('npm', ['start'], { cwd, env: userEnvironment, detached: true });
  onTestFinished(() => server.exitCode === null && process.kill(-server.pid));
  let output = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => (output += text));
    server.stdout.on('data', (text) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters((output += text)));
      if (address) resolve(address[0]);
    });
    server.on('exit', () => reject(new Error(`npm start stopped:\n${output}`)));
  });
}

async function expectSite(page) {
  await playOneTurn(page.locator('hexacodo-board').first());
  const script = await page.request.get(new URL('hexacodo.js', page.url()).href);
  expect(await script.text()).toMatch(/^\/\*! hexacodo/);
}

async function finishRules(lesson) {
  const skip = lesson.getByRole('button', { name: 'Next step' });
  while (await skip.isEnabled()) await skip.click();
  const uncounted = lesson.locator('[part~="leftover"]:not([aria-pressed="true"])');
  await uncounted.first().waitFor();
  while (await uncounted.count()) await uncounted.first().press('Enter');
}

describe('the site', () => {
  it('is playable after `npm start` alone on a fresh clone', async () => {
    await withPage(await start(copyProject(join(scratch, 'clone'))), expectSite);
  });

  it('builds to a folder that is playable under any path', () => withSite('index.html', expectSite));

  it('follows the browser’s language, and keeps another choice from page to page', () =>
    withSite('index.html', async (page) => {
      await playOneTurn(page.locator('hexacodo-board'));
      await page.getByRole('button', { name: 'Français' }).click();
      await page.getByRole('button', { name: 'Indice' }).waitFor();
      expect(await page.locator('hexacodo-board').evaluate(({ game }) => game.history.length)).toBe(2);
      await page.getByRole('link', { name: 'Apprendre', exact: true }).click();
      await page.getByRole('heading', { name: 'La règle en une page' }).waitFor();
      await go(page, 'table.html');
      expect(await page.title()).toBe('Vraie table · Hexacodo');
    }));

  it('keeps the language where storage is blocked', () =>
    withSite('index.html', async (page) => {
      await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
      );
      await page.reload();
      await page.getByRole('button', { name: 'Français' }).click();
      await page.getByRole('link', { name: 'Vraie table' }).click();
      await page.getByRole('link', { name: 'Assistant', exact: true }).waitFor();
    }));

  it('opens a shared round in a replay', () => {
    const game = new Game({ players: 2, seed: 1 });
    while (!game.result) game.play(game.legalMoves()[0]);
    return withSite(`index.html?hexacodo-record=${formatRecord(game)}`, async (page) => {
      expect(await page.getByRole('slider').getAttribute('max')).toBe(String(game.history.length));
    });
  });

  it('ends the lesson with a short game of the child’s own, and leaves the family’s match alone', () =>
    withSite('index.html', async (page) => {
      const board = page.locator('hexacodo-board');
      const gameOf = () => board.evaluate(({ game }) => game.toJSON());
      await playOneTurn(board);
      const family = await gameOf();
      const followLesson = async () => {
        await go(page, 'learn.html');
        await go(page, await page.locator('hexacodo-lesson a').first().getAttribute('href'));
      };
      await followLesson();
      expect(await gameOf()).toMatchObject({ moves: [], rules: { handSize: 4 } });
      expect(await partsOf(board, 'seat').last().textContent()).toContain('Easy bot');

      await board.evaluate((element) => {
        while (!element.game.result) element.play(element.game.legalMoves()[0]);
      });
      await page.reload();
      await partsOf(board, 'results').waitFor();
      await followLesson();
      expect((await gameOf()).moves).toEqual([]);
      await go(page, 'index.html');
      expect(await gameOf()).toEqual(family);
    }));

  it('leads from the end of the rules to the tactics, which have an address of their own', () =>
    withSite('learn.html', async (page) => {
      const lesson = page.locator('hexacodo-lesson');
      const firstTactic = partsOf(lesson, 'status').getByText('Series 2 has no place beside series 1.');
      await finishRules(lesson);
      await lesson.getByRole('link', { name: 'Tactics' }).press('Enter');
      await firstTactic.waitFor();
      expect(new URL(page.url()).hash).toBe('#tactics');
      expect(await page.evaluate(() => document.activeElement.localName)).toBe('main');
      await page.reload();
      await firstTactic.waitFor();
      expect(await axeFaults(page)).toEqual([]);

      await page.getByRole('link', { name: 'Rules', exact: true }).click();
      await partsOf(lesson, 'status').getByText('Tap the tile, then the cell.').waitFor();
      await page.getByRole('banner').getByRole('link', { name: 'Tactics' }).click();
      await firstTactic.waitFor();
    }));

  it('opens a shared puzzle, and shares it by the same link', () => {
    const address = `puzzles.html#puzzle=${formatPuzzle(generatePuzzle({ kind: 'bridge', level: 2, seed: 1 }))}`;
    return withSite(address, async (page) => {
      await partsOf(page, 'share-button').click();
      expect(await page.getByRole('textbox').inputValue()).toBe(new URL(address, page.url()).href);
    });
  });

  it('keeps the helper’s table while the scores are on show', () =>
    withSite('table.html', async (page) => {
      await partsOf(page, 'hand-tile').first().click();
      await partsOf(page, 'target').click();
      await page.getByRole('link', { name: 'Scores', exact: true }).click();
      await page.getByRole('button', { name: 'Add a player' }).waitFor();
      await page.goBack();
      await partsOf(page, 'tile').waitFor();
    }));
});

describe('the header', () => {
  const SIZES = [
    [320, 520],
    [390, 740],
    [740, 320],
  ];

  it('leaves a phone’s screen to the element, and the lesson on offer beside it', () =>
    withSite('index.html', async (page) => {
      for (const address of [
        'index.html',
        'puzzles.html?lang=fr',
        'learn.html',
        'table.html',
        'editor.html',
      ]) {
        await go(page, address);
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          const where = `${address} ${width}×${height}`;
          const element = await page.locator('.screenful').boundingBox();
          expect(element.y + element.height, where).toBeLessThanOrEqual(height);
          expect((element.width * element.height) / (width * height), where).toBeGreaterThan(0.86);
          for (const control of await page.locator('.menu-button, .toolbar > *').all()) {
            const box = await control.boundingBox();
            expect(box.y + box.height <= element.y || box.x + box.width <= element.x, where).toBe(true);
            expect(box.x + box.width <= width && box.y + box.height <= height, where).toBe(true);
          }
        }
      }
    }));

  it('opens its menu by key or by tap, and the tap that closes it does nothing else', () =>
    withSite('index.html', async (page) => {
      await page.setViewportSize({ width: 320, height: 520 });
      const [button, navigation] = [page.getByRole('button', { name: 'Menu' }), page.getByRole('navigation')];
      await button.press('Enter');
      expect(await axeFaults(page)).toEqual([]);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Escape');
      expect(await navigation.isVisible()).toBe(false);
      expect(await page.locator(':focus').getAttribute('aria-expanded')).toBe('false');

      await button.click();
      const tile = await partsOf(page, 'hand-tile').first().boundingBox();
      await page.mouse.click(tile.x + tile.width / 2, tile.y + tile.height / 2);
      expect([await navigation.isVisible(), await partsOf(page, 'selected').count()]).toEqual([false, 0]);

      await button.press('Enter');
      for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
      await page.waitForURL(/puzzles\.html/);
    }));
});

describe('the offer of the lesson', () => {
  const offerOf = (page) => page.getByRole('link', { name: 'Show me how' });
  const reloadWith = async (page, key, text) => {
    await store(page, { [key]: text });
    await go(page, 'index.html');
  };

  it.each([
    ['a move', (page) => playOneTurn(page.locator('hexacodo-board'))],
    ['a refusal', (page) => page.getByRole('button', { name: 'No lesson' }).click()],
  ])('outlasts a reload, and ends for good in every tab after %s', (_, end) =>
    withSite('index.html', async (page) => {
      await go(page, 'index.html');
      const other = await secondTab(page, 'index.html');
      await offerOf(other).waitFor();
      await end(page);
      for (const tab of [page, other]) await offerOf(tab).waitFor({ state: 'detached' });
      await go(page, 'index.html');
      expect(await offerOf(page).count()).toBe(0);
    }),
  );

  it('leads to the lesson, and ends with it', () =>
    withSite('index.html', async (page) => {
      await offerOf(page).click();
      const lesson = page.locator('hexacodo-lesson');
      await finishRules(lesson);
      await lesson.getByRole('link', { name: 'Play a game' }).waitFor();
      await go(page, 'index.html');
      expect(await offerOf(page).count()).toBe(0);
    }));

  it('is not made to someone with a released save, and follows the pinned record of a newcomer', () =>
    withSite('box.html', async (page) => {
      await reloadWith(page, 'hexacodo:board:site', fixture('board-1'));
      expect(await offerOf(page).count()).toBe(0);
      await reloadWith(page, 'hexacodo:site-visitor', fixture('site-visitor-1'));
      expect(await offerOf(page).count()).toBe(1);
    }));
});

describe.each([...PAGES, 'table.html#scores', 'puzzles.html#path', 'puzzles.html#path=8'])(
  '%s',
  (address) => {
    const [name, fragment = ''] = address.split(/(?=#)/);

    it.each([
      ['en', 1280, /unofficial/],
      ['fr', 320, /pas officiel/],
    ])(
      'in %s at %i px: fits, says that it is unofficial, and passes axe in light and dark',
      (language, width, notice) =>
        withSite(`${name}?lang=${language}${fragment}`, async (page) => {
          await page.setViewportSize({ width, height: 720 });
          // Puzzles are made in the background.
          for (const puzzle of await page.locator('hexacodo-puzzle').all()) {
            await partsOf(puzzle, 'tile').first().waitFor({ state: 'attached' });
          }
          expect(await axeFaults(page)).toEqual([]);
          expect(await page.locator('html').getAttribute('lang')).toBe(language);
          expect(await page.locator('footer.colophon').textContent()).toMatch(notice);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
          expect(await partsOf(page, 'error').allTextContents()).toEqual([]);

          const small = await page
            .locator('header :is(a, button:not(.skip)):visible, main .button:visible, main select:visible')
            .evaluateAll((all) =>
              all
                .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
                .map((one) => one.outerHTML),
            );
          expect(small, 'controls under 44 px').toEqual([]);

          const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
          for (const link of new Set(links.filter((href) => href.startsWith(new URL(page.url()).origin)))) {
            expect((await page.request.get(link)).ok(), link).toBe(true);
          }
        }),
    );
  },
);
