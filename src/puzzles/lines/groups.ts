// Cells that touch each other, and how far apart their groups are.
import { cellsOf, distance, includesCell, neighbours } from '../../cells.js';
import { MAX_TILES } from '../../limits.js';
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

export function freeCellsBeside(group: Cell[], board: readonly Cell[]): Cell[] {
  return cellsOf(group.flatMap(neighbours)).filter((cell) => !includesCell(board, cell));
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

/** Free cells that join all the groups, for a person to count. The way is short, but it may not be the shortest. */
export function shortWay(board: readonly Cell[]): Cell[] {
  const way: Cell[] = [];
  while (way.length < MAX_TILES) {
    const taken = [...board, ...way];
    const groups = groupsOf(taken);
    if (groups.length === 1) break;
    const [gaps, [first, ...others]] = [gapsBetween(groups), groups];
    // Each cell leads to the nearest group, and then leaves the least to do.
    const [best] = freeCellsBeside(first!, taken)
      .map((cell) => ({
        cell,
        nearest: straightGap([cell], others.flat()),
        needed: neededAfter(cell, groups, gaps),
        all: others.reduce((sum, group) => sum + straightGap([cell], group), 0),
      }))
      .sort((a, b) => a.nearest - b.nearest || a.needed - b.needed || a.all - b.all);
    way.push(best!.cell);
  }
  return way;
}
