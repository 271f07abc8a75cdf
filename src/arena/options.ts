import { fail } from '../errors.js';
import { Game } from '../game.js';
import { checkFieldNames, readInteger, readList, readObject, reject } from '../input.js';
import { MAX_PLAYERS, MAX_SIMULATED_ROUNDS, MIN_PLAYERS } from '../limits.js';
import { readSeed } from '../random.js';
import type { Rules } from '../types.js';
import { type NamedBot, readName } from './names.js';
import type { ArenaBot, ArenaOptions, SprtOptions } from './types.js';

export type Entrant = NamedBot | { name: string; bot: ArenaBot };

/** A match, once its options are checked. */
export interface Plan extends Pick<ArenaOptions, 'moveMs' | 'workers' | 'signal' | 'onProgress' | 'onRound'> {
  entrants: Entrant[];
  /** The entrant in each seat, in the first round of a deal. */
  lineup: number[];
  deals: number;
  seed: string;
  rules?: Partial<Rules>;
  sprt?: Required<SprtOptions>;
}

const OPTION_NAMES: (keyof ArenaOptions)[] = [
  'bots',
  'rounds',
  'seed',
  'players',
  'rules',
  'moveMs',
  'workers',
  'sprt',
  'signal',
  'onProgress',
  'onRound',
];
const MOST_WORKERS = 256;
/** A day. A timer cannot wait for much longer. */
const MOST_MOVE_MS = 86_400_000;
const USUAL_ERROR_RATE = 0.05;

export function readPlan(options: ArenaOptions): Plan {
  checkFieldNames(readObject(options, 'The options'), 'The name of an option', OPTION_NAMES);
  const { rules, moveMs, workers, sprt, signal, onProgress, onRound } = options;
  const entrants = readList(options.bots, 'bots', MIN_PLAYERS, MAX_PLAYERS, 'bad-option').map(readEntrant);
  const players = readInteger(options.players ?? entrants.length, 'players', entrants.length, MAX_PLAYERS);
  // The engine's own errors name what is wrong with the rules.
  new Game({ players, rules });
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    reject('bad-option', 'signal', 'an AbortSignal', signal);
  }
  for (const [name, callback] of Object.entries({ onProgress, onRound })) {
    if (callback !== undefined && typeof callback !== 'function')
      reject('bad-option', name, 'a function', callback);
  }
  return {
    entrants,
    lineup: Array.from({ length: players }, (_, seat) => Math.min(seat, entrants.length - 1)),
    deals: Math.ceil(readInteger(options.rounds, 'rounds', 1, MAX_SIMULATED_ROUNDS) / players),
    seed: readSeed(options.seed),
    moveMs: moveMs === undefined ? moveMs : readInteger(moveMs, 'moveMs', 1, MOST_MOVE_MS),
    workers: workers === undefined ? workers : readInteger(workers, 'workers', 0, MOST_WORKERS),
    sprt: sprt === undefined ? sprt : readSprt(sprt),
    rules,
    signal,
    onProgress,
    onRound,
  };
}

function readEntrant(bot: unknown, index: number): Entrant {
  const place = `bots[${index}]`;
  if (typeof bot === 'function')
    return { name: bot.name ? `${place} (${bot.name})` : place, bot: bot as ArenaBot };
  if (typeof bot !== 'string' || !bot) reject('bad-option', place, 'a function or a name', bot);
  return readName(bot);
}

function readSprt(input: unknown): Required<SprtOptions> {
  const { low, high, errorRate = USUAL_ERROR_RATE } = readObject(input, 'sprt');
  const sprt = {
    low: readShare(low, 'sprt.low', 1),
    high: readShare(high, 'sprt.high', 1),
    errorRate: readShare(errorRate, 'sprt.errorRate', 0.5),
  };
  if (sprt.low >= sprt.high)
    fail('bad-option', `sprt.low must be below sprt.high: they are ${low} and ${high}.`);
  return sprt;
}

function readShare(value: unknown, name: string, limit: number): number {
  if (!(typeof value === 'number' && value > 0 && value < limit)) {
    reject('bad-option', name, `a number above 0 and below ${limit}`, value);
  }
  return value;
}
