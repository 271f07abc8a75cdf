// The tile set, as data, and the one rule that compares two edges.
import { Fixed } from '../base/fixed';
import { read } from '../base/exchange';

export const MAX_SERIES = 8;
export const MAX_TILES = 64;
export const EDGES = 6;

/** An index into the tile set. */
export type Series = i32;
/** A bit for each series. */
export type SeriesSet = i32;
export const EVERY_SERIES: SeriesSet = (1 << MAX_SERIES) - 1;
/** 0 is north-east, then clockwise. */
export type Direction = i32;
/** A series in one rotation. */
export type Face = i32;
export const FACES = EDGES * MAX_SERIES;

/** The colour or the pips of an edge that has none. */
const BLANK = -1;

/** How two touching edges compare. `Colour` and `Pips` are flags, and both may be set. */
export const enum Difference {
  None = 0,
  Colour = 1,
  Pips = 2,
  NothingShared = 4,
}

export let seriesCount = 0;
/** The series that have only colours or only pips. */
export let jokers: SeriesSet = 0;
/** The series that have both. */
export let standards: SeriesSet = 0;
export const copiesOf = changetype<Fixed<i32>>(memory.data(MAX_SERIES * sizeof<i32>(), 4));
export const penaltyOf = changetype<Fixed<i32>>(memory.data(MAX_SERIES * sizeof<i32>(), 4));
const colours = changetype<Fixed<i8>>(memory.data(MAX_SERIES * EDGES));
const pips = changetype<Fixed<i8>>(memory.data(MAX_SERIES * EDGES));

export function faceOf(series: Series, rotation: i32): Face {
  return rotation * MAX_SERIES + series;
}

export function seriesOf(face: Face): Series {
  return face & (MAX_SERIES - 1);
}

export function rotationOf(face: Face): i32 {
  return face >>> 3;
}

function opposite(direction: Direction): Direction {
  return (direction + EDGES / 2) % EDGES;
}

function edgeTowards(face: Face, direction: Direction): i32 {
  return seriesOf(face) * EDGES + ((direction - rotationOf(face) + EDGES) % EDGES);
}

/** Two edges match when they have an attribute in common, and agree on all that they have in common. */
export function compareEdges(face: Face, direction: Direction, neighbour: Face): Difference {
  const ours = edgeTowards(face, direction);
  const theirs = edgeTowards(neighbour, opposite(direction));
  const shareColour = colours[ours] != BLANK && colours[theirs] != BLANK;
  const sharePips = pips[ours] != BLANK && pips[theirs] != BLANK;
  if (!shareColour && !sharePips) return Difference.NothingShared;

  let difference = Difference.None;
  if (shareColour && colours[ours] != colours[theirs]) difference |= Difference.Colour;
  if (sharePips && pips[ours] != pips[theirs]) difference |= Difference.Pips;
  return difference;
}

/** Reads a tile set, and returns whether its edges differ from those of the last one. */
export function readTiles(): bool {
  const count = read();
  let changed = count != seriesCount;
  seriesCount = count;
  jokers = 0;
  for (let series = 0; series < count; series++) {
    copiesOf[series] = read();
    penaltyOf[series] = read();
    for (let edge = series * EDGES; edge < (series + 1) * EDGES; edge++) {
      const colour = <i8>read();
      const pipCount = <i8>read();
      if (colour != colours[edge] || pipCount != pips[edge]) changed = true;
      if (colour == BLANK || pipCount == BLANK) jokers |= 1 << series;
      colours[edge] = colour;
      pips[edge] = pipCount;
    }
  }
  standards = ((1 << count) - 1) & ~jokers;
  return changed;
}
