// The outline of a finished board, grown a cell at a time in the list of holes.
import { randomBelow } from '../../base/random';
import { Cell, cellAt, neighbourOf, ORIGIN, qOf, rOf } from '../../rules/grid';
import { EDGES } from '../../rules/tiles';
import { addHole, cellOfHole, Hole, holeAt, holeCount, keepHoles, NO_HOLE } from '../fill/holes';
import { boardSize, span } from './level';

const enum Symmetry {
  None,
  Mirror,
  HalfTurn,
  ThirdTurn,
}
const SYMMETRIES = 4;
/** A shape that is not finished after this many cells were tried has no room left. */
export const TRIES = 600;
/** A path is often stuck with no room at an end, and it is cheaper to start another. */
const TRIES_A_PATH_TILE = 8;
/** One step of a path in this many starts a branch. */
const BRANCH_ODDS = 6;
/** One tile in this many, of those added round a path, may start an island of its own. */
const ISLAND_ODDS = 5;
/** The smallest board that has room for a ring and something more. */
const RINGED_SIZE = 8;

/** Grows branches and rings, often symmetric ones. Returns false when it runs out of room. */
export function growShape(): bool {
  const symmetry = <Symmetry>randomBelow(SYMMETRIES);
  // A shape that prefers cells with two neighbours closes rings.
  const ringPreference = randomBelow(EDGES);
  keepHoles(0);
  if (boardSize < RINGED_SIZE || randomBelow(3)) addHole(ORIGIN);
  else for (let direction = 0; direction < EDGES; direction++) addHole(neighbourOf(ORIGIN, direction));

  for (let left = TRIES; left && holeCount < boardSize; left--) {
    const cell = cellBeside(randomBelow(holeCount));
    if (contactsOf(cell) == 1 && randomBelow(ringPreference + 1)) continue;
    const before = holeCount;
    if (!addImages(cell, symmetry)) keepHoles(before);
  }
  return holeCount >= boardSize;
}

/** Grows a path of some length, which may fork, then an island at each end, then more of them or round them. */
export function growPath(length: i32): bool {
  keepHoles(0);
  addHole(ORIGIN);
  let end = 0;
  for (let left = TRIES_A_PATH_TILE * boardSize; left && holeCount < boardSize; left--) {
    while (holeCount >= length && end < length && contactsOf(cellOfHole[end]) > 1) end++;
    const cell = cellBeside(parentAlongPath(length, end));
    if (holeCount >= length || contactsOf(cell) == 1) addIfRoom(cell);
  }
  return holeCount == boardSize;
}

/** `end` is the first end of the path that has no island yet, or `length` when all have one. */
function parentAlongPath(length: i32, end: Hole): Hole {
  if (holeCount < length) return randomBelow(BRANCH_ODDS) ? holeCount - 1 : randomBelow(holeCount);
  if (end < length) return end;
  return randomBelow(ISLAND_ODDS) ? length + randomBelow(holeCount - length) : randomBelow(length);
}

export function cellBeside(hole: Hole): Cell {
  return neighbourOf(cellOfHole[hole], randomBelow(EDGES));
}

function addImages(first: Cell, symmetry: Symmetry): bool {
  let cell = first;
  do {
    if (!addIfRoom(cell)) return false;
    const q = qOf(cell);
    const r = rOf(cell);
    if (symmetry == Symmetry.Mirror) cell = cellAt(-q - r, r);
    if (symmetry == Symmetry.HalfTurn) cell = cellAt(-q, -r);
    if (symmetry == Symmetry.ThirdTurn) cell = cellAt(-q - r, q);
  } while (cell != first);
  return true;
}

/** A bit for each direction in which the shape has a cell. */
function sidesOf(cell: Cell): i32 {
  let sides = 0;
  for (let direction = 0; direction < EDGES; direction++) {
    const hole = inline.always(holeAt(neighbourOf(cell, direction)));
    sides |= (<i32>(hole != NO_HOLE)) << direction;
  }
  return sides;
}

export function contactsOf(cell: Cell): i32 {
  return popcnt(sidesOf(cell));
}

/**
 * Adds a cell, unless it would make three tiles meet at a corner, or make the shape too large for a phone.
 * Three tiles of the first set can never meet, so no shape asks that of any set.
 */
export function addIfRoom(cell: Cell): bool {
  const sides = sidesOf(cell);
  if (holeAt(cell) != NO_HOLE || sides & ((sides << 1) | (sides >> (EDGES - 1)))) return false;
  for (let hole = 0; hole < holeCount; hole++) {
    const down = rOf(cell) - rOf(cellOfHole[hole]);
    const halvesAcross = 2 * (qOf(cell) - qOf(cellOfHole[hole])) + down;
    if (max(2 * abs(down), abs(halvesAcross)) > 2 * (span - 1)) return false;
  }
  addHole(cell);
  return true;
}
