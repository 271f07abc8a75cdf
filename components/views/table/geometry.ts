import { formatCell, neighbours, ORIGIN, sameCell } from '../../../src/cells.js';
import type { Cell, Placement } from '../../../src/types.js';
import { gap, type Point } from '../base/plane.js';

// Points on the table are measured in tile widths.
const ROW_HEIGHT = Math.sqrt(3) / 2;

export function centreOf({ q, r }: Cell): Point {
  return { x: q + r / 2, y: r * ROW_HEIGHT };
}

export function nearest<Item extends Cell>(
  cells: Item[],
  point: Point,
  reach: number = Infinity,
): Item | undefined {
  let best: Item | undefined;
  for (const cell of cells) {
    const away = gap(centreOf(cell), point);
    if (away < reach) [best, reach] = [cell, away];
  }
  return best;
}

export function cellAt(point: Point): Cell {
  // Adding 0 turns -0 into 0.
  const r = Math.round(point.y / ROW_HEIGHT) + 0;
  const guess = { q: Math.round(point.x - r / 2) + 0, r };
  return nearest([guess, ...neighbours(guess)], point) ?? guess;
}

/** Each cell once, as a bare cell, in reading order. */
export function distinctCells(cells: Cell[]): Cell[] {
  const byKey = new Map(cells.map(({ q, r }) => [formatCell({ q, r }), { q, r }]));
  return [...byKey.values()].sort((a, b) => a.r - b.r || a.q - b.q);
}

/** The empty cells that touch a tile, or the opening cell of an empty table. */
export function cellsAround(placed: Cell[]): Cell[] {
  const taken = new Set(placed.map(formatCell));
  const around = distinctCells(placed.flatMap(neighbours)).filter((cell) => !taken.has(formatCell(cell)));
  return placed.length ? around : [ORIGIN];
}

/** Where a key leads in a list. Left and right go round it, so that they reach every item. */
export function stepInList(key: string, index: number, length: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: -1,
  };
  return key in steps ? (steps[key]! + length) % length : undefined;
}

/** Where a key leads among cells in reading order. Up and down go to the nearest cell that way, if there is one. */
export function stepOnTable(key: string, from: Cell, cells: Cell[]): Cell | undefined {
  const way = { ArrowUp: -1, ArrowDown: 1 }[key] ?? 0;
  const ahead = cells.filter(({ r }) => (r - from.r) * way > 0);
  const index = cells.findIndex(({ q, r }) => q === from.q && r === from.r);
  return nearest(ahead, centreOf(from)) ?? cells[stepInList(key, index, cells.length) ?? -1];
}

export function tileOn(placed: Placement[], cell: Cell | undefined): Placement | undefined {
  return cell && placed.find((tile) => sameCell(tile, cell));
}
