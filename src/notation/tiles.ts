// A tile set as one word, for links and attributes. It holds the set itself, so it outlives any change of default.
import { fail } from '../errors.js';
import { within } from '../input.js';
import { DEFAULT_TILES, resolveTiles } from '../rules.js';
import type { TileSet } from '../types.js';
import { type LinkFormat, openLink, packSeries, sealLink, unpackSeries } from './link.js';
import { cleanText, tidied } from './text.js';

const LINK: LinkFormat = { kind: 't', version: 1, name: 'tile set', code: 'bad-tiles' };
const JSON_START = /^[[{]/;
const PARAMETER = /\btiles=([^&#]*)/i;

export function formatTiles(tiles: TileSet): string {
  return sealLink(LINK, [packSeries(resolveTiles(tiles ?? null))]);
}

/** Reads what `formatTiles` wrote, or JSON, or an address that has either as its `tiles`. */
export function parseTiles(text: string): TileSet {
  // An address that was itself a parameter of another is encoded twice.
  const set = outOfAddress(outOfAddress(cleanText(text, 'A tile set', LINK.code)));
  if (JSON_START.test(set)) return resolveTiles(parseJson(set));
  const fields = openLink(LINK, set);
  return within('The tile set is damaged', () => resolveTiles(unpackSeries(fields.join('.'))));
}

/** What an element or an option is given: the text or the data. Nothing, or blank text, means the default. */
export function readTiles(input: unknown): TileSet {
  if (typeof input !== 'string') return resolveTiles(input ?? undefined);
  return tidied(input) ? parseTiles(input) : DEFAULT_TILES;
}

function outOfAddress(text: string): string {
  if (JSON_START.test(text)) return text;
  const value = PARAMETER.exec(text)?.[1] ?? text;
  // Unlike `decodeURIComponent`, this never throws.
  return tidied(value.replace(/(%[\da-f]{2}|\+)+/gi, (run) => new URLSearchParams(`=${run}`).get('')!));
}

/** Curled quotes and a last comma are let through. The list may come inside rules or a puzzle, as their `tiles`. */
function parseJson(text: string): unknown {
  const quoted = text.includes('"') ? text : text.replace(/[“”]/g, '"');
  try {
    const data = JSON.parse(quoted.replace(/, ?([\]}])/g, '$1')) as { tiles?: unknown };
    return data.tiles ?? data;
  } catch (error) {
    return fail(LINK.code, `The tile set is not JSON: ${(error as Error).message}`);
  }
}
