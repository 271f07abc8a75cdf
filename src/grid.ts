import type { Cell } from './types.js';

/** A puzzle that spreads wider than this gets no grid: its cells would be too small to write in. */
const MOST_CELLS = 400;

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
