// The Learn page's diagrams, found in the tile set. A set that has no example of a kind goes without it.
import type { Series, TileSet } from 'hexacodo';
import { kindOf, type SeriesKind } from '../shell/series.js';

const ROTATIONS = [0, 1, 2, 3, 4, 5];
const [EAST, WEST] = [1, 4];

/** The kinds of the laid tile and of the tried one, then whether their touching edges share their colour and their pips. */
const WANTED = {
  match: ['standard', 'standard', true, true],
  colour: ['standard', 'standard', true, false],
  pips: ['standard', 'standard', false, true],
  points: ['standard', 'points', false, true],
  colours: ['standard', 'colours', true, false],
  onJoker: ['points', 'standard', false, true],
} satisfies Record<string, [SeriesKind, SeriesKind, boolean, boolean]>;

export interface Example {
  caption: keyof typeof WANTED;
  position: string;
  attempt: string;
}

interface Edge {
  series: Series;
  /** The series and its rotation, in notation. */
  turned: string;
  colour?: string;
  pips?: number;
}

/** What each tile of a kind can show towards a direction. */
function edges(tiles: TileSet, kind: SeriesKind, direction: number): Edge[] {
  return tiles
    .filter((series) => series.copies && kindOf(series) === kind)
    .flatMap((series) =>
      ROTATIONS.map((rotation) => {
        const edge = (direction - rotation + ROTATIONS.length) % ROTATIONS.length;
        return {
          series,
          turned: `${series.series}r${rotation}`,
          colour: series.colours?.[edge],
          pips: series.pips?.[edge],
        };
      }),
    );
}

export function examplesIn(tiles: TileSet): Example[] {
  return (Object.keys(WANTED) as Example['caption'][]).flatMap((caption) => {
    const [laidKind, triedKind, sameColour, samePips] = WANTED[caption];
    for (const laid of edges(tiles, laidKind, EAST)) {
      const tried = edges(tiles, triedKind, WEST).find(
        ({ series, colour, pips }) =>
          (series !== laid.series || series.copies > 1) &&
          (colour === laid.colour) === sameColour &&
          (pips === laid.pips) === samePips,
      );
      if (tried) return [{ caption, position: `${laid.turned}@0,0`, attempt: `${tried.turned}@1,0` }];
    }
    return [];
  });
}
