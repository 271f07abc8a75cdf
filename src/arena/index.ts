// `hexacodo/arena` in a browser, and its types everywhere. Node has node/index.ts.
import { whenReady } from '../ready.js';
import { playMatch } from './match.js';
import type { ArenaOptions, ArenaResult } from './types.js';

export type * from './types.js';
export { BotError } from './bot-error.js';

/** Plays bots against each other, with each deal played from every seat, and says how often each wins. */
export function arena(options: ArenaOptions): Promise<ArenaResult> {
  return whenReady(() => playMatch(options));
}
