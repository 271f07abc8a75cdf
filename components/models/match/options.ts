// Reads the board's properties, which a page may have set to anything.
import { readingOptions, reject } from '../../../src/input.js';
import { MAX_HAND_SIZE, MAX_PLAYERS, MAX_ROUNDS, MIN_HAND_SIZE, MIN_PLAYERS } from '../../../src/limits.js';
import { readDeal } from '../../../src/match.js';
import { tidied } from '../../../src/notation/text.js';
import { readTiles } from '../../../src/notation/tiles.js';
import { resolveRules } from '../../../src/rules.js';
import { BOT_LEVELS } from '../../../src/solver/habit.js';
import type { Rules, Seed } from '../../../src/types.js';
import { isEnabled, oneOf, wholeNumber } from '../input.js';
import type { Player } from '../types.js';
import type { Display, Lineup, MatchChoices } from './types.js';

export const HUMAN = 'human';
export const DEFAULT_PLAYERS = [HUMAN, 'medium'];

export type Inputs = Partial<Record<keyof MatchChoices | 'seed' | 'bots', unknown>>;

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
  const text = typeof value === 'string' ? value.trim().replace(/^["«‘-‟]([^"«»“”]*)["»‘-‟″]$/, '$1') : value;
  return listOf('names', text, /[,，、]/);
}

/** What may take a seat. */
export function playerKinds(bots: unknown): string[] {
  return [...new Set([HUMAN, ...BOT_LEVELS, ...Object.keys(bots ?? {})])];
}

export function playersOf(kinds: string[], names: string[]): Player[] {
  return kinds.map((kind, seat) => ({
    ...(kind === HUMAN ? { kind } : { kind: 'bot', level: kind }),
    ...(names[seat] && { name: names[seat] }),
  }));
}

export function readRules(inputs: Inputs): Rules {
  return resolveRules({
    contact: oneOf('contact', inputs.contact, ['all', 'any']),
    draw: oneOf('draw', inputs.draw, ['forced', 'free']),
    handSize: wholeNumber('hand-size', inputs.handSize, MIN_HAND_SIZE, MAX_HAND_SIZE),
    tiles: readTiles(inputs.tiles),
  });
}

export function rulesOf({ contact, draw, handSize, tiles }: Rules): Rules {
  return { contact, draw, handSize, tiles };
}

export function readLineup(inputs: Inputs): Lineup {
  const players = readingOptions(['players'], () =>
    splitPlayers(inputs.players).map((player) => oneOf('Each of players', player, playerKinds(inputs.bots))),
  );
  if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
    reject('bad-option', 'players', `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS}`, players);
  }
  return {
    players,
    rounds: wholeNumber('rounds', inputs.rounds, 1, MAX_ROUNDS),
    opener: wholeNumber('opener', inputs.opener, 0, players.length - 1) ?? 0,
    nextOpener: oneOf('next-opener', inputs.nextOpener, ['winner', 'rotate']),
    deal: readDeal(oneOf('deal', inputs.deal, ['random', 'even']), players.length),
    ...readRules(inputs),
  };
}

/** What a save holds of a lineup, besides its rules. A random deal is left out. */
export function savedLineup({ players, rounds, opener, nextOpener, deal }: Partial<Lineup>): Partial<Lineup> {
  return { players, rounds, opener, nextOpener, ...(deal === 'even' && { deal }) };
}

/** The lineup for a number of seats that something else decides, such as a game that was set. */
export function seated(lineup: Lineup, seats: number): Lineup {
  const players = Array.from({ length: seats }, (_, seat) => lineup.players[seat] ?? DEFAULT_PLAYERS[1]!);
  return { ...lineup, players, opener: lineup.opener % seats };
}

export function readDisplay(inputs: Inputs): Display {
  return {
    names: splitNames(inputs.names),
    assist: oneOf('assist', inputs.assist, ['targets', 'none']),
    hands: oneOf('hands', inputs.hands, ['hidden', 'open']),
    hints: isEnabled('hints', inputs.hints),
  };
}

/** `7` and `"7"` are one seed. Anything else is left for the engine to refuse. */
export function readSeed({ seed }: Inputs): Seed | undefined {
  return Number.isFinite(seed) ? String(seed) : ((seed === '' ? undefined : (seed ?? undefined)) as Seed);
}
