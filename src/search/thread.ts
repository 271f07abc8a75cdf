// Starts one worker, in a browser or in Node.
import { nodeModule, type NodeWorker } from './node.js';
import type { Reply, Request } from './worker.js';
import source from './worker.ts?embed';

export interface Thread extends Partial<Pick<NodeWorker, 'ref' | 'unref'>> {
  postMessage(message: Request): void;
  terminate(): void;
}

/** More would gain little on searches this short, and a host page has other work. */
const MOST_USUAL_WORKERS = 4;

let scriptUrl: string | undefined;

export function usualWorkers(): number {
  const cores = globalThis.navigator?.hardwareConcurrency ?? nodeModule('os')?.availableParallelism();
  return Math.min(cores ?? 1, MOST_USUAL_WORKERS);
}

/** Where workers are forbidden, this either throws or replies with null later. */
export function startThread(onReply: (reply: Reply) => void): Thread {
  if (typeof Worker === 'undefined') {
    const worker = new (nodeModule('worker_threads')!.Worker)(source, { eval: true, execArgv: [] });
    worker.on('message', onReply);
    worker.on('error', () => onReply(null));
    return worker;
  }
  const worker = new Worker(
    (scriptUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))),
  );
  worker.onmessage = ({ data }: MessageEvent<Reply>): void => onReply(data);
  worker.onerror = (event): void => {
    // The search goes on in slices, so the host page has no error to hear of.
    event.preventDefault();
    onReply(null);
  };
  return worker;
}
