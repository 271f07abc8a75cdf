import { fail } from './errors.js';
import { describe, readChoice, readInteger, readList, readObject, reject } from './input.js';
import { MAX_HAND_SIZE, MAX_PENALTY, MAX_PIPS, MAX_SERIES, MAX_TILES, MIN_HAND_SIZE } from './limits.js';
import { boxSize, COLOURS, defaultTiles, EDGES } from './tiles.js';
import type { Rules, Series, TileSet } from './types.js';

/** Shared by every game that uses the tiles in the box. It is never handed to a caller. */
export const DEFAULT_TILES: TileSet = defaultTiles();

export const RULE_NAMES = ['contact', 'draw', 'handSize', 'tiles'];

/** Checks a caller's rules and fills in the defaults. */
export function resolveRules(input: unknown = {}): Rules {
  const rules = readObject(input, 'rules');
  // A misspelt rule would otherwise give another game in silence.
  for (const name of Object.keys(rules)) readChoice(name, 'The name of a rule', RULE_NAMES);
  const { contact = 'all', draw = 'forced', handSize = 8, tiles } = rules;
  return {
    contact: readChoice(contact, 'contact', ['all', 'any']),
    draw: readChoice(draw, 'draw', ['forced', 'free']),
    handSize: readInteger(handSize, 'handSize', MIN_HAND_SIZE, MAX_HAND_SIZE),
    tiles: resolveTiles(tiles),
  };
}

export function resolveTiles(input: unknown = DEFAULT_TILES): TileSet {
  if (input === DEFAULT_TILES) return DEFAULT_TILES;
  const tiles = readList(input, 'tiles', 1, MAX_SERIES, 'bad-tiles').map(readSeries);
  const twice = tiles.find(
    ({ series }, index) => tiles.findIndex((other) => other.series === series) < index,
  );
  if (twice) fail('bad-tiles', `Two series are named ${describe(twice.series)}: give each its own name.`);
  readInteger(boxSize(tiles), 'The number of tiles in the set', 1, MAX_TILES, 'bad-tiles');
  return tiles;
}

export function hasDefaultTiles(tiles: TileSet): boolean {
  return JSON.stringify(tiles) === JSON.stringify(DEFAULT_TILES);
}

/** A series is named by one digit or letter, in any case. */
export function readSeriesName(value: unknown, name: string, code: 'bad-tiles' | 'bad-notation'): string {
  if (typeof value !== 'string' || !/^[\da-z]$/i.test(value))
    reject(code, name, 'one digit or letter', value);
  return value.toUpperCase();
}

/** Refuses a deal that the box is too small for. */
export function checkDeal(players: number, { handSize, tiles }: Rules): void {
  if (players * handSize > boxSize(tiles)) {
    fail(
      'bad-option',
      `${players} hands of ${handSize} need more than the ${boxSize(tiles)} tiles of the set.`,
    );
  }
}

function readSeries(input: unknown, index: number): Series {
  const name = `tiles[${index}]`;
  const { series, copies, penalty, colours, pips } = readObject(input, name, 'bad-tiles');
  const edges = (list: unknown, key: string): unknown[] =>
    readList(list, `${name}.${key}`, EDGES, EDGES, 'bad-tiles');
  const checked: Series = {
    series: readSeriesName(series, `${name}.series`, 'bad-tiles'),
    copies: readInteger(copies, `${name}.copies`, 0, MAX_TILES, 'bad-tiles'),
    penalty: readInteger(penalty, `${name}.penalty`, 0, MAX_PENALTY, 'bad-tiles'),
  };
  if (colours !== undefined) {
    checked.colours = edges(colours, 'colours').map((colour) =>
      readChoice(colour, `Each of ${name}.colours`, COLOURS, 'bad-tiles'),
    );
  }
  if (pips !== undefined) {
    checked.pips = edges(pips, 'pips').map((count) =>
      readInteger(count, `Each of ${name}.pips`, 0, MAX_PIPS, 'bad-tiles'),
    );
  }
  if (!checked.colours && !checked.pips) fail('bad-tiles', `${name} needs colours, pips or both.`);
  return checked;
}
