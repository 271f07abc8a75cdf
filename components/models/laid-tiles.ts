import { sameCell } from '../../src/cells.js';
import { formatBoard } from '../../src/notation/board.js';
import { placementsIn } from '../../src/notation/moves.js';
import type { Cell, Placement, Rules, Turn, Verdict } from '../../src/types.js';
import { checkPlacement, faultsOf } from '../../src/verdict.js';
import type { LaidTiles } from './types.js';

export function without(placed: readonly Placement[], cell: Cell): Placement[] {
  return placed.filter((tile) => !sameCell(tile, cell));
}

/** Whether a tile agrees with the others, be it laid already or not. */
export function verdictOn(tile: Placement, placed: readonly Placement[], rules: Rules): Verdict {
  return checkPlacement(formatBoard(without(placed, tile)), tile, rules);
}

export function laidTilesOf(placed: readonly Placement[], history: readonly Turn[], rules: Rules): LaidTiles {
  const last = placementsIn(history.map(({ move }) => move)).at(-1);
  const table = { tiles: rules.tiles, placed: [...placed], last };
  if (!last || rules.contact === 'all') return table;
  // Where one matching edge is enough, the stricter rule finds the edges that do not match.
  return { ...table, mismatches: faultsOf(last, verdictOn(last, placed, { ...rules, contact: 'all' })) };
}
