import { whenAborted } from './abort.js';
import { MOST_STARTED, runs, schedule, takeTurn } from './scheduler.js';
import type { Job } from './search.js';

/** Well under a frame, with room for the Wasm slice that overruns it. */
const SLICE_MS = 6;

/** When the current slice ends. Jobs share it, so that several do not add up to a long frame. */
let sliceEnd = 0;
let working = false;

/** Runs a job on the calling thread, and lets the page breathe between slices. */
export async function runInSlices(
  { module, entry, input }: Job,
  signal: AbortSignal,
  onTurn: (left: number) => void,
): Promise<Int32Array> {
  const reserving = module.reserve(MOST_STARTED);
  if (reserving) await reserving;
  let forget: (() => void) | undefined;
  return new Promise<Int32Array>((onAnswer, onError) => {
    if (signal.aborted) throw signal.reason;
    const instantiate = (): WebAssembly.Instance => module.instantiate();
    const drop = schedule({ name: module.name, instantiate, entry, input, onTurn, onAnswer, onError });
    forget = whenAborted(signal, () => {
      drop();
      onError(signal.reason);
    });
    if (!working) void work();
  }).finally(() => forget?.());
}

async function work(): Promise<void> {
  working = true;
  while (runs.length) {
    if (performance.now() < sliceEnd) {
      takeTurn(sliceEnd);
    } else {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  working = false;
}
