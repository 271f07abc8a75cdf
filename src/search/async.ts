import { readInteger, readObject, reject } from '../input.js';
import { MAX_WORKERS } from '../limits.js';
import type { AsyncOptions } from '../types.js';
import { whenAborted } from './abort.js';
import { runOnWorker } from './pool.js';
import type { Batch, Search } from './search.js';
import { runInSlices } from './slicer.js';
import { usualWorkers } from './thread.js';

/** Runs a search on workers, or in slices where there are none. */
export async function runSearchAsync<T>(search: Search<T>, options: AsyncOptions = {}): Promise<T> {
  const { signal: callerSignal, onProgress, workers } = readAsyncOptions(options);
  // The search stops when the caller aborts it, or when the caller's own callback throws.
  const controller = new AbortController();
  const { signal } = controller;
  const onAbort = (): void => controller.abort(callerSignal!.reason);
  let done = 0;

  const report = (share: number): void => {
    try {
      if (share > done && !signal.aborted) onProgress?.((done = share));
    } catch (error) {
      controller.abort(error);
    }
  };

  const runBatch = ({ jobs, progress }: Batch): Promise<Int32Array[]> => {
    const before = done;
    const left = jobs.map(() => 1);
    const answers = jobs.map(async (job, index) => {
      const onSlice = (share: number): void => {
        left[index] = share;
        report(before + (progress - before) * (1 - left.reduce((sum, each) => sum + each) / jobs.length));
      };
      return (await runOnWorker(job, { workers, signal, onSlice })) ?? runInSlices(job, signal, onSlice);
    });
    return Promise.all(answers);
  };

  if (callerSignal?.aborted) onAbort();
  const forget = whenAborted(callerSignal, onAbort);
  try {
    const steps = search(Math.max(workers, 1));
    for (let answers: Int32Array[] = []; !signal.aborted;) {
      const step = steps.next(answers);
      if (!step.done) answers = await runBatch(step.value);
      report(step.done ? 1 : step.value.progress);
      if (step.done && !signal.aborted) return step.value;
    }
    throw signal.reason;
  } finally {
    forget();
  }
}

function readAsyncOptions(options: AsyncOptions): AsyncOptions & { workers: number } {
  const { signal, onProgress, workers = usualWorkers() } = readObject(options, 'The options') as AsyncOptions;
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    reject('bad-option', 'signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    reject('bad-option', 'onProgress', 'a function', onProgress);
  }
  return { signal, onProgress, workers: readInteger(workers, 'workers', 0, MAX_WORKERS) };
}
