// A bot on a thread of its own, which can be ended whatever the bot is doing.
import { Worker } from 'node:worker_threads';
import type { NamedBot } from '../names.js';
import type { Player } from '../player.js';
import type { Question, Reply } from './worker.js';

/** The path is the same from dist/arena/ and from dist/chunks/. */
const WORKER_FILE = '../arena/worker.js';

export function threadPlayer(bot: NamedBot): Player {
  // A thread that starts from a file would refuse the flag --input-type, if it inherited it.
  const script = `import(${JSON.stringify(new URL(WORKER_FILE, import.meta.url))})`;
  const worker = new Worker(script, { eval: true, workerData: bot });
  let listener: (reply: Reply) => void;
  /** A thread can also die between two moves. */
  let lastError: Reply | undefined;
  worker.on('message', (reply: Reply) => listener(reply));
  worker.on('error', (error) => listener((lastError ??= { error })));
  worker.on('exit', (code) => listener((lastError ??= { error: `It exited with code ${code}.` })));

  const nextReply = <T>(): Promise<T> =>
    new Promise((resolve, reject) => {
      listener = (reply): void => ('error' in reply ? reject(reply.error) : resolve(reply as T));
      if (lastError) listener(lastError);
    });

  return {
    loaded: nextReply(),
    ask(view, { seed }) {
      worker.postMessage({ view, seed } satisfies Question);
      return nextReply();
    },
    close: () => worker.terminate(),
  };
}
