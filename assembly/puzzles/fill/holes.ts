// The cells to fill, as a graph, and what the choices left at one hole allow at the next.
import { byteAt } from '../../base/bytes';
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { fitsWith, slotAt } from '../../rules/board';
import { EVERY_FACE, Fits, fitsBeside, sameAllRound } from '../../rules/fits';
import { Cell, CELLS, neighbourOf, writeCell } from '../../rules/grid';
import {
  Direction,
  EDGES,
  Face,
  FACES,
  MAX_SERIES,
  MAX_TILES,
  rotationOf,
  seriesOf,
} from '../../rules/tiles';
import { countOf, firstOf, Members, only } from '../sets';

export type Hole = i32;
export const NO_HOLE: Hole = -1;

export let holeCount = 0;
export let allHoles: Members = 0;
export const cellOfHole = changetype<Fixed<Cell>>(memory.data(MAX_TILES * sizeof<Cell>(), 4));
/** Never cleared: an entry counts only if `cellOfHole` agrees with it. */
const holeOfCell = changetype<Fixed<u8>>(memory.data(CELLS));
/** The neighbours of each hole and, for each pair of neighbours, the direction from one to the other. */
export const holesRound = changetype<Fixed<Members>>(memory.data(MAX_TILES * sizeof<Members>(), 8));
const directions = changetype<Fixed<u8>>(memory.data(MAX_TILES * MAX_TILES));

const SERIES_SETS = 1 << MAX_SERIES;
/** By direction, rotation and set of series: the faces that match one of those. */
const supports = changetype<Fixed<Fits>>(memory.data(EDGES * EDGES * SERIES_SETS * sizeof<Fits>(), 8));

export function holeAt(cell: Cell): Hole {
  const hole = <Hole>holeOfCell[cell];
  return hole < holeCount && cellOfHole[hole] == cell ? hole : NO_HOLE;
}

export function directionOf(from: Hole, to: Hole): Direction {
  return directions[from * MAX_TILES + to];
}

/** Forgets all the holes but the first few. */
export function keepHoles(count: i32): void {
  holeCount = count;
}

export function addHole(cell: Cell): void {
  holeOfCell[cell] = <u8>holeCount;
  cellOfHole[holeCount++] = cell;
}

/** Links the holes to each other, and sets the choices of each to what the tiles on the board allow. */
export function linkHoles(choices: Fixed<Fits>): void {
  allHoles = 0;
  for (let hole = 0; hole < holeCount; hole++) {
    const cell = cellOfHole[hole];
    allHoles |= only(hole);
    choices[hole] = fitsWith(slotAt(cell), EVERY_FACE);
    holesRound[hole] = 0;
    for (let direction = 0; direction < EDGES; direction++) {
      const other = inline.always(holeAt(neighbourOf(cell, direction)));
      if (other == NO_HOLE) continue;
      holesRound[hole] |= only(other);
      directions[hole * MAX_TILES + other] = <u8>direction;
    }
  }
}

/** Call this after reading a tile set. It rebuilds only the rows that have changed. */
export function prepareSupports(): void {
  const distinctDirections = sameAllRound ? 1 : EDGES;
  for (let direction = 0; direction < distinctDirections; direction++) {
    let stale = false;
    for (let face = 0; face < FACES; face++) {
      const row = (direction * EDGES + rotationOf(face)) * SERIES_SETS;
      const bit = 1 << seriesOf(face);
      const fits = fitsBeside(face, direction);
      if (supports[row + bit] != fits) stale = true;
      for (let set = 0; stale && set < bit; set++) supports[row + bit + set] = supports[row + set] | fits;
    }
  }
}

/** The faces that match at least one of `faces` from the next cell in a direction. */
function supportOf(faces: Fits, direction: Direction): Fits {
  const row = direction * EDGES * SERIES_SETS;
  // Unrolled, as this is the hot path of the exact solver and of the generator.
  return (
    supports[row + byteAt(faces, 0)] |
    supports[row + SERIES_SETS + byteAt(faces, 1)] |
    supports[row + 2 * SERIES_SETS + byteAt(faces, 2)] |
    supports[row + 3 * SERIES_SETS + byteAt(faces, 3)] |
    supports[row + 4 * SERIES_SETS + byteAt(faces, 4)] |
    supports[row + 5 * SERIES_SETS + byteAt(faces, 5)]
  );
}

/**
 * Among some holes, removes each choice that no choice of a neighbour matches, until none is left to remove.
 * If it is to stop at a dead end, it returns false as soon as a hole has no choice left.
 */
export function spread(choices: Fixed<Fits>, changed: Members, among: Members, stopsAtDeadEnd: bool): bool {
  while (changed) {
    const hole = firstOf(changed);
    changed &= changed - 1;
    if (stopsAtDeadEnd && !choices[hole]) return false;
    let support = supportOf(choices[hole], 0);
    for (let rest = holesRound[hole] & among; rest; rest &= rest - 1) {
      const other = firstOf(rest);
      if (!sameAllRound) support = supportOf(choices[hole], directionOf(hole, other));
      const before = choices[other];
      choices[other] = before & support;
      changed |= (<Members>((before & ~support) != 0)) << other;
    }
  }
  return true;
}

export function writePlacement(hole: Hole, face: Face): void {
  write(face);
  writeCell(cellOfHole[hole]);
}

export function writeHoles(holes: Members): void {
  write(countOf(holes));
  for (; holes; holes &= holes - 1) writeCell(cellOfHole[firstOf(holes)]);
}
