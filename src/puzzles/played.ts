// Where some moves leave a puzzle. It needs no search, so it holds for puzzles of any size.
import { fail } from '../errors.js';
import { readList, within } from '../input.js';
import { MAX_MOVES } from '../limits.js';
import { readMove } from '../notation/moves.js';
import type { Move } from '../types.js';
import type { Refused } from '../verdict.js';
import { listMoves } from '../wasm/referee.js';
import { KINDS } from './kinds/index.js';
import type { PuzzlePosition } from './position.js';

export interface PlayedMoves {
  played: Move[];
  /** What is left to do. */
  position: PuzzlePosition;
  /** The tiles that do not match one laid before them. */
  conflicts: { move: Move; refusal: Refused }[];
  solved: boolean;
}

/** Checks that the moves can be made in turn. With no opponent, a wrong contact is let through, to be shown. */
export function playMoves(position: PuzzlePosition, moves: unknown): PlayedMoves {
  const { hasOpponent, refusalOf, after, meetsGoal } = KINDS[position.kind];
  const conflicts: PlayedMoves['conflicts'] = [];
  const played = readList(moves, 'played', 0, MAX_MOVES, 'bad-option').map((item, index) =>
    within(`Move ${index + 1}`, () => {
      const move = readMove(item);
      const refusal = refusalOf(position, move);
      if (refusal?.code === 'mismatch' && !hasOpponent) conflicts.push({ move, refusal });
      else if (refusal) fail(refusal.code, refusal.message);
      position = after(position, move);
      return move;
    }),
  );
  const solved = !conflicts.length && !position.hands[0] && position.turns >= 0 && meetsGoal(position);
  return { played, position, conflicts, solved };
}

/** Empty once the round is over. Only someone with an opponent can pass. */
export function legalMovesIn(position: PuzzlePosition): Move[] {
  return listMoves(position).filter(({ kind }) => kind === 'place' || KINDS[position.kind].hasOpponent);
}
