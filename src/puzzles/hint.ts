import { placementsIn } from '../notation/moves.js';
import { runSearch, type Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { bestDefence } from './defence.js';
import { KINDS } from './kinds/index.js';
import { type PlayedMoves, playMoves } from './played.js';
import type { PuzzlePosition, Step } from './position.js';
import { readPuzzle } from './puzzle.js';
import { reviewMoves } from './review.js';
import type { Puzzle, PuzzleHint, PuzzleReasonCode } from './types.js';

const MESSAGES: Record<PuzzleReasonCode, string> = {
  'only-tile': 'Only one tile fits here.',
  'joker-between': 'These two series need a joker between them, and only one fits.',
  'only-place': 'This series has no other place to go.',
  'only-way': 'Any other tile beside this group leaves too few to join the rest.',
  'only-move': 'There is no other move.',
  'goes-out': 'The last tile fits.',
  blocks: 'This leaves the opponent nothing to lay.',
  'opens-place': 'This opens a place for a tile that has none.',
  trial: 'Each other try fails.',
  search: 'A search finds that this move leads to a solution.',
  defence: 'This is the opponent’s best defence.',
  conflict: 'An edge does not match.',
  mistake: 'This leads to no solution: take it back.',
  solved: 'The puzzle is solved.',
  'no-solution': 'This puzzle has no solution.',
  'too-hard': 'The search ran out of budget.',
};

/** The next step after some moves and why, or what to take back. In `win`, `played` has both seats' moves. */
export function puzzleHint(puzzle: Puzzle, played: (Move | string)[] = []): PuzzleHint {
  const start = readPuzzle(puzzle);
  const moves = playMoves(start, played);
  return runSearch(() => findHint(start, moves));
}

export function* findHint(start: PuzzlePosition, moves: PlayedMoves): Steps<PuzzleHint> {
  const { code, move, takeBack = [], tries = [], ...step } = yield* findStep(start, moves);
  const cells = step.cells ?? placementsIn(move ? [move] : takeBack).map(({ q, r }) => ({ q, r }));
  return { ...(move && { move }), takeBack, reason: { code, message: MESSAGES[code], cells }, tries };
}

function* findStep(start: PuzzlePosition, { played, position, solved }: PlayedMoves): Steps<Step> {
  if (solved) return { code: 'solved' };
  const review = yield* reviewMoves(start, played);
  if (review.code !== 'search') return review;
  if (position.turn) return { code: 'defence', move: yield* bestDefence(position) };
  return (yield* KINDS[start.kind].reasonedStep(position)) ?? review;
}
