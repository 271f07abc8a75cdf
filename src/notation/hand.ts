import { fail } from '../errors.js';
import { describe } from '../input.js';
import { DEFAULT_TILES } from '../rules.js';
import { seriesIndex } from '../tiles.js';
import type { TileSet } from '../types.js';
import { cleanText } from './text.js';

/** Reads a hand or a reserve, one letter a tile, in the order given. */
export function parseHand(text: string, tiles: TileSet = DEFAULT_TILES, name: string = 'The hand'): string[] {
  return [...cleanText(text, name).replace(/ /g, '')].map((letter, index) => {
    // Only ASCII changes case: the upper case of some other letters is a plain one.
    const series = letter < '\x7f' ? letter.toUpperCase() : letter;
    checkSeries(series, tiles, `${name}, tile ${index + 1}`);
    return series;
  });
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
