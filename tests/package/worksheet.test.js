import { expect, it } from 'vitest';
import {
  defaultTiles,
  formatPuzzleSet,
  formatTiles,
  generatePuzzle,
  parsePuzzle,
  parsePuzzleSet,
  solvePuzzle,
} from '../../dist/index.js';
import { REVERSED } from '../models/tile-sets.js';
import { partsOf } from './support/browser.js';
import { axeFaults, go, secondTab, withSite } from './support/site.js';

const PAPERS = ['A4', 'Letter'];

async function printedPages(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

const puzzlesIn = (page, mode) =>
  page
    .locator(`hexacodo-puzzle[mode="${mode}"]`)
    .evaluateAll((elements) => elements.map(({ puzzle }) => puzzle));

const printButton = (page) => page.locator('.options .primary');
const whenDrawn = (page) => printButton(page).and(page.locator(':enabled')).waitFor();

/** All that a teacher would miss if it changed. */
async function sheetOn(page) {
  await whenDrawn(page);
  return {
    address: page.url(),
    puzzles: await puzzlesIn(page, 'print'),
    headings: await page.locator('.page :is(h2, h3)').allInnerTexts(),
    ticked: await page.locator('input:checked').evaluateAll((boxes) => boxes.map(({ name }) => name)),
    count: await page.inputValue('select'),
    codes: await page.locator('.grey .qr-code').count(),
  };
}

const EVERY_LEVEL = [1, 2, 3, 4, 5].flatMap((level) =>
  ['fill', 'bridge', 'win'].map((kind) => generatePuzzle({ kind, level, seed: 1 })),
);
const SHORT = { title: '<b>Week</b> 3 & =1+1', puzzles: EVERY_LEVEL.slice(0, 2) };
const CROWDED = {
  title: 'A title of the greatest length '.repeat(4).slice(0, 120),
  puzzles: [
    { kind: 'win', board: '1r0@0,0', hands: ['1245P', '3456C'], moves: 5 },
    { kind: 'fill', board: '1r0@0,1', cells: '0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0', hand: '123456PC' },
    EVERY_LEVEL[1],
  ],
};
const MILLIMETRE = 96 / 25.4;

it.each([
  ['en', CROWDED],
  ['fr', { puzzles: EVERY_LEVEL }],
])('prints every kind legibly, each page on one sheet of A4 or Letter: %s', (lang, { title, puzzles }) =>
  withSite(`worksheet.html?lang=${lang}#set=${formatPuzzleSet({ title, puzzles })}`, async (page) => {
    await whenDrawn(page);
    expect(await puzzlesIn(page, 'print')).toEqual(puzzles);
    expect(await puzzlesIn(page, 'solution')).toEqual(puzzles);
    const pages = await page.locator('.page').count();
    for (const format of PAPERS) expect(await printedPages(page, format), format).toBe(pages);

    // A page of questions has the rules of its own kinds, and no answer.
    for (const paper of await page.locator('.page:has([mode="print"])').all()) {
      const kinds = (await paper.locator('h3').allInnerTexts()).map((text) => `${/\p{L}+/u.exec(text)}.`);
      expect(new Set(await paper.locator('.rules b').allInnerTexts())).toEqual(new Set(kinds));
      expect(await paper.locator('[mode="solution"]').count()).toBe(0);
    }

    await page.emulateMedia({ media: 'print' });
    const widths = await page
      .locator('[mode="print"] .art')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().width));
    expect(Math.min(...widths) / MILLIMETRE).toBeGreaterThan(10);
    const spilling = (paper) => paper.scrollHeight > paper.clientHeight + 1;
    for (const paper of await page.locator('.paper, .page').all())
      expect(await paper.evaluate(spilling)).toBe(false);
  }),
);

