import { fail } from '../../../src/errors.js';
import type * as LazyParts from './lazy-parts.js';

type Loaded = typeof LazyParts;

/** The search, the replay and the dialogs, once they are here. */
export let lazyParts: Loaded | undefined;
let load: () => Promise<Loaded>;

/** Each entry either carries these parts or says how to load them. */
export function provideLazyParts(given: Loaded | (() => Promise<Loaded>)): void {
  if (typeof given === 'function') load = given;
  else lazyParts = given;
}

export async function loadLazyParts(): Promise<Loaded> {
  return (lazyParts ??= await load().catch((cause: Error) =>
    fail('load-failed', `A part of the board could not be loaded. ${cause.message}`),
  ));
}

/** Calls back at once if they are here, so that an entry which carries them never waits. */
export async function withLazyParts(use: (loaded: Loaded) => void): Promise<void> {
  use(lazyParts ?? (await loadLazyParts()));
}
