// Finds out, with the exact solvers, whether the moves made so far still lead to a solution.
import { formatMove } from '../notation/moves.js';
import type { Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { listSolutions } from '../wasm/puzzles.js';
import { after, type Problem, refusalOf } from './problem.js';
import { DEFAULT_NODES } from './solve.js';
import type { Step } from './step.js';

const TOO_HARD: Step = { code: 'too-hard' };
const NO_SOLUTION: Step = { code: 'no-solution' };

/** When all is well, the code is `search`, with a move of seat 0 that goes on to a solution. */
export function reviewMoves(start: Problem, played: Move[]): Steps<Step> {
  return start.kind === 'win' ? reviewLine(start, played) : reviewTiles(start, played);
}

function without(moves: Move[], move: Move): Move[] {
  return moves.filter((other) => formatMove(other) !== formatMove(move));
}

/** In `win`, all that follows the first wrong move goes back with it. */
function* reviewLine(problem: Problem, played: Move[]): Steps<Step> {
  for (let index = 0; ; index++) {
    const move = played[index];
    if (problem.turn) {
      if (!move) return { code: 'search' };
    } else {
      const { solutions, complete } = yield* listSolutions(problem, DEFAULT_NODES, Infinity);
      const winners = solutions.flat();
      if (!winners.length) return complete ? NO_SOLUTION : TOO_HARD;
      if (!move) return { code: 'search', move: winners[0] };
      if (without(winners, move).length === winners.length) {
        return complete ? { code: 'mistake', takeBack: played.slice(index) } : TOO_HARD;
      }
    }
    problem = after(problem, move);
  }
}

/** Elsewhere, a tile stays if some solution has it along with those that stayed before it. */
function* reviewTiles(problem: Problem, played: Move[]): Steps<Step> {
  const first = yield* listSolutions(problem, DEFAULT_NODES, 1);
  let [rest] = first.solutions;
  if (!rest) return first.complete ? NO_SOLUTION : TOO_HARD;

  const conflicts: Move[] = [];
  const takeBack: Move[] = [];
  for (const move of played) {
    const refusal = refusalOf(problem, move);
    const next = after(problem, move);
    let left: Move[] | undefined = refusal ? undefined : without(rest, move);
    if (left?.length === rest.length) {
      const { solutions, complete } = yield* listSolutions(next, DEFAULT_NODES, 1);
      [left] = solutions;
      if (!left && !complete) return TOO_HARD;
    }
    if (left) [problem, rest] = [next, left];
    else (refusal?.code === 'mismatch' ? conflicts : takeBack).push(move);
  }
  // A wrong contact is the easier fault to see, so it is named first.
  if (conflicts.length) return { code: 'conflict', takeBack: conflicts };
  return takeBack.length ? { code: 'mistake', takeBack } : { code: 'search', move: rest[0] };
}
