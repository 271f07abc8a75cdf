// The generalised sequential probability ratio test. One observation is a bot's share of the wins of one deal, so
// the test assumes nothing about how the rounds of a deal depend on each other.
import type { SprtOptions, SprtResult } from './types.js';

type Counts = Iterable<[share: number, deals: number]>;

/** A deal can always be lost or won from every seat, even if none has been yet. */
const UNSEEN: Counts = [
  [0, 0.001],
  [1, 0.001],
];
const BISECTIONS = 40;

export function sequentialTest(seen: Counts, { low, high, errorRate }: Required<SprtOptions>): SprtResult {
  const counts = [...seen, ...UNSEEN];
  const llr = logLikelihood(counts, high) - logLikelihood(counts, low);
  const bound = Math.log((1 - errorRate) / errorRate);
  return { verdict: llr >= bound ? 'accepted' : llr <= -bound ? 'rejected' : 'undecided', llr, bound };
}

/**
 * The log-likelihood of the likeliest distribution that has this mean, less a constant. That distribution divides
 * each observed frequency by `1 + tilt * (share - mean)`, for the one tilt that gives it the mean.
 */
function logLikelihood(counts: [number, number][], mean: number): number {
  const total = (term: (gap: number) => number): number =>
    counts.reduce((sum, [share, deals]) => sum + deals * term(share - mean), 0);
  let least = -1 / (1 - mean);
  let most = 1 / mean;
  let tilt = 0;
  for (let step = 0; step < BISECTIONS; step++) {
    if (total((gap) => gap / (1 + tilt * gap)) > 0) least = tilt;
    else most = tilt;
    tilt = (least + most) / 2;
  }
  return -total((gap) => Math.log1p(tilt * gap));
}
