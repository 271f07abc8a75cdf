import { readInteger, readObject, reject } from '../input.js';
import { MAX_WORKERS } from '../limits.js';
import type { AsyncOptions } from '../types.js';
import { runOnWorker } from './pool.js';
import type { Batch, Search } from './search.js';
import { Slicer } from './slicer.js';
import { usualWorkers } from './thread.js';

/** Runs a search on workers, or in slices where there are none. */
export async function runSearchAsync<T>(search: Search<T>, options: AsyncOptions = {}): Promise<T> {
  const { signal, onProgress, workers } = readAsyncOptions(options);
  const slicer = new Slicer(signal);
  let done = 0;

  // A job that ends after an abort must say nothing more.
  const report = (share: number): void => {
    if (share > done && !signal?.aborted) onProgress?.((done = share));
  };

  const runBatch = ({ jobs, progress }: Batch): Promise<Int32Array[]> => {
    const before = done;
    const left = jobs.map(() => 1);
    const answers = jobs.map(async (job, index) => {
      const onSlice = (share: number): void => {
        left[index] = share;
        report(progress - ((progress - before) * left.reduce((sum, each) => sum + each)) / jobs.length);
      };
      return (await runOnWorker(job, { workers, signal, onSlice })) ?? slicer.run(job, onSlice);
    });
    return Promise.all(answers);
  };

  const steps = search(Math.max(workers, 1));
  for (let answers: Int32Array[] = []; !signal?.aborted;) {
    const step = steps.next(answers);
    if (step.done) {
      report(1);
      return step.value;
    }
    answers = await runBatch(step.value);
    report(step.value.progress);
  }
  throw signal.reason;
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
