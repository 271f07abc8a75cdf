// The site's pages, reached through mail, chat and adverts.
import { expect, it } from 'vitest';
import { readPasted } from '../../demo/class/pasted.ts';
import { formatPuzzle, formatPuzzleSet, formatTiles } from '../../dist/index.js';
import { ADDRESS, ANY_TEXT, MESSAGE } from '../engine/support/sending.js';
import { REVERSED } from '../models/tile-sets.js';
import { codeOf, PUZZLES, SET } from '../site/class-set.js';
import { partsOf } from './support/browser.js';
import { go, withSite } from './support/site.js';

const [PUZZLE, SET_LINK, TILES] = [formatPuzzle(PUZZLES[0]), formatPuzzleSet(SET), formatTiles(REVERSED)];
const CODE = codeOf('Léa', [true, 0, 65]);

it('the class page finds every kind of link, however it was sent', () => {
  const ownTiles = formatPuzzleSet({ puzzles: [{ ...PUZZLES[0], tiles: REVERSED }] });
  const corrected = (text) => text.replaceAll('...', '…').replaceAll('--', '–');
  for (const [sort, name, link] of [
    ['set', 'set', ownTiles],
    ['puzzle', 'puzzle', PUZZLE],
    ['code', 'result', CODE],
  ]) {
    for (const [how, send] of Object.entries({ ...ANY_TEXT, ...ADDRESS, ...MESSAGE, corrected })) {
      const { whole, broken } = readPasted(send(`https://example.org/class.html#${name}=${link}`));
      expect([[...new Set(whole[sort])], broken], `${sort}, ${how}`).toEqual([[link], []]);
    }
  }
});

/** Each address, with something that only it brings up. */
const PAGES = {
  [`puzzles.html#puzzle=${PUZZLE}`]: 'hexacodo-puzzle[storage-key="link"] [part~="hand-tile"]',
  [`puzzles.html#set=${SET_LINK}`]: '.set-title',
  'puzzles.html#path=1': '.chapter',
  [`editor.html#puzzle=${PUZZLE}`]: '.sharing textarea',
  [`worksheet.html#set=${SET_LINK}`]: '.sheet hexacodo-puzzle',
  [`class.html#set=${SET_LINK}`]: '.actions.building',
  [`table.html?tiles=${TILES}`]: 'hexacodo-helper[tiles]',
  'table.html#scores': 'hexacodo-scores',
  'learn.html?lang=fr': 'html[lang="fr"]',
};
const ENDINGS = [').', '?utm_source=mail&xtor=1', '&fbclid=abc#game'];

it('the pages open what their address asks for, with no alert', () =>
  withSite('table.html', async (page) => {
    const addresses = Object.entries(PAGES).flatMap(([address, sign]) =>
      ENDINGS.map((end) => [address + end, sign]),
    );
    for (const [address, sign] of [...addresses, ['worksheet.html#_=_', '.sheet hexacodo-puzzle']]) {
      await go(page, address);
      await page.locator(sign).first().waitFor({ state: 'attached' });
      expect(await page.getByRole('alert').allTextContents(), address).toEqual([]);
    }
  }));

it('a link that was cut is named, and a button leads on', () =>
  withSite('table.html', async (page) => {
    for (const address of [
      'puzzles.html#puzzle=',
      `puzzles.html#set=${SET_LINK.slice(0, -1)}.`,
      `index.html?a&amp;tiles=${TILES.slice(0, -1)}`,
    ]) {
      await go(page, address);
      await page.getByRole('alert').getByRole('button', { name: 'Continue anyway' }).click();
      await page.getByRole('alert').waitFor({ state: 'detached' });
      await partsOf(page, 'hand-tile').first().waitFor();
    }
  }));
