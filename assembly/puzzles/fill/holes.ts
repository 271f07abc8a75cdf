// The cells to fill, as a graph, and what the choices left at one hole allow at the next.
import { byteAt } from '../../base/bytes';
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { fitsWith, slotAt } from '../../rules/board';
import { EVERY_FACE, Fits, fitsBeside } from '../../rules/fits';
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
const nextHole = changetype<Fixed<i8>>(memory.data(MAX_TILES * EDGES));

const SERIES_SETS = 1 << MAX_SERIES;
/** By direction, rotation and set of series: the faces that match one of those. */
const supports = changetype<Fixed<Fits>>(memory.data(EDGES * EDGES * SERIES_SETS * sizeof<Fits>(), 8));

export function holeAt(cell: Cell): Hole {
  const hole = <Hole>holeOfCell[cell];
  return hole < holeCount && cellOfHole[hole] == cell ? hole : NO_HOLE;
}

export function holeBeside(hole: Hole, direction: Direction): Hole {
  return nextHole[hole * EDGES + direction];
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
    for (let direction = 0; direction < EDGES; direction++) {
      nextHole[hole * EDGES + direction] = <i8>holeAt(neighbourOf(cell, direction));
    }
  }
}

/** Call this after reading a tile set. It rebuilds only the rows that have changed. */
export function prepareSupports(): void {
  for (let direction = 0; direction < EDGES; direction++) {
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
  let support: Fits = 0;
  for (let rotation = 0; rotation < EDGES; rotation++) {
    support |= supports[(direction * EDGES + rotation) * SERIES_SETS + byteAt(faces, rotation)];
  }
  return support;
}

/** Among some holes, removes each choice that no choice of a neighbour matches, until none is left to remove. */
export function spread(choices: Fixed<Fits>, changed: Members, among: Members): void {
  while (changed) {
    const hole = firstOf(changed);
    changed &= changed - 1;
    for (let direction = 0; direction < EDGES; direction++) {
      const other = holeBeside(hole, direction);
      if (other == NO_HOLE || !(among & only(other))) continue;
      const left = choices[other] & supportOf(choices[hole], direction);
      if (left != choices[other]) changed |= only(other);
      choices[other] = left;
    }
  }
}

export function writePlacement(hole: Hole, face: Face): void {
  write(face);
  writeCell(cellOfHole[hole]);
}

export function writeHoles(holes: Members): void {
  write(countOf(holes));
  for (; holes; holes &= holes - 1) writeCell(cellOfHole[firstOf(holes)]);
}
