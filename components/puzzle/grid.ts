import type { Problem } from '../../src/puzzles/problem.js';
import { placementsIn } from '../../src/puzzles/step.js';
import type { PuzzleSolutions } from '../../src/puzzles/types.js';
import type { Cell, Placement } from '../../src/types.js';
import { DIRECTIONS } from '../tile/outline.js';

/** A far-flung puzzle gets no grid: its cells would be too small to write in. */
const MOST_CELLS = 400;
/** With fewer tiles than this to lay, a grid with no margin would show the way. */
const LONG_BRIDGE = 4;

/** Every cell of the rectangle that holds some cells, with a margin of some rows and columns. */
export function gridOver(cells: readonly Cell[], margin: number = 0): Cell[] {
  const bounds = (values: number[]): [number, number] => [
    Math.min(...values) - margin,
    Math.max(...values) + margin,
  ];
  const [top, bottom] = bounds(cells.map(({ r }) => r));
  const [left, right] = bounds(cells.map(({ q, r }) => q + r / 2));
  const grid: Cell[] = [];
  for (let r = top; r <= bottom; r++) {
    // Adding 0 turns -0 into 0.
    for (let q = Math.ceil(left - r / 2) + 0; q + r / 2 <= right; q++) grid.push({ q, r });
  }
  return grid.length > MOST_CELLS ? [] : grid;
}

/** The cells on which a bridge is drawn. They always have room for its solution. */
export function bridgeGrid({ board, turns }: Problem, answer?: PuzzleSolutions): Cell[] {
  return gridOver([...board, ...placementsIn(answer?.solutions[0] ?? [])], turns < LONG_BRIDGE ? 1 : 0);
}

/** A tile on a cell, in each of its rotations. */
export function turnsOn(series: string, { q, r }: Cell): Placement[] {
  return DIRECTIONS.map((rotation) => ({ kind: 'place', series, rotation, q, r }));
}
