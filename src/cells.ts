import type { Cell } from './types.js';

/** The step to each neighbour, clockwise from north-east. */
const STEPS: readonly Cell[] = [
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
];

export const ORIGIN: Cell = { q: 0, r: 0 };

export function neighbour({ q, r }: Cell, direction: number): Cell {
  const step = STEPS[direction]!;
  return { q: q + step.q, r: r + step.r };
}

export function neighbours(cell: Cell): Cell[] {
  return STEPS.map((_, direction) => neighbour(cell, direction));
}

/** The number of steps between two cells. */
export function distance(a: Cell, b: Cell = ORIGIN): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.q === b.q && a.r === b.r;
}

export function includesCell(cells: readonly Cell[] | undefined, cell: Cell): boolean {
  return !!cells?.some((other) => sameCell(other, cell));
}

/** The cells that some tiles or cells lie on, each once. */
export function cellsOf(places: readonly Cell[]): Cell[] {
  return [...new Map(places.map(({ q, r }) => [formatCell({ q, r }), { q, r }])).values()];
}

/** The cell in notation, which also serves as its key. */
export function formatCell({ q, r }: Cell): string {
  return `${q},${r}`;
}
