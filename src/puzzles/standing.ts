// Where some moves leave a puzzle. It needs no search, so it holds for puzzles of any size.
import { fail } from '../errors.js';
import { readList, within } from '../input.js';
import { MAX_MOVES } from '../limits.js';
import { readMove } from '../notation/moves.js';
import { runSearch } from '../search/search.js';
import type { Move } from '../types.js';
import type { Refused } from '../verdict.js';
import { listSolutions } from '../wasm/puzzles.js';
import { listMoves } from '../wasm/referee.js';
import { after, type Problem, refusalOf } from './problem.js';

export interface Standing {
  played: Move[];
  /** What is left to do. */
  problem: Problem;
  /** The tiles that do not match one laid before them. */
  conflicts: { move: Move; refusal: Refused }[];
  solved: boolean;
}

/** Checks that the moves can be made in turn. Outside `win`, a wrong contact is let through, to be shown. */
export function readStanding(problem: Problem, moves: unknown): Standing {
  const conflicts: Standing['conflicts'] = [];
  const played = readList(moves, 'played', 0, MAX_MOVES, 'bad-option').map((item, index) =>
    within(`Move ${index + 1}`, () => {
      const move = readMove(item);
      const refusal = refusalOf(problem, move);
      if (refusal?.code === 'mismatch' && problem.kind !== 'win') conflicts.push({ move, refusal });
      else if (refusal) fail(refusal.code, refusal.message);
      problem = after(problem, move);
      return move;
    }),
  );
  return { played, problem, conflicts, solved: !conflicts.length && isDone(problem) };
}

/** Empty once the round is over. Only `win` has a pass. */
export function legalMovesIn(problem: Problem): Move[] {
  return listMoves(problem).filter(({ kind }) => kind === 'place' || problem.kind === 'win');
}

function isDone(problem: Problem): boolean {
  if (problem.hands[0] || problem.turns < 0) return false;
  return problem.kind !== 'bridge' || runSearch(() => listSolutions(problem, 1, 1)).solutions.length > 0;
}
