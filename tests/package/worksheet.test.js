import { expect, it } from 'vitest';
import { defaultTiles, formatTiles, parsePuzzle, solvePuzzle } from '../../dist/index.js';
import { partsOf } from './support/browser.js';
import { builtSite, go, REVERSED } from './support/site.js';

const withTeachers = builtSite('teachers');
const PAPERS = ['A4', 'Letter'];

async function printedPages(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

const puzzlesIn = (page, mode) =>
  page
    .locator(`hexacodo-puzzle[mode="${mode}"]`)
    .evaluateAll((elements) => elements.map(({ puzzle }) => puzzle));

it.each(['en', 'fr'])(
  'prints a worksheet and its answers, each page on one sheet of A4 or Letter: %s',
  (lang) =>
    withTeachers(`worksheet.html?lang=${lang}`, async (page) => {
      for (const name of ['win', '4', '5']) await page.check(`[name="${name}"]`);
      await page.selectOption('select', '8');
      await expect.poll(() => page.locator('hexacodo-puzzle .paper').count(), { timeout: 120_000 }).toBe(16);

      const questions = await puzzlesIn(page, 'print');
      expect(questions.map(({ kind }) => kind[0]).join('')).toBe('fbwfbwfb');
      expect(await puzzlesIn(page, 'solution')).toEqual(questions);
      for (const puzzle of questions) expect(solvePuzzle(puzzle).solutions).toHaveLength(1);

      // Four small puzzles, twice two large ones, then the answers apart.
      const modes = await page
        .locator('.page')
        .evaluateAll((pages) =>
          pages.map((each) => [...each.querySelectorAll('[mode]')].map(({ mode }) => mode[0]).join('')),
        );
      expect(modes).toEqual(['pppp', 'pp', 'pp', 'ssssss', 'ss']);
      for (const format of PAPERS) expect(await printedPages(page, format), format).toBe(modes.length);
    }),
);

it('says what to choose when no kind is left', () =>
  withTeachers('worksheet.html', async (page) => {
    for (const name of ['fill', 'bridge']) await page.uncheck(`[name="${name}"]`);
    await page.getByText('Choose at least one kind').waitFor();
    expect(await page.getByRole('button', { name: 'Print' }).isDisabled()).toBe(true);
  }));

it('prints the whole box to cut out, with only greys and six shapes in black and white', () =>
  withTeachers('tiles.html', async (page) => {
    await page.check('[name="grey"]');
    for (const [size, sheets] of [
      ['large', 4],
      ['small', 1],
    ]) {
      await page.selectOption('select', size);
      expect(await page.locator('hexacodo-tile').count()).toBe(64);
      for (const format of PAPERS) expect(await printedPages(page, format), format).toBe(sheets);
    }
    await page.emulateMedia({ media: 'print' });
    const tile = page.locator('hexacodo-tile').first();
    const fills = await tile
      .locator('.triangle')
      .evaluateAll((shapes) => shapes.map((shape) => getComputedStyle(shape).fill));
    expect(new Set(fills.filter((fill) => /^rgb\((\d+), \1, \1\)$/.test(fill))).size).toBe(6);
    // Each pip is a move to its centre, then its shape.
    const shapes = () =>
      tile
        .locator('.pips')
        .evaluateAll(
          (paths) => new Set(paths.flatMap((path) => path.getAttribute('d').match(/m[^M]+/g))).size,
        );
    await expect.poll(shapes).toBe(6);
  }));

it('gives the link and the code of a puzzle that is drawn, and the link plays it', () =>
  withTeachers('editor.html', async (page) => {
    await partsOf(page, 'hand-tile').first().click();
    for (const cell of ['0,0', '1,0']) await page.locator(`[part~="target"][data-cell="${cell}"]`).click();
    await page.locator('[part~="tile"][data-cell="0,0"]').click();
    const link = await page.locator('[name="link"]').inputValue();
    expect(parsePuzzle(link)).toEqual({ kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' });
    expect(await page.locator('[name="code"]').inputValue()).toContain(`puzzle="${link.split('=').at(-1)}"`);

    await page.getByRole('link', { name: 'Try it' }).click();
    const puzzle = page.locator('hexacodo-puzzle');
    await partsOf(puzzle, 'hand-tile').click();
    await partsOf(puzzle, 'target').click();
    await partsOf(puzzle, 'next-button').waitFor();
  }));

it('makes the worksheet from the tiles in its address, and says what they cannot give', () =>
  withTeachers(`worksheet.html?tiles=${formatTiles(REVERSED)}`, async (page) => {
    await page.locator('hexacodo-puzzle').first().waitFor();
    expect((await puzzlesIn(page, 'print')).map(({ tiles }) => tiles)).toEqual(Array(4).fill(REVERSED));

    await go(page, `worksheet.html?tiles=${formatTiles([{ ...defaultTiles()[0], copies: 1 }])}`);
    await page
      .getByText('left out: Fill, level 1; Bridge, level 1; Fill, level 2; Bridge, level 2.')
      .waitFor();
    expect(await page.getByRole('button', { name: 'Print' }).isDisabled()).toBe(true);
  }));

it('prints the copies of the tiles in its address, with or without their names', () =>
  withTeachers(
    `tiles.html?tiles=${formatTiles(REVERSED.slice(0, 2).map((one) => ({ ...one, copies: 3 })))}`,
    async (page) => {
      const names = page.locator('[part~="label"]:visible');
      expect([await page.locator('hexacodo-tile').count(), await names.count()]).toEqual([6, 6]);
      await page.getByLabel('Print the series’ names').uncheck();
      await expect.poll(() => names.count()).toBe(0);
    },
  ));
