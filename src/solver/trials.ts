// Plays moves out in stages, within a budget of playouts and of time.
import { seedWords } from '../random.js';
import type { Steps } from '../search/search.js';
import { COUNTS, trialJobs } from '../wasm/solver.js';
import type { SolverQuery } from './query.js';
import type { Sample, Tally } from './tally.js';

/** Keeps the total score of a job within 32 bits, whatever the penalties. */
const MOST_DEALS_A_JOB = 30_000;
/** Against the clock, a job is short, so that the search can stop on time. */
const TIMED_PLAYOUTS_A_JOB = 500;

export class Trials {
  readonly #query: SolverQuery;
  readonly #lanes: number;
  readonly #job: ReturnType<typeof trialJobs>;
  readonly #start = performance.now();
  #spent = 0;
  #deal = 0;
  #stage = 0;

  constructor(query: SolverQuery, lanes: number) {
    const { knowledge, opponents, seed, randomPlayouts } = query;
    this.#query = query;
    this.#lanes = lanes;
    this.#job = trialJobs(knowledge, opponents, seedWords(seed), randomPlayouts ? 'careless' : 'usual');
  }

  /** Plays some moves out on new deals, with a share of what is left. The first stage tries each at least once. */
  *stage(tallies: Tally[], share: number): Steps<void> {
    const { playouts, ms } = this.#query;
    const stage = this.#stage++;
    const lastDeal = Math.max(
      1,
      this.#deal + Math.floor(((playouts - this.#spent) * share) / tallies.length),
    );
    const deadline = this.#elapsed * (1 - share) + ms * share;
    const dealsAJob = ms < Infinity ? Math.ceil(TIMED_PLAYOUTS_A_JOB / tallies.length) : MOST_DEALS_A_JOB;

    while (this.#deal < lastDeal && (!this.#deal || this.#elapsed < deadline)) {
      // Sums of whole numbers do not depend on how the deals are split.
      const deals = Math.min(lastDeal - this.#deal, dealsAJob * this.#lanes);
      const parts = Math.min(this.#lanes, deals);
      const edge = (part: number): number => this.#deal + Math.floor((deals * part) / parts);
      const jobs = Array.from({ length: parts }, (_, part) => this.#job(tallies, edge(part), edge(part + 1)));
      this.#spent += deals * tallies.length;
      const answers = yield {
        jobs,
        progress: Math.min(1, Math.max(this.#spent / playouts, this.#elapsed / ms)),
      };
      this.#deal += deals;
      tallies.forEach(({ samples }, index) => {
        const sample: Sample = (samples[stage] ??= { playouts: 0, counts: Array<number>(COUNTS).fill(0) });
        sample.playouts += deals;
        for (const answer of answers)
          for (let count = 0; count < COUNTS; count++)
            sample.counts[count]! += answer[index * COUNTS + count]!;
      });
    }
  }

  get #elapsed(): number {
    return performance.now() - this.#start;
  }
}
