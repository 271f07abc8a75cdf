import type { Colour, Series, TileSet } from './types.js';

export const EDGES = 6;
export const COLOURS: readonly Colour[] = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];

const pipsFrom = (first: number): number[] => COLOURS.map((_, edge) => ((first - 1 + edge) % EDGES) + 1);

/** A fresh copy of the tiles in the box: six standard series, the points joker and the colours joker. */
export function defaultTiles(): TileSet {
  return [
    ...pipsFrom(1).map((first) => ({
      series: String(first),
      copies: 8,
      penalty: 1,
      colours: [...COLOURS],
      pips: pipsFrom(first),
    })),
    { series: 'P', copies: 8, penalty: 5, pips: pipsFrom(1) },
    { series: 'C', copies: 8, penalty: 10, colours: [...COLOURS] },
  ];
}

/** What a tile shows towards a direction. */
export function edgeOf(
  series: Series,
  rotation: number,
  direction: number,
): { colour?: Colour; pips?: number } {
  const edge = (direction - rotation + EDGES) % EDGES;
  return { colour: series.colours?.[edge], pips: series.pips?.[edge] };
}

/** A joker has colours or pips, not both. */
export function isJoker({ colours, pips }: Series): boolean {
  return !colours || !pips;
}

export function boxSize(tiles: TileSet): number {
  return tiles.reduce((sum, { copies }) => sum + copies, 0);
}

/** The series that a letter names. The letter must have been checked. */
export function seriesIn(tiles: TileSet, letter: string): Series {
  return tiles[seriesIndex(tiles, letter)]!;
}

export function copiesIn(letters: Iterable<string>, series: string): number {
  return [...letters].filter((letter) => letter === series).length;
}

/** The place of a series in its tile set, or -1. */
export function seriesIndex(tiles: TileSet, name: string): number {
  return tiles.findIndex(({ series }) => series === name);
}
