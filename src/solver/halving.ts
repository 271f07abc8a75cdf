// Sequential halving: every stage has an equal share of the budget, and drops the worse half of the moves.
import { seedWords } from '../random.js';
import type { Steps } from '../search/search.js';
import type { Candidate, Move } from '../types.js';
import { listCandidates, trialJobs } from '../wasm/solver.js';
import type { SolverQuery } from './query.js';

interface Tally {
  move: Move;
  playouts: number;
  wins: number;
  score: number;
}

/** What a point of score is worth, in wins: enough to settle near ties, too little to give a round away. */
const SCORE_WEIGHT = 0.0005;
/** Keeps the total score of a job within 32 bits, whatever the penalties. */
const MOST_DEALS_A_JOB = 30_000;
/** Against the clock, a job is short, so that the search can stop on time. */
const TIMED_PLAYOUTS_A_JOB = 500;

/** Returns the moves, best first. */
export function* rankMoves(query: SolverQuery, lanes: number): Steps<Candidate[]> {
  const { knowledge, seed, playouts, ms, randomPlayouts } = query;
  const start = performance.now();
  const job = trialJobs(knowledge, seedWords(seed), !randomPlayouts);
  // A tiny budget goes to the moves that look best, which are listed first.
  let alive = listCandidates(knowledge)
    .slice(0, playouts)
    .map((move): Tally => ({ move, playouts: 0, wins: 0, score: 0 }));
  const dropped: Tally[] = [];
  const stages = Math.max(1, Math.ceil(Math.log2(alive.length)));
  let spent = 0;
  let deal = 0;

  for (let stage = 0; stage < stages; stage++) {
    // 1. Share out what is left. Even the smallest budget tries each move once.
    const share = Math.floor((playouts - spent) / (stages - stage) / alive.length);
    const lastDeal = deal + Math.max(share, stage ? 0 : 1);
    const deadline = start + (ms * (stage + 1)) / stages;
    const dealsAJob = ms < Infinity ? Math.ceil(TIMED_PLAYOUTS_A_JOB / alive.length) : MOST_DEALS_A_JOB;
    const moves = alive.map(({ move }) => move);

    // 2. Play the survivors out on new deals. Sums of whole numbers do not depend on how they are split.
    while (deal < lastDeal && (!deal || performance.now() < deadline)) {
      const deals = Math.min(lastDeal - deal, dealsAJob * lanes);
      const parts = Math.min(lanes, deals);
      const edge = (part: number): number => deal + Math.floor((deals * part) / parts);
      const jobs = Array.from({ length: parts }, (_, part) => job(moves, edge(part), edge(part + 1)));
      spent += deals * alive.length;
      const progress = Math.min(1, Math.max(spent / playouts, (performance.now() - start) / ms));
      const answers = yield { jobs, progress };
      deal += deals;
      alive.forEach((tally, index) => {
        tally.playouts += deals;
        for (const answer of answers) {
          tally.wins += answer[2 * index]!;
          tally.score += answer[2 * index + 1]!;
        }
      });
    }

    // 3. Keep the better half. The survivors have all met the same deals, so their sums compare.
    alive = alive.sort((a, b) => b.wins - a.wins - SCORE_WEIGHT * (b.score - a.score));
    dropped.unshift(...alive.splice(Math.ceil(alive.length / 2)));
  }
  return [...alive, ...dropped].map(({ move, wins, playouts }) => ({
    move,
    winRate: wins / playouts,
    playouts,
  }));
}
