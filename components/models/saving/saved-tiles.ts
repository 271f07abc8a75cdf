// The optional `tiles` of a save. Without it a save means the first release's set, whatever the default is.
import { formatTiles, parseTiles } from '../../../src/notation/tiles.js';
import { FIRST_TILES, sameTiles } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';

export function readSavedTiles(saved: unknown): TileSet {
  return saved === undefined ? FIRST_TILES : parseTiles(saved as string);
}

export function writeSavedTiles(tiles: TileSet): string | undefined {
  return sameTiles(tiles, FIRST_TILES) ? undefined : formatTiles(tiles);
}
