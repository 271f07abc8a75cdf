import { copy } from './input.js';
import type { Colour, Series, TileSet } from './types.js';

export const EDGES = 6;
/** Links number the colours in this order, so it must never change. */
export const COLOURS: readonly Colour[] = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];

const FIRST_COLOURS: Colour[] = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];

/**
 * The tiles of the first release. A link, a puzzle or a save that names no set means these, so they must never
 * change: correct `defaultTiles` instead. They are never handed to a caller.
 */
export const FIRST_TILES: TileSet = [
  { series: '1', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [1, 2, 3, 4, 5, 6] },
  { series: '2', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [2, 3, 4, 5, 6, 1] },
  { series: '3', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [3, 4, 5, 6, 1, 2] },
  { series: '4', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [4, 5, 6, 1, 2, 3] },
  { series: '5', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [5, 6, 1, 2, 3, 4] },
  { series: '6', copies: 8, penalty: 1, colours: FIRST_COLOURS, pips: [6, 1, 2, 3, 4, 5] },
  { series: 'P', copies: 8, penalty: 5, pips: [1, 2, 3, 4, 5, 6] },
  { series: 'C', copies: 8, penalty: 10, colours: FIRST_COLOURS },
];

/** A fresh copy of the tiles in the box: six standard series, the points joker and the colours joker. */
export function defaultTiles(): TileSet {
  return copy(FIRST_TILES);
}

/** Both sets must have been checked, which puts their fields in one order. */
export function sameTiles(one: TileSet, other: TileSet): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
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
