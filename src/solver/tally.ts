// What the playouts of a move have shown, and how far that can be trusted.
import { COUNT, type ListedMove } from '../wasm/solver.js';

/** The counts of some playouts of one move. */
export interface Sample {
  playouts: number;
  counts: number[];
}

export interface Tally extends ListedMove {
  /** By stage, with a gap where it took no part. The moves of a stage all meet the same deals. */
  samples: Sample[];
}

/** One count of two moves, as averages over the deals that both have met. */
export interface Comparison {
  own: number;
  rival: number;
  /** `own` less `rival`. */
  gap: number;
  /** The standard error of the gap, where the count is of something that happens or does not. */
  error: number;
}

/** The standard errors within which a result falls 95 times in 100. */
const Z_95 = 1.96;
/** Meeting the same deals leaves about this share of the variance of a gap between two win rates. */
const PAIRED_VARIANCE = 0.7;

export function playoutsOf({ samples }: Pick<Tally, 'samples'>): number {
  return samples.reduce((sum, { playouts }) => sum + playouts, 0);
}

export function averageOf(tally: Pick<Tally, 'samples'>, count: number = COUNT.wins): number {
  return tally.samples.reduce((sum, { counts }) => sum + counts[count]!, 0) / (playoutsOf(tally) || 1);
}

/** With two more wins and two more losses, so that a few playouts that all agree do not look certain. */
function varianceOf(rate: number, playouts: number): number {
  const adjusted = (rate * playouts + 2) / (playouts + 4);
  return (adjusted * (1 - adjusted)) / (playouts || 1);
}

export function marginOf(tally: Tally): number {
  return tally.outcome > 0 ? 0 : Z_95 * Math.sqrt(varianceOf(averageOf(tally), playoutsOf(tally)));
}

export function compare(tally: Tally, other: Tally, count: number = COUNT.wins): Comparison {
  const shared = (one: Tally, two: Tally): Pick<Tally, 'samples'> => ({
    samples: one.samples.filter((_, stage) => two.samples[stage]),
  });
  const playouts = playoutsOf(shared(tally, other));
  const own = averageOf(shared(tally, other), count);
  const rival = averageOf(shared(other, tally), count);
  const variance = varianceOf(own, playouts) + varianceOf(rival, playouts);
  return { own, rival, gap: own - rival, error: Math.sqrt(PAIRED_VARIANCE * variance) };
}
