// Sequential halving: every stage has an equal share of the budget, and drops the worse half of the moves.
import type { Steps } from '../search/search.js';
import { COUNT, FORECAST_UNIT, listCandidates } from '../wasm/solver.js';
import type { SolverQuery } from './query.js';
import { averageOf, compare, playoutsOf, type Tally } from './tally.js';
import { Trials } from './trials.js';

/** What a point of score is worth, in wins: enough to settle near ties, too little to give a round away. */
const SCORE_WEIGHT = 0.0005;
/** With this many playouts, their results count as much as the network's forecasts. With more, they count more. */
const FORECAST_PLAYOUTS = 300;
/** A move is dropped once it is this many standard errors from being clearly better than the leader. */
const SETTLED = 2;
/** A clear lead is this divided by the square root of the budget: a quarter of a percent at 10,000 playouts. */
const TOLERANCE = 0.25;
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
    .map(({ move, outcome }): Tally => ({ move, outcome: randomPlayouts ? 0 : outcome, samples: [] }));
  const tolerance = TOLERANCE / Math.sqrt(playouts);
  const dropped: Tally[] = [];

  do {
    yield* trials.stage(alive, 1 / Math.max(1, Math.ceil(Math.log2(alive.length))));
    const ranked = alive.sort((a, b) => worthOf(b) - worthOf(a));
    const leader = ranked[0]!;
    const mayWin = (tally: Tally): boolean =>
      worthOf(leader) - worthOf(tally) + tolerance < SETTLED * compare(leader, tally).error;
    alive = ranked.filter((tally, rank) => !rank || (rank < ranked.length / 2 && mayWin(tally)));
    dropped.unshift(...ranked.filter((tally) => !alive.includes(tally)));
  } while (alive.length > 1);
  return [...alive, ...dropped];
}

/** A forced win comes before anything else. */
function worthOf(tally: Tally): number {
  const trust = FORECAST_PLAYOUTS / (FORECAST_PLAYOUTS + playoutsOf(tally));
  const chance = (1 - trust) * averageOf(tally) + (trust * averageOf(tally, COUNT.forecast)) / FORECAST_UNIT;
  return Math.max(0, tally.outcome) + chance - SCORE_WEIGHT * averageOf(tally, COUNT.score);
}
