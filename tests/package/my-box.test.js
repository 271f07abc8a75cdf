import { expect, it } from 'vitest';
import { defaultTiles, formatTiles, parseTiles } from '../../dist/index.js';
import { REVERSED } from '../models/tile-sets.js';
import { partsOf, playOneTurn } from './support/browser.js';
import { axeFaults, fixture, go, secondTab, store, withSite } from './support/site.js';

const [BOX, DRAFT] = ['hexacodo:site-box', 'hexacodo:site-box-draft'];
const REVERSED_TEXT = formatTiles(REVERSED);
const OWN = { [BOX]: JSON.stringify({ version: 1, tiles: REVERSED_TEXT }) };

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const statusOf = (page) => page.locator('.actions [role="status"]').textContent();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const ownTiles = async (page) => JSON.parse((await stored(page))[BOX] ?? '{}').tiles;
const tilesOf = (page) => page.locator('hexacodo-board').evaluate(({ game }) => game.toJSON().rules.tiles);

/** Taps a triangle of the picture where a finger would, then its colour or its pips. */
async function paint(editor, edge, name) {
  const tile = editor.locator('.held');
  const { width, height } = await tile.boundingBox();
  const angle = ((edge - 1) * Math.PI) / 3;
  await tile.click({
    position: { x: width * (0.5 + 0.3 * Math.cos(angle)), y: height / 2 + width * 0.3 * Math.sin(angle) },
  });
  await editor.getByRole('radio', { name: String(name), exact: true }).click();
}

it('copies a tile by tapping, keeps the draft over a reload, and plays with the box', () =>
  withSite('box.html', async (page) => {
    await page.setViewportSize({ width: 320, height: 520 });
    const editor = page.locator('.face-editor');
    await paint(editor, 1, 'grey');
    await page.reload();
    expect(await statusOf(page)).toBe('Your tile has grey more than once, and no blue yet.');
    expect(await page.getByRole('button', { name: 'Use this box' }).isDisabled()).toBe(true);
    await paint(editor, 2, 'blue');
    for (const [edge, pips] of [4, 3, 2, 1, 6, 5].entries()) await paint(editor, edge, pips);
    await page.getByRole('radio', { name: 'Clockwise', exact: true }).click();
    expect(await ownTiles(page)).toBeUndefined();
    await press(page, 'Use this box');

    const colours = ['red', 'grey', 'blue', 'green', 'yellow', 'orange'];
    const expected = REVERSED.map((series) => (series.colours ? { ...series, colours } : series));
    expect(parseTiles(await page.locator('[name="link"]').inputValue())).toEqual(expected);
    await page.locator('main').getByRole('link', { name: 'Play' }).click();
    await playOneTurn(page.locator('hexacodo-board'));
    expect(await tilesOf(page)).toEqual(expected);
    await page.locator('header').getByRole('link', { name: 'Another box is in use' }).waitFor();
  }));

