import { distance, formatCell, sameCell } from '../../cells.js';
import { fail } from '../../errors.js';
import { MAX_RADIUS } from '../../limits.js';
import { formatCells, parseCells, placementsIn } from '../../notation/moves.js';
import { isJoker } from '../../tiles.js';
import type { Cell, Placement } from '../../types.js';
import { findFillStep } from '../../wasm/puzzles.js';
import { listMoves } from '../../wasm/referee.js';
import { FILL_LEVELS } from '../levels.js';
import { failedTryOf, refuteFill } from '../lines/fill.js';
import { afterLayingAlone, type PuzzlePosition, refusalAlone } from '../position.js';
import type { KindRules } from './rules.js';

/** Put the hand on the listed cells, one tile on each. */
export const fill: KindRules = {
  hasOpponent: false,
  hasCells: true,
  joinsGroups: false,
  levels: FILL_LEVELS,
  readGoal: ({ cells }, board, { length }) => ({ cells: readCells(cells, board, length), turns: length }),
  writeFields: ({ cells, hands }) => ({ cells: formatCells(cells), hand: hands[0] }),
  refusalOf(position, move) {
    if (move.kind === 'place' && !position.cells.some((cell) => sameCell(cell, move))) {
      const message = `${formatCell(move)} is not a cell that is left to fill.`;
      return { ok: false, code: 'occupied', message, edges: [] };
    }
    const refusal = refusalAlone(position, move);
    return refusal?.code === 'no-contact' || refusal?.code === 'opening-cell' ? undefined : refusal;
  },
  after: afterLayingAlone,
  meetsGoal: () => true,
  *reasonedStep(position) {
    const step = yield* findFillStep(position);
    if (!step) return undefined;
    const isBetween = step.code === 'only-tile' && isJokerBetween(position, step.move);
    const tries = step.tries.map((failed) => failedTryOf(position, failed));
    return { ...step, code: isBetween ? 'joker-between' : step.code, tries };
  },
  refute: refuteFill,
};

function readCells(text: unknown, board: Placement[], handSize: number): Cell[] {
  const cells = parseCells(text as string);
  if (cells.length !== handSize) {
    fail('bad-puzzle', `The hand must have a tile for each cell: it has ${handSize} for ${cells.length}.`);
  }
  const taken = new Set(board.map(formatCell));
  for (const cell of cells) {
    const name = formatCell(cell);
    if (distance(cell) > MAX_RADIUS)
      fail('out-of-range', `${name} is more than ${MAX_RADIUS} steps from 0,0.`);
    if (taken.has(name)) fail('bad-puzzle', `The cell ${name} is listed twice, or already has a tile.`);
    taken.add(name);
  }
  return cells;
}

/** Whether a joker lies between standard tiles of different series, which no standard tile of the set could join. */
function isJokerBetween(position: PuzzlePosition, move: Placement): boolean {
  const standards = position.rules.tiles.filter((tile) => !isJoker(tile)).map(({ series }) => series);
  const around = position.board.filter(
    (tile) => distance(tile, move) === 1 && standards.includes(tile.series),
  );
  if (standards.includes(move.series) || around.every(({ series }) => series === around[0]!.series))
    return false;
  const places = placementsIn(listMoves({ ...position, board: around, hands: [standards.join('')] }));
  return !places.some((place) => sameCell(place, move));
}
