// The script of a bot's thread. It loads the bot, and then answers each view with a move.
import { parentPort, workerData } from 'node:worker_threads';
import type { View } from '../../types.js';
import { messageOf } from '../bot-error.js';
import type { NamedBot } from '../names.js';
import type { Answer, Player } from '../player.js';
import { loadPlayer } from './load.js';

export type Question = { view: View; seed: number };
export type Reply = Awaited<Player['loaded']> | Answer | { error: unknown };

const port = parentPort!;
const player = loadPlayer(workerData as NamedBot);

async function reply(work: Promise<Reply>): Promise<void> {
  try {
    port.postMessage(await work);
  } catch (error) {
    // Not all that can be thrown can be sent.
    port.postMessage({
      error: Object.assign(new Error(messageOf(error)), { stack: (error as Error)?.stack }),
    });
  }
}

port.on('message', ({ view, seed }: Question) => {
  // The thread is ended once an answer is no longer wanted, so this signal never aborts.
  const { signal } = new AbortController();
  void reply(player.then(({ ask }) => ask(view, { signal, seed })));
});
void reply(player.then(({ loaded }) => loaded));
