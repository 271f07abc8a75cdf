import { fail } from '../errors.js';
import { within } from '../input.js';
import { formatMove, readMove } from '../notation/moves.js';
import { runSearch, type Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { DEFAULT_NODES, listSolutions } from '../wasm/puzzles.js';
import { KINDS } from './kinds/index.js';
import { type PlayedMoves, playMoves } from './played.js';
import { readPuzzle } from './puzzle.js';
import type { Puzzle, PuzzleMoveVerdict } from './types.js';

/** Whether a next move of seat 0 leads to a solution and, if not, why. One that cannot be made throws its refusal. */
export function judgePuzzleMove(
  puzzle: Puzzle,
  played: (Move | string)[],
  move: Move | string,
): PuzzleMoveVerdict {
  const moves = playMoves(readPuzzle(puzzle), played);
  const { position } = moves;
  const asked = within('The move', () => {
    const read = readMove(move);
    if (position.turn && position.hands[0]) fail('not-your-turn', 'It is the turn of seat 1.');
    const refusal = KINDS[position.kind].refusalOf(position, read);
    return refusal ? fail(refusal.code, refusal.message) : read;
  });
  return runSearch(() => judgeMove(moves, asked));
}

export function* judgeMove({ position, conflicts }: PlayedMoves, move: Move): Steps<PuzzleMoveVerdict> {
  if (conflicts.length || position.turns < position.hands[0]!.length) return { code: 'no-solution' };
  const { hasOpponent, after, refute } = KINDS[position.kind];
  // Against an opponent, the solutions are the winning moves.
  const before = yield* listSolutions(position, DEFAULT_NODES, hasOpponent ? Infinity : 1);
  if (!before.solutions.length) return { code: before.complete ? 'no-solution' : 'too-hard' };
  if (before.solutions.flat().map(formatMove).includes(formatMove(move))) return { code: 'right' };
  const others = hasOpponent
    ? { ...before, solutions: [] }
    : yield* listSolutions(after(position, move), DEFAULT_NODES, 1);
  if (others.solutions.length) return { code: 'right' };
  return others.complete
    ? { code: 'wrong', refutation: yield* refute(position, move) }
    : { code: 'too-hard' };
}
