// Cells that touch each other, and how far apart their groups are.
import { distance } from '../../cells.js';
import type { Cell } from '../../types.js';

/** Each group keeps the order of the list, and the groups come in the order of their first cells. */
export function groupsOf(cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [];
  for (let rest = cells; rest.length;) {
    const found = new Set([rest[0]!]);
    for (const cell of found) for (const other of rest) if (distance(cell, other) === 1) found.add(other);
    groups.push(rest.filter((cell) => found.has(cell)).map(({ q, r }) => ({ q, r })));
    rest = rest.filter((cell) => !found.has(cell));
  }
  return groups;
}

function straightGap(from: Cell[], to: Cell[]): number {
  let steps = Infinity;
  for (const cell of from) for (const other of to) steps = Math.min(steps, distance(cell, other));
  return Math.max(0, steps - 1);
}

/** The fewest free cells on a way between each two groups. A way runs over other groups for nothing. */
export function gapsBetween(groups: Cell[][]): number[][] {
  const gaps = groups.map((from) => groups.map((to) => straightGap(from, to)));
  gaps.forEach((onward, via) => {
    for (const row of gaps) onward.forEach((gap, to) => (row[to] = Math.min(row[to]!, row[via]! + gap)));
  });
  return gaps;
}

/** How many more tiles it takes, at least, to join the groups once a tile lies on a cell. */
export function neededAfter(cell: Cell, groups: Cell[][], gaps: number[][]): number {
  const straight = groups.map((group) => straightGap([cell], group));
  const own = gaps.map((row) => Math.min(...row.map((gap, via) => straight[via]! + gap)));
  let needed = 0;
  gaps.forEach((row, from) =>
    row.forEach((gap, to) => {
      // A tree that joins three groups is half the way round them.
      const detour = own[from]! + own[to]!;
      needed = Math.max(needed, (detour + Math.min(gap, detour)) >> 1);
    }),
  );
  return needed;
}
