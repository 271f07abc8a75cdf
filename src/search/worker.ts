// The script of a worker. It knows no search: it only takes turns between the Wasm calls that it is sent.
import { nodeModule } from './node.js';
import { runs, schedule, takeTurn } from './scheduler.js';

export interface JobMessage {
  id: number;
  name: string;
  /** Sent only the first time. */
  compiled?: WebAssembly.Module;
  entry: string;
  input: readonly number[];
}

/** A job, or the id of one to drop. */
export type Request = JobMessage | number;

/**
 * A job's id, and then its answer, or the share of its work that is left, or nothing once it is dropped. Null means
 * that this worker cannot work.
 */
export type Reply = [id: number, news?: Int32Array | number] | null;

const REPORT_MS = 50;
/** How long the worker goes without hearing messages. It is above the 4 ms that browsers make a timer wait. */
const DEAF_MS = 5;

const port = nodeModule('worker_threads')?.parentPort ?? (globalThis as unknown as MessagePort);
const modules: Record<string, WebAssembly.Module> = {};
const drops = new Map<number, () => void>();
const reply = (message: Reply): void => port.postMessage(message);
const giveUp = (): void => reply(null);
let working = false;

function finish(id: number, answer?: Int32Array): void {
  drops.get(id)?.();
  if (drops.delete(id)) reply([id, answer]);
}

function accept({ id, name, compiled, entry, input }: JobMessage): void {
  const module = (modules[name] ??= compiled!);
  let reported = performance.now();
  const drop = schedule({
    name,
    entry,
    input,
    instantiate: () => new WebAssembly.Instance(module),
    onTurn(left) {
      if (performance.now() - reported < REPORT_MS) return;
      reported = performance.now();
      reply([id, left]);
    },
    onAnswer: (answer) => finish(id, answer),
    onError: giveUp,
  });
  drops.set(id, drop);
  if (!working) void work();
}

async function work(): Promise<void> {
  working = true;
  while (runs.length) {
    // The timer is set before the work, so it is already due afterwards and the worker never idles.
    const pause = new Promise((resolve) => setTimeout(resolve));
    const end = performance.now() + DEAF_MS;
    while (runs.length && performance.now() < end) takeTurn(end);
    if (runs.length) await pause;
  }
  working = false;
}

port.onmessage = ({ data }: MessageEvent<Request>): void =>
  typeof data === 'number' ? finish(data) : accept(data);

// Some sandboxed frames start a worker, but cannot hand it a compiled module.
port.onmessageerror = giveUp;
