// `hexacodo/arena` in Node, where bots can come from files and think on threads.
import { availableParallelism } from 'node:os';
import { playMatch } from '../match.js';
import type { ArenaOptions, ArenaResult } from '../types.js';
import { threadPlayer } from './thread-player.js';

export { BotError } from '../bot-error.js';

export function arena(options: ArenaOptions): Promise<ArenaResult> {
  return playMatch(options, { cores: availableParallelism(), start: threadPlayer });
}
