// The next step of a problem that has a solution, and the reason for it.
import { distance } from '../cells.js';
import type { Steps } from '../search/search.js';
import { isJoker, seriesIndex } from '../tiles.js';
import type { Cell, Move, Placement } from '../types.js';
import { findFillStep, weighMoves, WORKS } from '../wasm/puzzles.js';
import { listMoves } from '../wasm/referee.js';
import { after, type Problem } from './problem.js';
import { DEFAULT_NODES } from './solve.js';
import type { FailedTry, PuzzleReasonCode } from './types.js';

export interface Step {
  code: PuzzleReasonCode;
  move?: Move;
  takeBack?: Move[];
  cells?: Cell[];
  tries?: FailedTry[];
}

export function placementsIn(moves: readonly Move[]): Placement[] {
  return moves.filter((move) => move.kind === 'place');
}

/** Undefined when reasoning finds none: the problem is too deep, or has several solutions. */
export function* reasonedStep(problem: Problem): Steps<Step | undefined> {
  if (problem.kind === 'fill') {
    const step = yield* findFillStep(problem);
    return step?.code === 'only-tile' && isJokerBetween(problem, step.move)
      ? { ...step, code: 'joker-between' }
      : step;
  }

  const weighing = yield* weighMoves(problem, DEFAULT_NODES);
  if (!weighing) return undefined;
  const [best, ...asGood] = weighing.moves.filter(({ lifespan }) => lifespan === WORKS);
  const { move } = best!;
  const failure = problem.kind === 'win' ? 'refuted' : 'falls-short';
  const tries = weighing.moves
    .filter(({ lifespan }) => lifespan !== WORKS)
    .map(({ move, lifespan }): FailedTry => ({ move, code: failure, steps: lifespan, forced: [], cells: [] }))
    .sort((a, b) => b.steps - a.steps);
  const byElimination = asGood.length ? 'search' : tries.length ? 'trial' : undefined;
  return problem.kind === 'win'
    ? { move, tries, code: effectOf(problem, move, asGood.length + tries.length) ?? byElimination! }
    : { move, tries, code: byElimination ?? 'only-way', cells: weighing.group };
}

/** Whether a joker lies between standard tiles of different series. */
function isJokerBetween({ board, rules: { tiles } }: Problem, move: Placement): boolean {
  const isStandard = ({ series }: Placement): boolean => !isJoker(tiles[seriesIndex(tiles, series)]!);
  const around = board.filter((tile) => distance(tile, move) === 1 && isStandard(tile));
  return !isStandard(move) && around.some(({ series }) => series !== around[0]!.series);
}

/** What a winning move does that can be seen at once. */
function effectOf(problem: Problem, move: Move, otherMoves: number): PuzzleReasonCode | undefined {
  const next = after(problem, move);
  const playable = (position: Problem, turn: number): string[] =>
    placementsIn(listMoves({ ...position, turn })).map(({ series }) => series);
  if (!next.hands[0]) return 'goes-out';
  if (!otherMoves) return 'only-move';
  if (playable(problem, 1).length && !playable(next, 1).length) return 'blocks';
  const before = playable(problem, 0);
  return playable(next, 0).some((series) => !before.includes(series)) ? 'opens-place' : undefined;
}
