import { runJob } from '../wasm/job.js';
import type { Job } from './search.js';

/** Well under a frame, with room for the Wasm slice that overruns it. */
const SLICE_MS = 6;

/** When the current slice ends. Searches share it, so that several do not add up to a long frame. */
let sliceEnd = 0;
let pause: Promise<void> | undefined;

function nextSlice(): Promise<void> {
  return (pause ??= new Promise((resolve) =>
    setTimeout(() => {
      pause = undefined;
      sliceEnd = performance.now() + SLICE_MS;
      resolve();
    }),
  ));
}

/** Runs the jobs of one search on the calling thread, one after another, and lets the page breathe. */
export class Slicer {
  readonly #signal?: AbortSignal;
  /** Its own, because other calls would overwrite a shared one between slices. */
  readonly #instances: Record<string, WebAssembly.Instance> = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  run(job: Job, onSlice: (left: number) => void): Promise<Int32Array> {
    const answer = this.#queue.then(() => this.#slice(job, onSlice));
    this.#queue = answer;
    return answer;
  }

  async #slice({ module, entry, input }: Job, onSlice: (left: number) => void): Promise<Int32Array> {
    const slices = runJob((this.#instances[module.name] ??= module.instantiate()), entry, input);
    for (let left = 1; ;) {
      while (performance.now() >= sliceEnd) {
        onSlice(left);
        await nextSlice();
      }
      if (this.#signal?.aborted) throw this.#signal.reason;
      const slice = slices.next();
      if (slice.done) return slice.value;
      left = slice.value;
    }
  }
}
