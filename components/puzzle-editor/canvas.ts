import { formatCell, ORIGIN } from '../../src/cells.js';
import { parseBoard } from '../../src/notation/board.js';
import { parseCells } from '../../src/notation/moves.js';
import { emptyProblem } from '../../src/puzzles/problem.js';
import { legalMovesIn } from '../../src/puzzles/standing.js';
import { placementsIn } from '../../src/puzzles/step.js';
import { DEFAULT_TILES } from '../../src/rules.js';
import type { Cell, Placement } from '../../src/types.js';
import { gridOver, turnsOn } from '../puzzle/grid.js';
import type { Draft } from './draft.js';

/** What the table shows of a drawing. */
export interface Canvas {
  placed: Placement[];
  holes: Cell[];
  /** Every cell that can be picked, free or not. */
  cells: Cell[];
  allowed: Placement[];
}

export const PALETTE: string[] = DEFAULT_TILES.map(({ series }) => series);

/** The grid starts seven cells across, and grows with the drawing. */
export function canvasOf(draft: Draft): Canvas {
  const placed = parseBoard(draft.board);
  const holes = draft.kind === 'fill' ? parseCells(draft.cells) : [];
  const grid = gridOver([...gridOver([ORIGIN], 2), ...placed, ...holes], 1);
  return { placed, holes, cells: [...grid, ...placed, ...holes], allowed: allowedOn(grid, placed) };
}

/** Any tile may go on any free cell. It turns by itself where it fits, and elsewhere lies as the person turns it. */
function allowedOn(grid: Cell[], board: Placement[]): Placement[] {
  const fitting = placementsIn(legalMovesIn({ ...emptyProblem('bridge'), board, hands: [PALETTE.join('')] }));
  const keyOf = (series: string, cell: Cell): string => series + formatCell(cell);
  const decided = new Set([
    ...fitting.map((tile) => keyOf(tile.series, tile)),
    ...board.flatMap((tile) => PALETTE.map((series) => keyOf(series, tile))),
  ]);
  const others = PALETTE.flatMap((series) =>
    grid.flatMap((cell) => (decided.has(keyOf(series, cell)) ? [] : turnsOn(series, cell))),
  );
  return [...fitting, ...others];
}
