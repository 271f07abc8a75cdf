// Sequential halving: every stage has an equal share of the budget, and drops the worse half of the moves.
import type { Steps } from '../search/search.js';
import { COUNT, listCandidates } from '../wasm/solver.js';
import type { SolverQuery } from './query.js';
import { averageOf, compare, playoutsOf, type Tally } from './tally.js';
import { Trials } from './trials.js';

export const T = { rating: 0.04, z: 2, tol: 0.25, clamp: 400 };
/** What a point of score is worth, in wins: enough to settle near ties, too little to give a round away. */
const SCORE_WEIGHT = 0.0005;
/** Only a very odd tile set has more moves. Their counts must fit in one answer. */
const MOST_CANDIDATES = 500;

/** Returns the moves, best first. It stops as soon as the choice is settled. */
export function* rankMoves(
  query: SolverQuery,
  lanes: number,
  trials = new Trials(query, lanes),
): Steps<Tally[]> {
  const { knowledge, opponents, playouts, randomPlayouts } = query;
  // A tiny budget goes to the moves that look best, which are listed first.
  let alive = listCandidates(knowledge, opponents)
    .slice(0, Math.min(playouts, MOST_CANDIDATES))
    .map((listed): Tally => ({ ...listed, ...(randomPlayouts && { rating: 0, outcome: 0 }), samples: [] }));
  const favourite = alive[0]!.rating;
  const tolerance = T.tol / Math.sqrt(playouts);
  const dropped: Tally[] = [];

  do {
    yield* trials.stage(alive, 1 / Math.max(1, Math.ceil(Math.log2(alive.length))));
    // The policy's opinion counts for a few wins. It counts for nothing once the round is as good as decided.
    const chance = Math.max(...alive.map((tally) => averageOf(tally)));
    const trust = T.rating * 4 * chance * (1 - chance);
    const worth = (tally: Tally): number =>
      Math.max(0, tally.outcome) +
      averageOf(tally) -
      SCORE_WEIGHT * averageOf(tally, COUNT.score) +
      (trust * Math.max(-T.clamp, tally.rating - favourite)) / playoutsOf(tally);
    const ranked = alive.sort((a, b) => worth(b) - worth(a));
    const leader = ranked[0]!;
    const mayWin = (tally: Tally): boolean =>
      worth(leader) - worth(tally) + tolerance < T.z * compare(leader, tally).error;
    alive = ranked.filter((tally, rank) => !rank || (rank < ranked.length / 2 && mayWin(tally)));
    dropped.unshift(...ranked.filter((tally) => !alive.includes(tally)));
  } while (alive.length > 1);
  return [...alive, ...dropped];
}
