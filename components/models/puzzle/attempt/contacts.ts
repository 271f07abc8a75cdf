// Which rotations let two neighbours match. The core says so, once for each pair of series of a tile set.
import { neighbour, ORIGIN } from '../../../../src/cells.js';
import { type PuzzlePosition, refusalAlone } from '../../../../src/puzzles/position.js';
import { rotationsOn } from '../../../../src/rotations.js';
import { EDGES } from '../../../../src/tiles.js';
import type { TileSet } from '../../../../src/types.js';

/** A bit for each rotation. */
export type Rotations = number;

export const ANY_ROTATION: Rotations = 2 ** EDGES - 1;

const known = new WeakMap<TileSet, Map<string, Rotations[]>>();

/** For each rotation of a tile, the rotations in which its neighbour in that direction matches it. */
export function matchingRotations(
  start: PuzzlePosition,
  series: string,
  otherSeries: string,
  direction: number,
): Rotations[] {
  const { tiles } = start.rules;
  if (!known.has(tiles)) known.set(tiles, new Map());
  const [tables, key] = [known.get(tiles)!, series + otherSeries];
  if (!tables.has(key)) tables.set(key, askCore(start, series, otherSeries));
  // Turning both tiles, and the direction with them, changes nothing to their contact.
  return tables.get(key)!.map((_, rotation, table) => {
    const rotations = table[(rotation - direction + EDGES) % EDGES]!;
    return ((rotations << direction) | (rotations >> (EDGES - direction))) & ANY_ROTATION;
  });
}

function askCore(start: PuzzlePosition, series: string, otherSeries: string): Rotations[] {
  return rotationsOn(series, ORIGIN).map((tile) => {
    const position = { ...start, board: [tile], hands: [otherSeries] };
    return rotationsOn(otherSeries, neighbour(ORIGIN, 0))
      .filter((other) => !refusalAlone(position, other))
      .reduce((rotations, { rotation }) => rotations | (1 << rotation), 0);
  });
}
