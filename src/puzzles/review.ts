// Finds out, with the exact solvers, whether the moves made so far still lead to a solution.
import { formatMove } from '../notation/moves.js';
import type { Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { DEFAULT_NODES, listSolutions } from '../wasm/puzzles.js';
import { KINDS } from './kinds/index.js';
import type { PuzzlePosition, Step } from './position.js';

const TOO_HARD: Step = { code: 'too-hard' };
const NO_SOLUTION: Step = { code: 'no-solution' };

/** When all is well, the code is `search`, with a move of seat 0 that goes on to a solution. */
export function reviewMoves(start: PuzzlePosition, played: Move[]): Steps<Step> {
  return KINDS[start.kind].hasOpponent ? reviewLine(start, played) : reviewTiles(start, played);
}

function without(moves: Move[], move: Move): Move[] {
  return moves.filter((other) => formatMove(other) !== formatMove(move));
}

/** Against an opponent, all that follows the first wrong move goes back with it. */
function* reviewLine(position: PuzzlePosition, played: Move[]): Steps<Step> {
  for (let index = 0; ; index++) {
    const move = played[index];
    if (position.turn) {
      if (!move) return { code: 'search' };
    } else {
      const { solutions, complete } = yield* listSolutions(position, DEFAULT_NODES, Infinity);
      const winners = solutions.flat();
      if (!winners.length) return complete ? NO_SOLUTION : TOO_HARD;
      if (!move) return { code: 'search', move: winners[0] };
      if (without(winners, move).length === winners.length) {
        return complete ? { code: 'mistake', takeBack: played.slice(index) } : TOO_HARD;
      }
    }
    position = KINDS[position.kind].after(position, move);
  }
}

/** Elsewhere, a tile stays if some solution has it along with those that stayed before it. */
function* reviewTiles(position: PuzzlePosition, played: Move[]): Steps<Step> {
  const first = yield* listSolutions(position, DEFAULT_NODES, 1);
  let [rest] = first.solutions;
  if (!rest) return first.complete ? NO_SOLUTION : TOO_HARD;

  const { refusalOf, after } = KINDS[position.kind];
  const conflicts: Move[] = [];
  const takeBack: Move[] = [];
  for (const move of played) {
    const refusal = refusalOf(position, move);
    const next = after(position, move);
    let left: Move[] | undefined = refusal ? undefined : without(rest, move);
    if (left?.length === rest.length) {
      const { solutions, complete } = yield* listSolutions(next, DEFAULT_NODES, 1);
      [left] = solutions;
      if (!left && !complete) return TOO_HARD;
    }
    if (left) [position, rest] = [next, left];
    else (refusal?.code === 'mismatch' ? conflicts : takeBack).push(move);
  }
  // A wrong contact is the easier fault to see, so it is named first.
  if (conflicts.length) return { code: 'conflict', takeBack: conflicts };
  return takeBack.length ? { code: 'mistake', takeBack } : { code: 'search', move: rest[0] };
}
