import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatPuzzle, formatPuzzleSet, formatTiles, parsePuzzleSet, solvePuzzle } from '../../dist/index.js';
import { REVERSED } from '../models/tile-sets.js';
import { partsOf } from './support/browser.js';
import { eventually, lay } from './support/play.js';
import { axeFaults, go, secondTab, withSite } from './support/site.js';

const CHAPTERS = Object.values(JSON.parse(readFileSync('demo/path/sets.json', 'utf8'))).map(
  (set) => parsePuzzleSet(set).puzzles,
);
const [FIRST] = CHAPTERS;
/** A second press within this time is dropped, as half of a double one. */
const DOUBLE_PRESS_MS = 500;

const movesOf = (puzzle) => solvePuzzle(puzzle).solutions[0];
const shownPuzzle = (page) => page.locator('hexacodo-puzzle').evaluate(({ puzzle }) => puzzle);
const marksOf = (page, chapter) =>
  page
    .locator(`.chapters [href="#path=${chapter}"] .mark`)
    .evaluateAll((all) => all.map(({ classList }) => classList[1]).join(' '));

async function layAll(page, moves) {
  for (const move of moves) await lay(page, move);
}

async function solve(page, puzzle) {
  await eventually(() => shownPuzzle(page)).toEqual(puzzle);
  await layAll(page, movesOf(puzzle));
  await partsOf(page, 'next-button').waitFor();
}

async function next(page) {
  await page.waitForTimeout(DOUBLE_PRESS_MS);
  await partsOf(page, 'next-button').click();
}

async function openFile(page, name, text) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /Open a file|Ouvrir un fichier/ }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

describe('the path', () => {
  it('leads through a chapter to the next, while the map in another tab gains its stars and ticks', () =>
    withSite('puzzles.html#path', async (page) => {
      const map = await secondTab(page, 'puzzles.html#path');
      await page.bringToFront();
      await page.getByRole('link', { name: 'Start Matching' }).click();
      for (const [index, puzzle] of FIRST.entries()) {
        if (index === 1) await partsOf(page, 'hint-button').click();
        await solve(page, puzzle);
        await next(page);
      }
      await page.getByRole('heading', { name: 'The colours joker' }).waitFor();
      await partsOf(page, 'choose-button').getByText('Puzzle 9').waitFor();
      await eventually(() => shownPuzzle(page)).toEqual(CHAPTERS[1][0]);

      await eventually(() => marksOf(map, 1)).toBe('star tick star star star star star star');
      expect(await map.locator('.total').innerText()).toMatch(/^7 stars\s+8 of 120 solved$/);
      expect(await map.getByRole('link', { name: 'Continue' }).getAttribute('href')).toBe('#path=2');
      expect(await axeFaults(map)).toEqual([]);
    }));

  it('locks nothing, shows a chapter from its top, and ends at the map', () =>
    withSite('puzzles.html#path', async (page) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.getByRole('link', { name: 'The whole plan' }).press('Enter');
      await eventually(() => shownPuzzle(page)).toEqual(CHAPTERS.at(-1)[0]);
      expect(await page.evaluate(() => [scrollY, document.activeElement.localName])).toEqual([0, 'main']);
      expect(await page.locator('hexacodo-puzzle').getAttribute('next-url')).toBe('#path');

      await go(page, 'puzzles.html#path=16');
      await page.getByRole('alert').getByText('they run from 1 to 15').waitFor();
    }));

  it('keeps its own tiles when another box is in use, and says so', () =>
    withSite(`puzzles.html?tiles=${formatTiles(REVERSED)}#path=1`, async (page) => {
      await page.getByText('The path is played with the site’s own tiles').waitFor();
      await solve(page, FIRST[0]);
    }));
});

describe('a link', () => {
  it('to a puzzle keeps its moves over a reload', () => {
    const puzzle = FIRST.at(-1);
    const [first, ...rest] = movesOf(puzzle);
    return withSite(`puzzles.html#puzzle=${formatPuzzle(puzzle)}`, async (page) => {
      await layAll(page, [first]);
      await page.reload();
      await layAll(page, rest);
      await page.getByText('Solved').first().waitFor();
    });
  });

  it('to a set shows its title as text, gives a result for the teacher’s page, and says when it was cut', () => {
    const [title, puzzles] = ['<i>CE2</i> &amp;', FIRST.slice(0, 1)];
    const set = formatPuzzleSet({ title, puzzles });
    return withSite(`puzzles.html#set=${set}`, async (page) => {
      expect(await page.locator('.set-title').textContent()).toBe(title);
      await solve(page, puzzles[0]);
      await next(page);
      expect(await partsOf(page, 'result-code').inputValue()).toMatch(/\S{10}/);
      expect(await page.locator('hexacodo-puzzle').getAttribute('result-url')).toBe(
        new URL('class.html#result=', page.url()).href,
      );
      await go(page, `puzzles.html#set=${set.slice(0, -3)}`);
      await partsOf(page, 'error').getByText(/cut/).first().waitFor();
    });
  });
});

describe('the file of progress', () => {
  it('adds one browser’s stars to another’s, once, and names a file that it cannot open', () =>
    withSite('puzzles.html#path=1', async (page) => {
      await solve(page, FIRST[0]);
      const saving = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Save a file' }).click();
      const text = readFileSync(await (await saving).path(), 'utf8');

      const other = await page.context().browser().newPage({ locale: 'fr', reducedMotion: 'reduce' });
      await other.goto(new URL('#path=2', page.url()).href);
      await solve(other, CHAPTERS[1][0]);
      await other.getByRole('link', { name: 'Tous les chapitres' }).click();
      const stored = () => other.evaluate(() => ({ ...localStorage }));
      await openFile(other, 'a.json', text);
      await other.getByRole('status').getByText('a.json').waitFor();
      expect(await other.locator('.total').innerText()).toMatch(/^2\sétoiles/);

      const merged = await stored();
      const newer = JSON.stringify({ ...JSON.parse(text), version: 99 });
      for (const [name, content, role, message] of [
        ['<b>cut.json', text.slice(0, -9), 'alert', /<b>cut.json.*abîmé. Rien n’a changé/],
        ['newer.json', newer, 'alert', /version plus récente/],
        ['a.json', text, 'status', /a.json.*est maintenant/],
      ]) {
        await openFile(other, name, content);
        await other.getByRole(role).getByText(message).waitFor();
        expect(await stored(), name).toEqual(merged);
      }
    }));
});
