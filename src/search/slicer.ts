import { runJob } from '../wasm/job.js';
import type { Job } from './search.js';

/** Well under a frame, with room for the Wasm slice that overruns it. */
const SLICE_MS = 6;

/** When the current slice ends. Jobs share it, so that several do not add up to a long frame. */
let sliceEnd = 0;
let pause: Promise<void> | undefined;

/** Instances that no job is using, by module. Each reserves gigabytes of address space, so they are reused. */
const spares: Record<string, WebAssembly.Instance[]> = {};

function nextSlice(): Promise<void> {
  return (pause ??= new Promise((resolve) =>
    setTimeout(() => {
      pause = undefined;
      sliceEnd = performance.now() + SLICE_MS;
      resolve();
    }),
  ));
}

/** Runs a job on the calling thread, and lets the page breathe between slices. */
export async function runInSlices(
  { module, entry, input }: Job,
  signal: AbortSignal,
  onSlice: (left: number) => void,
): Promise<Int32Array> {
  const spare = (spares[module.name] ??= []);
  // It needs one of its own, because other calls would overwrite a shared one between slices.
  let instance: WebAssembly.Instance | undefined;
  let slices: ReturnType<typeof runJob> | undefined;
  try {
    for (let left = 1; !signal.aborted;) {
      if (performance.now() >= sliceEnd) {
        onSlice(left);
        await nextSlice();
        continue;
      }
      slices ??= runJob((instance = spare.pop() ?? module.instantiate()), entry, input);
      const slice = slices.next();
      if (slice.done) return slice.value;
      left = slice.value;
    }
    throw signal.reason;
  } finally {
    if (instance) spare.push(instance);
  }
}