it('gives the same sheet after a reload, in another tab and after Back', () =>
  withSite('worksheet.html', async (page) => {
    for (const name of ['win', '3', 'grey', 'qr']) await page.check(`[name="${name}"]`);
    await page.fill('[name="title"]', SHORT.title);
    const first = await sheetOn(page);
    expect(parsePuzzleSet(first.address)).toEqual({ title: SHORT.title, puzzles: first.puzzles });
    expect(first).toMatchObject({
      codes: 1,
      headings: expect.arrayContaining([expect.stringContaining('Level 3')]),
    });
    for (const puzzle of first.puzzles) expect(solvePuzzle(puzzle).solutions).toHaveLength(1);

    await page.reload();
    expect(await sheetOn(page)).toEqual(first);
    expect(await sheetOn(await secondTab(page, first.address))).toEqual(first);

    await page.selectOption('select', '6');
    await page.waitForURL(/count=6/);
    await page.goBack();
    await expect.poll(() => page.inputValue('select')).toBe('4');
    expect(await sheetOn(page)).toEqual(first);
    expect(await axeFaults(page)).toEqual([]);
  }));

it('shows a set from elsewhere with its title as text and no levels, and leads to its play and to a class', () =>
  withSite(`worksheet.html#set=${formatPuzzleSet(SHORT)}`, async (page) => {
    await whenDrawn(page);
    expect(await page.locator('.page h2').first().innerText()).toBe(SHORT.title);
    expect(await page.locator('.sheet').innerText()).not.toContain('Level');
    const links = await page.locator('.options a').evaluateAll((all) => all.map(({ href }) => href));
    expect(links.map((link) => link.split('/').at(-1))).toEqual(
      ['puzzles', 'class'].map((name) => `${name}.html#set=${formatPuzzleSet(SHORT)}`),
    );
  }));

it('says that a set is too long for a QR code', () =>
  withSite(
    `worksheet.html#set=${formatPuzzleSet({ ...SHORT, pupils: Array.from({ length: 100 }, (_, index) => String(index).padEnd(60, 'x')) })}`,
    async (page) => {
      await page.check('[name="qr"]');
      await page.getByText('too long for a QR code').waitFor();
      expect(await page.locator('.qr-code').count()).toBe(0);
    },
  ));

it('says that a link is cut, wherever it is, and offers a new sheet', () =>
  withSite('worksheet.html?lang=fr', async (page) => {
    const { address } = await sheetOn(page);
    for (const end of [address.indexOf('levels'), address.indexOf('set=') + 4, address.length - 9]) {
      await page.goto(address.slice(0, end));
      await page.getByRole('alert').getByText('a été coupé').waitFor();
      expect([page.url(), await printButton(page).isDisabled()]).toEqual([address.slice(0, end), true]);
      await page.getByRole('button', { name: 'Créer une autre fiche' }).click();
      expect((await sheetOn(page)).puzzles).toHaveLength(4);
    }
  }));

