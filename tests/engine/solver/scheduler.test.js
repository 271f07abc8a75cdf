// The order of turns, on a clock that only the jobs move: each slice takes one millisecond.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';

let now, instances, finished, scheduler;

beforeEach(async () => {
  vi.resetModules();
  scheduler = await import('../../../src/search/scheduler.js');
  [now, instances, finished] = [0, 0, []];
  vi.stubGlobal('performance', { now: () => now });
});
afterEach(() => vi.unstubAllGlobals());

/** Its input is a number of slices, which it counts down in its memory. */
function instantiate() {
  instances++;
  const words = new Int32Array(1);
  const zero = () => 0;
  const resume = () => (now++, --words[0]);
  return { exports: { memory: words, openInput: zero, outputAddress: zero, outputLength: zero, resume } };
}

function add(label, slices) {
  const onAnswer = () => finished.push(label);
  const onError = expect.unreachable;
  scheduler.schedule({
    name: 'count',
    instantiate,
    entry: 'resume',
    input: [slices],
    onTurn() {},
    onAnswer,
    onError,
  });
}

function runUntil(isOver) {
  const start = now;
  while (!isOver()) scheduler.takeTurn(now + 5);
  return now - start;
}

it.each([1, 7, 50])('a short job has most of the turns beside %i long ones', (count) => {
  for (let job = 0; job < count; job++) add('long', 1e6);
  runUntil(() => now > 5000);
  add('short', 50);
  expect(runUntil(() => finished.length)).toBeLessThanOrEqual(75);
  expect(instances).toBeLessThanOrEqual(8);
});

it.each([0, 300, 1000])('a short job keeps its instance when 32 long ones began only %i ms before', (ms) => {
  for (let job = 0; job < 32; job++) add('long', 1e6);
  runUntil(() => now >= ms);
  add('short', 50);
  // At worst, each of the others has as much time as the short one needs.
  expect(runUntil(() => finished.length)).toBeLessThanOrEqual(33 * 50);
});

it('a stream of short jobs does not starve a long one', () => {
  add('long', 500);
  while (!finished.includes('long') && now < 5000) {
    if (scheduler.runs.length < 2) add('short', 10);
    scheduler.takeTurn(now + 5);
  }
  expect(finished).toContain('long');
});

it('a burst of short jobs wastes no work, and needs few instances', () => {
  for (let job = 0; job < 200; job++) add(job, 15);
  expect(runUntil(() => finished.length === 200)).toBe(200 * 15);
  expect(instances).toBeLessThanOrEqual(3);
});

it.each([30, 100, 1000, 5000])(
  'more jobs of %i slices than instances all end, with little work done twice',
  (slices) => {
    for (let job = 0; job < 40; job++) add(job, slices);
    const time = runUntil(() => !scheduler.runs.length);
    expect(new Set(finished).size).toBe(40);
    expect(time).toBeLessThan(1.5 * 40 * slices);
  },
);
