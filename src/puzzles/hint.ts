import { placementsIn } from '../notation/moves.js';
import { runSearch, type Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { bestDefence } from './defence.js';
import { KINDS } from './kinds/index.js';
import { type PlayedMoves, playMoves } from './played.js';
import type { PuzzlePosition, Step } from './position.js';
import { readPuzzle } from './puzzle.js';
import { reviewMoves } from './review.js';
import type { Puzzle, PuzzleHint, PuzzleReasonCode, Refutation } from './types.js';

export interface Mistake {
  /** The position that the refutation starts from. */
  from: PuzzlePosition;
  takeBack: Move[];
  refutation: Refutation;
}

const MESSAGES: Record<PuzzleReasonCode, string> = {
  'only-tile': 'Only one tile fits here.',
  'joker-between': 'These two series need a joker between them, and only one fits.',
  'only-place': 'This series has no other place to go.',
  'only-way': 'Any other tile beside this group leaves too few to join the rest.',
  'only-move': 'There is no other move.',
  'goes-out': 'The last tile fits.',
  blocks: 'This leaves the opponent nothing to lay.',
  'opens-place': 'This opens a place for a tile that has none.',
  'last-place': 'This series has one place, and the opponent could close it.',
  'enough-places': 'The last tile then has places that the opponent cannot all close.',
  'every-reply': 'Each reply to this move has a winning answer.',
  'all-needed': 'Each other try beside this group fails, and the tiles that remain are all needed.',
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
  const { code, move, takeBack = [], tries = [], cells: seen, ...evidence } = yield* findStep(start, moves);
  const cells = seen ?? placementsIn(move ? [move] : takeBack).map(({ q, r }) => ({ q, r }));
  return {
    ...(move && { move }),
    takeBack,
    reason: { code, message: MESSAGES[code], cells },
    tries,
    ...evidence,
  };
}

function* findStep(start: PuzzlePosition, { played, position, solved }: PlayedMoves): Steps<Step> {
  if (solved) return { code: 'solved' };
  const review = yield* reviewMoves(start, played);
  if (review.code === 'mistake')
    return { ...review, ...(yield* refuteMistake(start, played, review.takeBack!)) };
  if (review.code !== 'search') return review;
  if (position.turn) return { code: 'defence', move: yield* bestDefence(position) };
  return (yield* KINDS[start.kind].reasonedStep(position)) ?? review;
}

/** The moves that lead to no solution and how they fail, without the search for a next step that a hint makes. */
export function* findMistake(start: PuzzlePosition, played: Move[]): Steps<Mistake | undefined> {
  const { code, takeBack } = yield* reviewMoves(start, played);
  const refutation = code === 'mistake' && (yield* refuteMistake(start, played, takeBack!)).refutation;
  return refutation
    ? { from: positionWithout(start, played, takeBack!), takeBack: takeBack!, refutation }
    : undefined;
}

/** A tile that stays may have been laid later, against the wrong one. Their contact then shows the mistake. */
function* refuteMistake(
  start: PuzzlePosition,
  played: Move[],
  takeBack: Move[],
): Steps<Pick<Step, 'refutation'>> {
  const { refusalOf, refute } = KINDS[start.kind];
  const position = positionWithout(start, played, takeBack);
  const move = takeBack.find((each) => !refusalOf(position, each));
  return move ? { refutation: yield* refute(position, move, takeBack.slice(1)) } : {};
}

/** What is left once some of the played moves have gone back. They are told by identity, as a pass can come twice. */
export function positionWithout(start: PuzzlePosition, played: Move[], takeBack: Move[]): PuzzlePosition {
  return played.filter((move) => !takeBack.includes(move)).reduce(KINDS[start.kind].after, start);
}