it('prints nothing but a notice until every picture is drawn', () =>
  withSite(`worksheet.html#set=${formatPuzzleSet(SHORT)}`, async (page) => {
    await whenDrawn(page);
    await page.emulateMedia({ media: 'print' });
    // Each change to the page is a moment at which a print could begin.
    const moments = await page.evaluate(
      (link) =>
        new Promise((resolve) => {
          const seen = new Set();
          const isShown = (selector) => !!document.querySelector(selector)?.offsetHeight;
          new MutationObserver(() => {
            const elements = [...document.querySelectorAll('hexacodo-puzzle')];
            const isWhole = elements.every(({ shadowRoot }) => shadowRoot.querySelector('[part~="tile"]'));
            const canPrint = !document.querySelector('.options .primary').disabled;
            seen.add(
              JSON.stringify({ isWhole, canPrint, pages: isShown('.page'), notice: isShown('.print-only') }),
            );
            if (canPrint) resolve([...seen].map((text) => JSON.parse(text)));
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
          location.hash = `set=${link}`;
        }),
      formatPuzzleSet({ puzzles: EVERY_LEVEL.slice(0, 3) }),
    );
    expect(moments).toEqual([
      { isWhole: false, canPrint: false, pages: false, notice: true },
      { isWhole: true, canPrint: true, pages: true, notice: false },
    ]);
  }));

it('makes room for each chosen level, and names the kinds and levels that do not meet', () =>
  withSite('worksheet.html', async (page) => {
    for (const name of ['3', '4', '5']) await page.check(`[name="${name}"]`);
    await whenDrawn(page);
    expect(await page.locator('.of-print small').allInnerTexts()).toEqual(
      [1, 2, 3, 4, 5].map((level) => `Level ${level}`),
    );
    await page.getByText('too few puzzles to include these: Bridge, level 1; Fill, level 2;').waitFor();
    await page.getByRole('button', { name: 'Make 10 puzzles' }).click();
    await whenDrawn(page);
    const captions = await page.locator('.of-print h3').allInnerTexts();
    expect(new Set(captions.map((text) => text.replace(/^\d+/, ''))).size).toBe(10);
    expect(await page.locator('.omissions').innerText()).toBe('');
  }));

it('says what to choose when no kind is left', () =>
  withSite('worksheet.html', async (page) => {
    for (const name of ['fill', 'bridge']) await page.uncheck(`[name="${name}"]`);
    await page.getByText('Choose at least one kind').waitFor();
    expect(await page.getByRole('button', { name: 'Print' }).isDisabled()).toBe(true);
  }));

it('prints the whole box to cut out, with only greys and six shapes in black and white', () =>
  withSite('tiles.html', async (page) => {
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
  withSite('editor.html', async (page) => {
    await partsOf(page, 'hand-tile').first().click();
    for (const cell of ['0,0', '1,0']) await page.locator(`[part~="target"][data-cell="${cell}"]`).click();
    await page.locator('[part~="tile"][data-cell="0,0"]').click();
    const link = await page.locator('[name="link"]').inputValue();
    expect(parsePuzzle(link)).toEqual({ kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' });
    expect(await page.locator('[name="code"]').inputValue()).toContain(`puzzle="${link.split('=').at(-1)}"`);
    const forClass = await page.getByRole('link', { name: 'Give it to a class' }).getAttribute('href');
    expect(forClass).toBe(`class.html#set=${formatPuzzleSet({ puzzles: [parsePuzzle(link)] })}`);

    await page.getByRole('link', { name: 'Try it' }).click();
    const puzzle = page.locator('hexacodo-puzzle');
    await partsOf(puzzle, 'hand-tile').click();
    await partsOf(puzzle, 'target').click();
    await partsOf(puzzle, 'next-button').waitFor();
  }));

it('makes the worksheet from the tiles in its address, and says what they cannot give', () =>
  withSite(`worksheet.html?tiles=${formatTiles(REVERSED)}`, async (page) => {
    await page.locator('hexacodo-puzzle').first().waitFor();
    expect((await puzzlesIn(page, 'print')).map(({ tiles }) => tiles)).toEqual(Array(4).fill(REVERSED));

    await go(page, `worksheet.html?tiles=${formatTiles([{ ...defaultTiles()[0], copies: 1 }])}`);
    await page
      .getByText('left out: Fill, level 1; Bridge, level 1; Fill, level 2; Bridge, level 2.')
      .waitFor();
    expect(await page.getByRole('button', { name: 'Print' }).isDisabled()).toBe(true);
  }));

it('prints the copies of the tiles in its address, with or without their names', () =>
  withSite(
    `tiles.html?tiles=${formatTiles(REVERSED.slice(0, 2).map((one) => ({ ...one, copies: 3 })))}`,
    async (page) => {
      const names = page.locator('[part~="label"]:visible');
      expect([await page.locator('hexacodo-tile').count(), await names.count()]).toEqual([6, 6]);
      await page.getByLabel('Print the series’ names').uncheck();
      await expect.poll(() => names.count()).toBe(0);
    },
  ));
