// A search is one stepper: a generator that asks for batches of Wasm calls and is sent their answers.
// It never knows where they run, so it gives the same result here, in slices and on workers.
import type { WasmModule } from '../wasm/module.js';

export interface Job {
  /** @internal Its type would need the DOM's in every project. */
  module: WasmModule;
  entry: string;
  input: readonly number[];
}

export interface Batch {
  /** They do not depend on each other. */
  jobs: Job[];
  /** The share of the whole search that is done once these are, from 0 to 1. */
  progress: number;
}

export type Steps<T> = Generator<Batch, T, Int32Array[]>;

/** `lanes` is how many jobs can run at once. The result must not depend on it. */
export type Search<T> = (lanes: number) => Steps<T>;

/** Runs a search to its end on the calling thread. */
export function runSearch<T>(search: Search<T>): T {
  const steps = search(1);
  let step = steps.next();
  while (!step.done)
    step = steps.next(step.value.jobs.map(({ module, entry, input }) => module.call(entry, input)));
  return step.value;
}
