// A tile set as one word, for links and attributes. It holds the set itself, so it outlives any change of default.
import { readingOptions, within } from '../input.js';
import { DEFAULT_TILES, resolveTiles } from '../rules.js';
import type { TileSet } from '../types.js';
import { decoded } from './address.js';
import { packSeries, unpackSeries } from './fields.js';
import { isJson, parseJson } from './json.js';
import { type LinkFormat, openLink, sealLink } from './link.js';
import { readText, tidied } from './text.js';

const LINK: LinkFormat = { kind: 't', version: 1, name: 'tile set', code: 'bad-tiles' };
const PARAMETER = /\btiles=([^&#]*)/i;

export function formatTiles(tiles: TileSet): string {
  return sealLink(LINK, [packSeries(resolveTiles(tiles ?? null))]);
}

/** Reads what `formatTiles` wrote, or JSON, or an address that has either as its `tiles`. */
export function parseTiles(text: string): TileSet {
  const whole = readText(text, 'A tile set', LINK.code);
  const json = [whole, decoded(whole)]
    .flatMap((each) => [each, decoded(PARAMETER.exec(each)?.[1] ?? '')])
    .find(isJson);
  if (json) {
    // The list may come inside rules or a puzzle, as their `tiles`.
    const data = parseJson(json, 'The tile set', LINK.code) as { tiles?: unknown };
    return resolveTiles(data.tiles ?? data);
  }
  const fields = openLink(LINK, whole);
  return within('The tile set is damaged', () => resolveTiles(unpackSeries(fields.join('.'))));
}

/** What an element or an option is given: the text or the data. Nothing, or blank text, means the default. */
export function readTiles(input: unknown): TileSet {
  return readingOptions(['tiles'], () => {
    if (typeof input !== 'string') return resolveTiles(input ?? undefined);
    return tidied(input) ? parseTiles(input) : DEFAULT_TILES;
  });
}
