import { fail } from './errors.js';
import {
  checkFieldNames,
  describe,
  readChoice,
  readingOptions,
  readInteger,
  readList,
  readObject,
} from './input.js';
import { MAX_HAND_SIZE, MAX_SERIES, MAX_TILES, MIN_HAND_SIZE } from './limits.js';
import { readSeries } from './series.js';
import { boxSize, defaultTiles, FIRST_TILES } from './tiles.js';
import type { Rules, Series, TileSet } from './types.js';

/** Shared by every game that uses the tiles in the box. It is never handed to a caller. */
export const DEFAULT_TILES: TileSet = defaultTiles();

export const RULE_NAMES = ['contact', 'draw', 'handSize', 'tiles'];

/** Checks a caller's rules and fills in the defaults. */
export function resolveRules(input: unknown = {}): Rules {
  const rules = readObject(input, 'rules');
  checkFieldNames(rules, 'The name of a rule', RULE_NAMES);
  const { contact = 'all', draw = 'forced', handSize = 8, tiles } = rules;
  return {
    contact: readChoice(contact, 'contact', ['all', 'any']),
    draw: readChoice(draw, 'draw', ['forced', 'free']),
    handSize: readInteger(handSize, 'handSize', MIN_HAND_SIZE, MAX_HAND_SIZE),
    tiles: resolveTiles(tiles),
  };
}

export function resolveTiles(input: unknown = DEFAULT_TILES): TileSet {
  if (input === DEFAULT_TILES || input === FIRST_TILES) return input as TileSet;
  const tiles = readList(input, 'tiles', 1, MAX_SERIES, 'bad-tiles').map((series, index) =>
    readSeries(series, `tiles[${index}]`),
  );
  const twice = tiles.find(
    ({ series }, index) => tiles.findIndex((other) => other.series === series) < index,
  );
  if (twice) fail('bad-tiles', `Two series are named ${describe(twice.series)}: give each its own name.`);
  readInteger(boxSize(tiles), 'The number of tiles in the set', 1, MAX_TILES, 'bad-tiles');
  return tiles;
}

/** A caller's own copy of checked rules. Every view has one, and `copy` is far slower. */
export function copyRules(rules: Rules): Rules {
  const tiles = rules.tiles.map(({ series, copies, penalty, colours, pips }) => {
    const own: Series = { series, copies, penalty };
    if (colours) own.colours = colours.slice();
    if (pips) own.pips = pips.slice();
    return own;
  });
  return { ...rules, tiles };
}

/** Refuses a deal that the box is too small for. */
export function checkDeal(players: number, { handSize, tiles }: Rules): void {
  if (players * handSize <= boxSize(tiles)) return;
  const message = `${players} hands of ${handSize} need more than the ${boxSize(tiles)} tiles of the set.`;
  readingOptions(['tiles', 'handSize', 'players'], () => fail('bad-option', message));
}
