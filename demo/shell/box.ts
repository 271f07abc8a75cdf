// The tile set that the site's pages use: the one in the address, then the visitor's own, then the default.
import { defaultTiles, formatTiles, parseTiles, type TileSet } from 'hexacodo';
import { askToPersist } from './persistence.js';
import { fieldsOf } from './fragment.js';
import { Stored } from './stored.js';

export const DEFAULT_BOX = formatTiles(defaultTiles());

/** Gives the standard text of a tile set, so that two sets can be compared as text. */
export function tidyBox(text: unknown): string {
  return formatTiles(parseTiles(text as string));
}

export const ownBox = new Stored<{ tiles?: string }>({
  name: 'site-box',
  version: 1,
  read: ({ tiles }) => (tiles === undefined ? {} : { tiles: tidyBox(tiles) }),
});

/** The address's `tiles` option. It holds for the visit, and is never stored unless the visitor says so. */
export function boxInAddress(): { tiles?: string; error?: string } {
  const text = fieldsOf(location.search).get('tiles');
  try {
    return text ? { tiles: tidyBox(text) } : {};
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** The text of the set in use, for the attribute `tiles`. There is none for the default set. */
export function otherBox(): string | undefined {
  const tiles = boxInAddress().tiles ?? ownBox.value?.tiles;
  return tiles === DEFAULT_BOX ? undefined : tiles;
}

export function tilesInUse(): TileSet {
  return parseTiles(otherBox() ?? DEFAULT_BOX);
}

export function setBoxInAddress(tiles: string | undefined): void {
  const address = new URL(location.href);
  address.search = String(fieldsOf(address.search));
  if (tiles) address.searchParams.set('tiles', tiles);
  else address.searchParams.delete('tiles');
  history.replaceState(history.state, '', address);
}

/** Keeps a set for the whole site. Where storage is blocked, the address carries it from page to page. */
export function chooseBox(tiles: string | undefined): void {
  setBoxInAddress(ownBox.set({ tiles }) ? undefined : tiles);
  askToPersist();
}
