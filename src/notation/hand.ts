import { fail } from '../errors.js';
import { describe } from '../input.js';
import { DEFAULT_TILES } from '../rules.js';
import { seriesIndex } from '../tiles.js';
import type { TileSet } from '../types.js';
import { cleanText } from './text.js';

/** Three tiles or more with dashes or slashes between them. `1-3` is not one, since it may mean 1, 2 and 3. */
const DASHED = /^\w( ?[-/+] ?\w){2,}$/;

/** Reads a hand or a reserve, one letter a tile, in the order given. */
export function parseHand(text: string, tiles: TileSet = DEFAULT_TILES, name: string = 'The hand'): string[] {
  return [...lettersOf(cleanText(text, name), name)].map((letter, index) => {
    // Only ASCII changes case: the upper case of some other letters is a plain one.
    const series = letter < '\x7f' ? letter.toUpperCase() : letter;
    checkSeries(series, tiles, `${name}, tile ${index + 1}`);
    return series;
  });
}

/** A hand may be written `113`, `1 1 3` or `1,1,3`. */
function lettersOf(text: string, name: string): string {
  if (DASHED.test(text)) return text.replace(/\W/g, '');
  if (!/[,;]/.test(text)) return text.replace(/ /g, '');
  const words = text.split(/["']? ?[,;] ?["']?| /);
  // `12,34` may be two hands, and `1,,3` may have lost a tile.
  if (!words.every((word) => /^(.)\1*$/i.test(word)))
    fail('bad-notation', `${name}, ${describe(text)}, is not clear: write it like 113 or 1,1,3.`);
  return words.join('');
}

/** Writes a hand in the order of its tile set. */
export function formatHand(hand: Iterable<string>, tiles: TileSet = DEFAULT_TILES): string {
  return [...hand].sort((a, b) => seriesIndex(tiles, a) - seriesIndex(tiles, b)).join('');
}

export function checkSeries(series: string, tiles: TileSet, where: string): void {
  if (seriesIndex(tiles, series) >= 0) return;
  const known = tiles.map((tile) => tile.series).join(' ');
  fail('bad-notation', `${where}: ${describe(series)} is not a series. Use one of ${known}.`);
}
