import { reject } from '../../src/input.js';
import { MAX_HAND_SIZE, MAX_PLAYERS, MAX_ROUNDS, MIN_HAND_SIZE, MIN_PLAYERS } from '../../src/limits.js';
import { resolveRules } from '../../src/rules.js';
import { BOT_LEVELS } from '../../src/solver/bots.js';
import type { Rules, Seed, TileSet } from '../../src/types.js';
import { isEnabled, oneOf, wholeNumber } from '../shared/attributes.js';
import { tidied } from '../shared/tidy.js';

export const HUMAN = 'human';
export const DEFAULT_PLAYERS = [HUMAN, 'medium'];
/** Far more than a seat can show. The rest would only weigh on every render and every save. */
const LONGEST_NAME = 200;

/** Who plays, and by which rules. A change to any of it starts a new match. */
export interface Lineup {
  players: string[];
  rounds?: number;
  opener: number;
  nextOpener: 'winner' | 'rotate';
  rules: Rules;
}

/** How a match is shown. It can change in the middle of one. */
export interface Screen {
  names: string[];
  assist: 'targets' | 'none';
  hands: 'hidden' | 'open';
  hints: boolean;
}

/** The element's properties, which a page may have set to anything. */
export type Inputs = Partial<
  Record<keyof Screen | Exclude<keyof Lineup, 'rules'> | keyof Rules | 'seed' | 'bots', unknown>
>;

function listOf(name: string, value: unknown, separator: RegExp): string[] {
  if (Array.isArray(value)) return value.map((item) => String(item ?? '').trim());
  if (typeof (value ?? '') !== 'string') reject('bad-option', name, 'a list', value);
  const text = ((value ?? '') as string).trim();
  return text ? text.split(separator, MAX_PLAYERS + 1).map((item) => item.trim()) : [];
}

export function splitPlayers(value: unknown): string[] {
  const text = typeof value === 'string' ? tidied(value) : value;
  const players = listOf('players', text, /[\s,;]+/).filter(Boolean);
  return players.length ? players : [...DEFAULT_PLAYERS];
}

export function splitNames(value: unknown): string[] {
  // Names are people's own text, so they lose only the quotes that an editor put around them all.
  const text = typeof value === 'string' ? value.trim().replace(/^["«‘-‟]([^"«»“”]*)["»‘-‟]$/, '$1') : value;
  return listOf('names', text, /[,，、]/);
}

/** What may take a seat. */
export function playerKinds(bots: unknown): string[] {
  return [...new Set([HUMAN, ...BOT_LEVELS, ...Object.keys(bots ?? {})])];
}

export function readRules(inputs: Inputs): Rules {
  return resolveRules({
    contact: oneOf('contact', inputs.contact, ['all', 'any']),
    draw: oneOf('draw', inputs.draw, ['forced', 'free']),
    handSize: wholeNumber('hand-size', inputs.handSize, MIN_HAND_SIZE, MAX_HAND_SIZE),
    tiles: (inputs.tiles ?? undefined) as TileSet | undefined,
  });
}

export function readLineup(inputs: Inputs): Lineup {
  const players = splitPlayers(inputs.players).map((player) =>
    oneOf('Each of players', player, playerKinds(inputs.bots)),
  );
  if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
    reject('bad-option', 'players', `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS}`, players);
  }
  return {
    players,
    rounds: wholeNumber('rounds', inputs.rounds, 1, MAX_ROUNDS),
    opener: wholeNumber('opener', inputs.opener, 0, players.length - 1) ?? 0,
    nextOpener: oneOf('next-opener', inputs.nextOpener, ['winner', 'rotate']),
    rules: readRules(inputs),
  };
}

/** The lineup for a game that was set, whose hands decide the number of seats. */
export function seated(lineup: Lineup, seats: number): Lineup {
  const players = Array.from({ length: seats }, (_, seat) => lineup.players[seat] ?? DEFAULT_PLAYERS[1]!);
  return { ...lineup, players, opener: lineup.opener % seats };
}

export function readScreen(inputs: Inputs): Screen {
  return {
    names: splitNames(inputs.names).map((name) => name.slice(0, LONGEST_NAME)),
    assist: oneOf('assist', inputs.assist, ['targets', 'none']),
    hands: oneOf('hands', inputs.hands, ['hidden', 'open']),
    hints: isEnabled('hints', inputs.hints),
  };
}

/** `7` and `"7"` are one seed. Anything else is left for the engine to refuse. */
export function readSeed({ seed }: Inputs): Seed | undefined {
  return Number.isFinite(seed) ? String(seed) : ((seed === '' ? undefined : (seed ?? undefined)) as Seed);
}
