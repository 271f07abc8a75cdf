// Seeded simulations of matches whose true win rate is known.
// @module-tag slow
import { expect, it } from 'vitest';
import { Sample } from '../../../src/arena/sample.js';
import { sequentialTest } from '../../../src/arena/sprt.js';
import { seededRandom } from '../../../src/random.js';

const MATCHES = 1000;
const GRAIN = 1_000_000;

/** A bot's share of the two rounds of a deal. With the chance `split`, the deal decides and each bot wins one. */
function dealShare(random, winRate, split) {
  if (random(GRAIN) < split * GRAIN) return 0.5;
  return Number(random(GRAIN) < (0.5 + (winRate - 0.5) / (1 - split)) * GRAIN);
}

it.each([
  { low: 0.5, high: 0.6, errorRate: 0.05, split: 0.7 },
  { low: 0.5, high: 0.6, errorRate: 0.05, split: 0 },
  { low: 0.7, high: 0.78, errorRate: 0.1, split: 0.4 },
])('the sequential test errs about as often as it says: %j', ({ split, ...sprt }) => {
  const random = seededRandom('sprt');
  for (const [winRate, wrong] of [
    [sprt.low, 'accepted'],
    [sprt.high, 'rejected'],
  ]) {
    let errors = 0;
    for (let match = 0; match < MATCHES; match++) {
      const sample = new Sample();
      let verdict = 'undecided';
      while (verdict === 'undecided') {
        sample.add(dealShare(random, winRate, split));
        ({ verdict } = sequentialTest(sample.counts, sprt));
      }
      if (verdict === wrong) errors++;
    }
    const noise = 2 * Math.sqrt((sprt.errorRate * (1 - sprt.errorRate)) / MATCHES);
    expect(errors / MATCHES).toBeLessThan(sprt.errorRate + noise);
    expect(errors / MATCHES).toBeGreaterThan(sprt.errorRate / 3);
  }
});

it.each([20, 200])('the margin over %i deals holds the true win rate 19 times in 20', (deals) => {
  const random = seededRandom('margin');
  let held = 0;
  for (let match = 0; match < 4 * MATCHES; match++) {
    const sample = new Sample();
    while (sample.size < deals) sample.add(dealShare(random, 0.55, 0.6));
    if (Math.abs(sample.mean - 0.55) <= sample.margin) held++;
  }
  expect(Math.abs(held / (4 * MATCHES) - 0.95)).toBeLessThan(0.015);
});