it('corrects one series by keyboard, holds at most 64 tiles, and undoes each change and a reset', () =>
  withSite('box.html', async (page) => {
    await page.getByRole('button', { name: 'Series 3' }).press('Enter');
    for (const key of ['Tab', 'ArrowRight', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
    await press(page, 'One more (Copies)');
    expect(await statusOf(page)).toBe('65 tiles: a box holds 64 at most.');
    expect(await axeFaults(page)).toEqual([]);
    await page.getByRole('spinbutton', { name: 'Copies' }).fill('5');
    for (const text of ['2', '-1', '']) await page.getByRole('spinbutton', { name: 'Penalty' }).fill(text);
    await page.getByRole('button', { name: 'Use this box' }).dblclick();
    const expected = defaultTiles();
    Object.assign(expected[2], { pips: [3, 5, 5, 6, 1, 2], copies: 5, penalty: 2 });
    expect(parseTiles(await ownTiles(page))).toEqual(expected);

    await page.getByRole('button', { name: 'Go back to the site’s tiles' }).dblclick();
    expect(await ownTiles(page)).toBeUndefined();
    await page.reload();
    await press(page, 'Undo');
    expect(parseTiles(await ownTiles(page))).toEqual(expected);
    for (let step = 0; step < 5; step++) await press(page, 'Undo');
    expect([await statusOf(page), await ownTiles(page)]).toEqual([
      'These are the site’s own tiles.',
      undefined,
    ]);
    for (let step = 0; step < 5; step++) await press(page, 'Redo');

    await go(page, 'learn.html');
    await page.getByText('There are 61 tiles: 45 standard, and 16 jokers.').waitFor();
    await page.getByText('1 for Series 2, 2 for Series 3,').waitFor();
  }));

it('asks before a link replaces the visitor’s box, and can undo that', () =>
  withSite('box.html', async (page) => {
    const shared = formatTiles(defaultTiles().slice(0, 6));
    await store(page, OWN);
    await go(page, `box.html?tiles=${shared}`);
    expect(await axeFaults(page)).toEqual([]);
    await press(page, 'Keep my tiles');
    await page.reload();
    expect([await statusOf(page), await ownTiles(page)]).toEqual([
      'The whole site uses this box.',
      REVERSED_TEXT,
    ]);

    await go(page, `learn.html?tiles=${shared}`);
    await page.getByRole('link', { name: 'My box', exact: true }).click();
    expect(await ownTiles(page)).toBe(REVERSED_TEXT);
    await press(page, 'Use this box');
    expect(await ownTiles(page)).toBe(shared);
    await press(page, 'Undo');
    expect(await ownTiles(page)).toBe(REVERSED_TEXT);

    await go(page, `box.html?tiles=${shared.slice(0, -9)}`);
    await page.getByRole('alert').getByText('The tiles in this link cannot be read').waitFor();
    expect(await ownTiles(page)).toBe(REVERSED_TEXT);
  }));

it('leaves a begun match alone when another tab changes the box, and takes the box for the next', () =>
  withSite('index.html', async (page) => {
    const board = page.locator('hexacodo-board');
    const gameOf = () => board.evaluate(({ game }) => game.toJSON());
    await playOneTurn(board);
    const begun = await gameOf();
    await press(await secondTab(page, `box.html?tiles=${REVERSED_TEXT}`), 'Use this box');
    await page.locator(`hexacodo-board[tiles="${REVERSED_TEXT}"]`).waitFor();
    expect(await gameOf()).toEqual(begun);
    await go(page, 'index.html');
    expect(await gameOf()).toEqual(begun);
    await partsOf(board, 'new-game-button').click();
    await partsOf(board, 'start-button').click();
    await expect.poll(() => tilesOf(page)).toEqual(REVERSED);
  }));

it('gives the box to the element of every page, and to both codes of the Embed page', () =>
  withSite('box.html', async (page) => {
    await store(page, OWN);
    for (const address of ['puzzles', 'learn', 'table', 'editor', 'integrate']) {
      await go(page, `${address}.html`);
      const given = await page
        .locator('hexacodo-puzzle, .screenful:not(.captioned), .narrow, [mode="diagram"], .preview > *')
        .evaluateAll((all) => all.map((element) => element.getAttribute('tiles')));
      expect(new Set(given), address).toEqual(new Set([REVERSED_TEXT]));
      expect(await partsOf(page, 'error').allTextContents(), address).toEqual([]);
    }
    await page.selectOption('[name="labels"]', 'on');
    expect(await page.locator('#script-code').textContent()).toContain(
      `labels="on" tiles="${REVERSED_TEXT}"`,
    );
    const frame = await page.locator('#frame-code').textContent();
    await page.selectOption('[name="tiles"]', '');
    expect(await page.locator('#script-code').textContent()).not.toContain('tiles');
    await page.goto(/src="(.+?)"/.exec(frame)[1].replaceAll('&amp;', '&'));
    await partsOf(page, 'table').waitFor();
    expect(await tilesOf(page)).toEqual(REVERSED);
  }));

it('opens the pinned box and draft, with their undo history', () =>
  withSite('box.html', async (page) => {
    await store(page, { [BOX]: fixture('site-box-1'), [DRAFT]: fixture('site-box-draft-1') });
    await go(page, 'box.html');
    const { tiles } = JSON.parse(fixture('site-box-1'));
    expect(await page.locator('[name="link"]').inputValue()).toContain(tiles);
    expect(await statusOf(page)).toBe('Your tile has grey more than once, and no blue yet.');
    await press(page, 'Undo');
    expect(await statusOf(page)).toBe('The whole site uses this box.');
    await page.getByRole('button', { name: 'Series 3 × 5 corrected' }).waitFor();
    await press(page, 'Undo');
    expect(await page.locator('.series').count()).toBe(6);
    for (let step = 0; step < 3; step++) await press(page, 'Redo');
    expect([await statusOf(page), await ownTiles(page)]).toEqual([
      'These are the site’s own tiles.',
      undefined,
    ]);
  }));

it('says when a box or a draft cannot be read, and keeps it aside', () =>
  withSite('box.html', async (page) => {
    const damaged = [
      ['{"version":1,"til', 'null'],
      ['{"version":2}', '{"version":2}'],
      [
        '{"version":1,"tiles":"t1.x"}',
        '{"version":1,"draft":{"tile":{"colours":[],"pips":[]}},"past":[],"future":[]}',
      ],
    ];
    for (const [box, draft] of damaged) {
      await store(page, { [BOX]: box, [DRAFT]: draft });
      await go(page, 'box.html');
      expect(await page.locator('.notice').count()).toBe(2);
      await go(page, `box.html?tiles=${REVERSED_TEXT}`);
      await press(page, 'Use this box');
      const kept = Object.entries(await stored(page)).filter(([key]) => key.includes(':kept:'));
      expect(kept.map(([, text]) => text).sort()).toEqual([box, draft].sort());
      expect([await page.locator('.notice').count(), await ownTiles(page)]).toEqual([0, REVERSED_TEXT]);
    }
  }));

it('carries the box in the address where storage is blocked', () =>
  withSite('box.html', async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    await go(page, `box.html?tiles=${REVERSED_TEXT}`);
    await press(page, 'Use this box');
    await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
    await partsOf(page, 'table').waitFor();
    expect(await tilesOf(page)).toEqual(REVERSED);
  }));
