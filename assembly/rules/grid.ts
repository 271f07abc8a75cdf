// Cells as indices into a square of axial coordinates, so that a step is one addition.
import { read, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { Direction } from './tiles';

export type Cell = i32;

/** The facade keeps tiles within 127 steps of the origin, and moves within 128. Their neighbours exist too. */
const RADIUS = 129;
const SIDE = 2 * RADIUS + 1;
export const CELLS = SIDE * SIDE;
export const ORIGIN: Cell = RADIUS * SIDE + RADIUS;

export const NORTH_EAST = 1 - SIDE;
export const EAST = 1;
export const SOUTH_EAST = SIDE;
export const SOUTH_WEST = SIDE - 1;
export const WEST = -1;
export const NORTH_WEST = -SIDE;

const steps = changetype<Fixed<i32>>(
  memory.data<i32>([NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST]),
);

export function neighbourOf(cell: Cell, direction: Direction): Cell {
  return cell + steps[direction];
}

export function cellAt(q: i32, r: i32): Cell {
  return ORIGIN + r * SIDE + q;
}

export function qOf(cell: Cell): i32 {
  return (cell % SIDE) - RADIUS;
}

export function rOf(cell: Cell): i32 {
  return cell / SIDE - RADIUS;
}

export function readCell(): Cell {
  const q = read();
  return cellAt(q, read());
}

export function writeCell(cell: Cell): void {
  write(qOf(cell));
  write(rOf(cell));
}
