// How seat 1 plays in a `win`.
import type { Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { DEFAULT_NODES, weighMoves, WORKS } from '../wasm/puzzles.js';
import { listMoves, resultOf } from '../wasm/referee.js';
import { afterTurn, placementsOf, type PuzzlePosition } from './position.js';

/** More than any lifespan, so that one winning move outweighs all the failing ones. */
const WINNING = 100;

/**
 * The reply that refutes soonest or, if none refutes, the one that leaves the fewest winning moves. Among equals, it
 * leaves seat 0 the least to lay.
 */
export function* bestDefence(position: PuzzlePosition): Steps<Move> {
  const replies = listMoves(position).map((move) => {
    const next = afterTurn(position, move);
    return { move, next, left: placementsOf(next, 0).length };
  });
  replies.sort((a, b) => a.left - b.left);
  let best = { move: replies[0]!.move, outlook: Infinity };
  for (const { move, next } of replies) {
    if (replies.length === 1 || resultOf(next)) return move;
    const outlook = yield* outlookOf(next, Math.floor(DEFAULT_NODES / replies.length));
    if (outlook < best.outlook) best = { move, outlook };
    if (!outlook) break;
  }
  return best.move;
}

/** How good a position is for seat 0. It is 0 if every move fails at once. */
function* outlookOf(position: PuzzlePosition, nodes: number): Steps<number> {
  const lifespans = (yield* weighMoves(position, nodes))?.moves.map(({ lifespan }) => lifespan);
  // A reply that is too deep to judge may still refute.
  if (!lifespans) return WINNING;
  return lifespans.filter((lifespan) => lifespan === WORKS).length * WINNING + Math.max(...lifespans);
}
