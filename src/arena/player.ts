// A bot as the match sees it, whichever thread it thinks on.
import type { Move, View } from '../types.js';
import type { NamedBot } from './names.js';
import type { ArenaBot } from './types.js';

export interface Answer {
  move: Move;
  /** Measured where the bot runs, so that messages between threads do not count. */
  ms: number;
}

export interface Player {
  /** Resolves once the bot is loaded, with whether it is a user's own code. */
  loaded: Promise<{ foreign: boolean }>;
  ask(view: View, options: Parameters<ArenaBot>[1]): Promise<Answer>;
  close?(): Promise<unknown>;
}

/** What the platform adds to the arena. A browser adds nothing. */
export interface Threads {
  cores: number;
  start(bot: NamedBot): Player;
}

export function localPlayer(bot: ArenaBot, foreign: boolean): Player {
  return {
    loaded: Promise.resolve({ foreign }),
    async ask(view, options) {
      const start = performance.now();
      const move = await bot(view, options);
      return { move, ms: performance.now() - start };
    },
  };
}
