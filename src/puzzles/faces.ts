// Faces that look alike give a puzzle several solutions.
import { EDGES } from '../tiles.js';
import type { Series, TileSet } from '../types.js';

/** The same set, with no copies of a series whose face another has in as many copies or more. */
export function withoutTwins(tiles: TileSet): TileSet {
  const byCopies = [...tiles].sort((a, b) => b.copies - a.copies);
  return tiles.map((series) => {
    const [face] = rotationsOf(series);
    const kept = byCopies.find((other) => rotationsOf(other).includes(face!));
    return kept === series ? series : { ...series, copies: 0 };
  });
}

export function isSymmetric(series: Series): boolean {
  return new Set(rotationsOf(series)).size < EDGES;
}

/** A face as text, from each of its edges in turn. */
function rotationsOf({ colours, pips }: Series): string[] {
  const edges = Array.from({ length: EDGES }, (_, edge) => `${colours?.[edge]} ${pips?.[edge]}`);
  return edges.map((_, first) => [...edges.slice(first), ...edges.slice(0, first)].join());
}
