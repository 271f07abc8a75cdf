import { isJoker } from '../../../src/tiles.js';
import type { Series, TileSet } from '../../../src/types.js';

/**
 * The series that are counted together at the end of a round. The standard ones are, if they all have one penalty.
 * They come first, and then the jokers. Saved score sheets count in this order, so it must not change.
 */
export function kindsOf(tiles: TileSet): Series[][] {
  const inBox = tiles.filter(({ copies }) => copies);
  const standard = inBox.filter((series) => !isJoker(series));
  const apart = (list: Series[]): Series[][] => list.map((series) => [series]);
  const areAlike = new Set(standard.map(({ penalty }) => penalty)).size === 1;
  return [...(areAlike ? [standard] : apart(standard)), ...apart(inBox.filter(isJoker))];
}
