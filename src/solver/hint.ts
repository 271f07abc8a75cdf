import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions, Hint, View } from '../types.js';
import { rankMoves } from './halving.js';
import { reasonFor } from './reason.js';
import { type HintOptions, readQuery } from './query.js';

/** The best move that the solver finds from what one seat knows, with the reason and each move's chances. */
export function hint(view: View, options: HintOptions = {}): Hint {
  return runSearch(hintSearch(view, options));
}

/** `hint`, without holding up the calling thread. */
export async function hintAsync(view: View, options: HintOptions & AsyncOptions = {}): Promise<Hint> {
  return runSearchAsync(hintSearch(view, options), options);
}

function hintSearch(view: View, options: HintOptions): Search<Hint> {
  const query = readQuery(view, options);
  return function* (lanes) {
    const candidates = yield* rankMoves(query, lanes);
    const move = { ...candidates[0]!.move };
    const playouts = candidates.reduce((sum, candidate) => sum + candidate.playouts, 0);
    return { move, reason: reasonFor(query.knowledge, move), playouts, candidates };
  };
}
