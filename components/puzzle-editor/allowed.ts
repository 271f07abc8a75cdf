import { formatCell } from '../../src/cells.js';
import { emptyProblem } from '../../src/puzzles/problem.js';
import { legalMovesIn } from '../../src/puzzles/standing.js';
import { placementsIn } from '../../src/puzzles/step.js';
import type { Cell, Placement } from '../../src/types.js';
import { turnsOn } from '../puzzle/grid.js';

/** Any tile may go on any free cell. It turns by itself where it fits, and elsewhere lies as the person turns it. */
export function allowedOn(grid: Cell[], board: Placement[], palette: string[]): Placement[] {
  const fitting = placementsIn(legalMovesIn({ ...emptyProblem('bridge'), board, hands: [palette.join('')] }));
  const keyOf = (series: string, cell: Cell): string => series + formatCell(cell);
  const decided = new Set([
    ...fitting.map((tile) => keyOf(tile.series, tile)),
    ...board.flatMap((tile) => palette.map((series) => keyOf(series, tile))),
  ]);
  const others = palette.flatMap((series) =>
    grid.flatMap((cell) => (decided.has(keyOf(series, cell)) ? [] : turnsOn(series, cell))),
  );
  return [...fitting, ...others];
}
