// Finds, in a tile set, the tiles that the examples are played with.
import { FIRST_TILES } from '../../../src/tiles.js';
import type { Placement, TileSet } from '../../../src/types.js';
import { boardAfter, findContact, lettersOf, openingsOf } from '../lesson/examples.js';
import type { ExampleRow } from './attempt/types.js';

/** Where the set has them: two of one series, then a joker that leads to another. */
const PREFERRED = ['1', 'C', '3'];

const rows = new WeakMap<TileSet, ExampleRow>();

/** A set in which no such row is found is shown the example with the first tiles. */
export function exampleRow(tiles: TileSet): ExampleRow {
  if (!rows.has(tiles)) {
    const row = findRow(tiles);
    rows.set(tiles, row ? { tiles, row } : exampleRow(FIRST_TILES));
  }
  return rows.get(tiles)!;
}

function findRow(tiles: TileSet): Placement[] | undefined {
  const inBox = tiles.filter(({ copies }) => copies);
  const extended = (boards: Placement[][], preferred: string): Placement[][] =>
    boardAfter(findContact(tiles, boards, lettersOf(inBox, preferred), 'fits'));
  for (const opening of lettersOf(inBox).flatMap(openingsOf)) {
    const [row] = PREFERRED.reduce(extended, [opening]);
    if (row) return row;
  }
  return undefined;
}
