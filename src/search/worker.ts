// The script of a worker. It knows no search: it only runs the Wasm calls that it is sent.
import { runJob } from '../wasm/job.js';
import { nodeModule } from './node.js';

export interface JobMessage {
  name: string;
  /** Sent only the first time. */
  compiled?: WebAssembly.Module;
  entry: string;
  input: readonly number[];
}

/** The answer, or the share of the work that is left, or null when this worker cannot work. */
export type Reply = Int32Array | number | null;

const REPORT_MS = 50;

const port = nodeModule('worker_threads')?.parentPort ?? (globalThis as unknown as MessagePort);
const instances: Record<string, WebAssembly.Instance> = {};
const reply = (message: Reply): void => port.postMessage(message);

port.onmessage = ({ data: { name, compiled, entry, input } }: MessageEvent<JobMessage>): void => {
  try {
    const slices = runJob((instances[name] ??= new WebAssembly.Instance(compiled!)), entry, input);
    let reported = Date.now();
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) {
      if (Date.now() - reported < REPORT_MS) continue;
      reported = Date.now();
      reply(slice.value);
    }
    reply(slice.value);
  } catch {
    reply(null);
  }
};

// Some sandboxed frames start a worker, but cannot hand it a compiled module.
port.onmessageerror = (): void => reply(null);
