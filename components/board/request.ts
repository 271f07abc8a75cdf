import type { Game } from '../../src/game.js';
import type { Seed } from '../../src/types.js';
import { differs } from '../shared/attributes.js';
import type { Lineup } from './options.js';

/** What the page's properties ask for. */
export interface Request {
  lineup: Lineup;
  seed?: Seed;
  game?: Game;
  storageKey?: string;
}

/** A game that was set gives way only to a later lineup that it cannot meet: other rules, or more or fewer seats. */
export function stillFits(old: Request | undefined, lineup: Lineup): boolean {
  if (!differs(lineup, old?.lineup)) return true;
  return !differs(lineup.rules, old?.lineup.rules) && lineup.players.length === old?.game?.players;
}

/** `savedUnder` is given while a restored match is untouched: it is the lineup that the page asked for back then. */
export function asksForNewMatch(
  old: Request | undefined,
  { lineup, seed, game }: Request,
  savedUnder: unknown,
): boolean {
  if (game && game !== old?.game) return true;
  const isNewLineup = differs(lineup, old?.lineup);
  if (!savedUnder) return isNewLineup || seed !== old?.seed;
  // Frameworks may set a first seed, or that same lineup, a moment after the restore. That must not cost the save.
  return (isNewLineup && differs(lineup, savedUnder)) || seed !== (old?.seed ?? seed);
}
