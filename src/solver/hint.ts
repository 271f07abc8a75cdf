import { whenReady } from '../ready.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search, type Steps } from '../search/search.js';
import type { AsyncOptions, Hint, View } from '../types.js';
import { rankMoves } from './halving.js';
import { type HintOptions, readQuery, type SolverQuery } from './query.js';
import { candidatesOf } from './reason.js';
import { averageOf, type Tally } from './tally.js';
import { Trials } from './trials.js';

/** People look at the first few moves, so what the choice leaves of the budget goes to their chances. */
const LEADERS = 3;

/** The best move that the solver finds from what one seat knows, with each move's reason and chances. */
export function hint(view: View, options: HintOptions = {}): Hint {
  return runSearch(hintSearch(view, options));
}

/** `hint`, without holding up the calling thread. */
export async function hintAsync(view: View, options: HintOptions & AsyncOptions = {}): Promise<Hint> {
  return whenReady(() => runSearchAsync(hintSearch(view, options), options));
}

function hintSearch(view: View, options: HintOptions): Search<Hint> {
  const query = readQuery(view, options);
  return function* (lanes) {
    const candidates = candidatesOf(query, yield* weighMoves(query, lanes));
    const { move, reason } = candidates[0]!;
    const playouts = candidates.reduce((sum, candidate) => sum + candidate.playouts, 0);
    return { move: { ...move }, reason, playouts, candidates };
  };
}

/** The moves, best first. The first is the expert's choice. */
export function* weighMoves(query: SolverQuery, lanes: number): Steps<Tally[]> {
  const trials = new Trials(query, lanes);
  const ranked = yield* rankMoves(query, lanes, trials);
  yield* trials.stage(ranked.slice(0, LEADERS), 1);
  const runnersUp = ranked.slice(1, LEADERS).sort((a, b) => averageOf(b) - averageOf(a));
  return [ranked[0]!, ...runnersUp, ...ranked.slice(LEADERS)];
}
