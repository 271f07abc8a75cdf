import type { Game } from '../../src/game.js';
import { formatRecord } from '../../src/record.js';

/** In the query, since many pages use the fragment for their own routes. */
const PARAMETER = 'hexacodo-record';

let isClaimed = false;

/** A link to this very page, where a board will open the round. It needs no server and no site of ours. */
export function linkTo(game: Game): string {
  const link = new URL(location.href);
  link.searchParams.set(PARAMETER, formatRecord(game));
  return link.href;
}

/** The record in the page's address, for the first board that asks. */
export function claimSharedRecord(): string | undefined {
  const record = isClaimed ? null : new URLSearchParams(globalThis.location?.search).get(PARAMETER);
  isClaimed = true;
  return record ?? undefined;
}
