// A host's page with every element of the classic script, and a visit that uses them all.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { partsOf, withFolder } from './browser.js';
import { eventually, finishRound, solveShownPuzzle } from './play.js';

export const ELEMENTS = `
  <hexacodo-board seed="1" hand-size="3" players="human expert" names="Zoé" storage-key="club"></hexacodo-board>
  <hexacodo-puzzle kind="fill" level="1" seed="1"></hexacodo-puzzle>
  <hexacodo-helper></hexacodo-helper>
  <hexacodo-puzzle-editor></hexacodo-puzzle-editor>
  <hexacodo-lesson></hexacodo-lesson>
  <hexacodo-scores></hexacodo-scores>
  <hexacodo-tile series="3"></hexacodo-tile>`;

export const builtScript = (name = 'hexacodo.js') => readFileSync(`dist/${name}`, 'utf8');

/** Opens a page of this markup for `use(page)`, with `files` beside it. `first` is a script that runs before all. */
export function withArticle({ html, files, first }, use) {
  const folder = mkdtempSync(join(inject('folders').scratch, 'article-'));
  const all = {
    'hexacodo.js': builtScript(),
    'index.html': '',
    'article.html': `<!doctype html><html lang="en"><meta charset="utf-8"><title>Article</title><body>${html}`,
    ...files,
  };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return withFolder(folder, async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    if (first) await page.addInitScript(first);
    await page.goto(new URL('article.html', page.url()).href);
    await use(page);
  });
}

/** Asks for a hint, plays a round, reloads, opens the review, solves the puzzle, and uses each other element once. */
export async function useEveryElement(page) {
  const board = page.locator('hexacodo-board');
  await partsOf(board, 'hint-button').click();
  await board.locator('.hinted').waitFor();
  await finishRound(board);
  const moves = () => board.evaluate(({ game }) => game?.history.length);
  const played = await moves();
  await page.reload();
  await eventually(moves).toBe(played);
  await partsOf(board, 'review-button').click();
  await partsOf(board, 'chart').waitFor();

  await solveShownPuzzle(page.locator('hexacodo-puzzle'));
  for (const tag of ['helper', 'puzzle-editor']) {
    const element = page.locator(`hexacodo-${tag}`);
    await partsOf(element, 'hand-tile').first().click();
    await partsOf(element, 'target').first().click({ force: true });
    await partsOf(element, 'tile').waitFor();
  }
  await partsOf(page.locator('hexacodo-lesson'), 'hand-tile').first().click();
  await page.locator('hexacodo-scores .more').first().click();
  await page.locator('hexacodo-scores .counter.some').waitFor();
  const { width } = await page.locator('hexacodo-tile .art').boundingBox();
  expect(width).toBeCloseTo(72, 0);
  expect(await partsOf(page, 'error').allTextContents()).toEqual([]);
}
