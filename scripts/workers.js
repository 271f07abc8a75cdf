import { availableParallelism } from 'node:os';

/** A test in a browser spends over half its time waiting for frames and pauses, so one core carries two. */
const FILES_A_CORE = 2;
/** Each file may have a browser of its own, and memory does not grow with the cores. */
const MOST_FILES = 8;

/** How many test files run at once: `TEST_WORKERS`, or else a number that keeps this machine's cores busy. */
export function testWorkers() {
  const chosen = process.env.TEST_WORKERS;
  if (!chosen) return Math.min(FILES_A_CORE * availableParallelism(), MOST_FILES);
  if (/^[1-9]\d*$/.test(chosen)) return Number(chosen);
  throw new Error(`TEST_WORKERS must be a whole number from 1 up, not "${chosen}".`);
}
