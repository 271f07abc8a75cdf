// How seat 1 plays in a `win`.
import type { Steps } from '../search/search.js';
import type { Move } from '../types.js';
import { DEFAULT_NODES, weighMoves, WORKS } from '../wasm/puzzles.js';
import { listMoves, resultOf } from '../wasm/referee.js';
import { KINDS } from './kinds/index.js';
import type { PuzzlePosition } from './position.js';

/** More than any lifespan, so that one winning move outweighs all the failing ones. */
const WINNING = 100;

/** The reply that refutes soonest or, if none refutes, the one that leaves the fewest winning moves. */
export function* bestDefence(position: PuzzlePosition): Steps<Move> {
  const replies = listMoves(position);
  let best = { move: replies[0]!, hope: Infinity };
  for (const move of replies) {
    const next = KINDS[position.kind].after(position, move);
    if (resultOf(next)) return move;
    const hope = yield* hopeOf(next, Math.floor(DEFAULT_NODES / replies.length));
    if (hope < best.hope) best = { move, hope };
  }
  return best.move;
}

function* hopeOf(position: PuzzlePosition, nodes: number): Steps<number> {
  const lifespans = (yield* weighMoves(position, nodes))?.moves.map(({ lifespan }) => lifespan);
  // A reply that is too deep to judge may still refute.
  if (!lifespans) return WINNING;
  return lifespans.filter((lifespan) => lifespan === WORKS).length * WINNING + Math.max(...lifespans);
}
