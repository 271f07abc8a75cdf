// A tile set as one word, for links and attributes. It holds the set itself, so it outlives any change of default.
import { fail } from '../errors.js';
import { within } from '../input.js';
import { DEFAULT_TILES, resolveTiles } from '../rules.js';
import type { TileSet } from '../types.js';
import { type LinkFormat, openLink, packSeries, sealLink, unpackSeries } from './link.js';
import { cleanText, tidied } from './text.js';

const LINK: LinkFormat = { kind: 't', version: 1, name: 'tile set', code: 'bad-tiles' };
const JSON_START = /^[[{]/;
const PARAMETER = /(?:^|[?&#;])tiles=([^&#]*)/i;

export function formatTiles(tiles: TileSet): string {
  return sealLink(LINK, [packSeries(resolveTiles(tiles ?? null))]);
}

/** Reads what `formatTiles` wrote, or JSON, or an address that has either as its `tiles`. */
export function parseTiles(text: string): TileSet {
  const whole = cleanText(text, 'A tile set', LINK.code);
  const parameter = JSON_START.test(whole) ? undefined : PARAMETER.exec(whole)?.[1];
  const set = parameter === undefined ? whole : tidied(new URLSearchParams(`=${parameter}`).get(''));
  if (JSON_START.test(set)) return resolveTiles(parseJson(set));
  const fields = openLink(LINK, set);
  return within('The tile set is damaged', () => resolveTiles(unpackSeries(fields.join('.'))));
}

/** What an element or an option is given: the text or the data. Nothing, or blank text, means the default. */
export function readTiles(input: unknown): TileSet {
  if (typeof input !== 'string') return resolveTiles(input ?? undefined);
  return tidied(input) ? parseTiles(input) : DEFAULT_TILES;
}

/** The list may come inside rules or a puzzle, as their `tiles`. */
function parseJson(text: string): unknown {
  try {
    const data = JSON.parse(text) as { tiles?: unknown };
    return data.tiles ?? data;
  } catch (error) {
    return fail(LINK.code, `The tile set is not JSON: ${(error as Error).message}`);
  }
}
