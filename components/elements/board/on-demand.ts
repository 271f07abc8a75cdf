import { fail } from '../../../src/errors.js';
import type * as Extras from './extras.js';

type Loaded = typeof Extras;

/** The search, the replay and the new-game panel, once they are here. */
export let extras: Loaded | undefined;
let load: () => Promise<Loaded>;

/** Each entry either carries the extras or says how to load them. */
export function provideExtras(given: Loaded | (() => Promise<Loaded>)): void {
  if (typeof given === 'function') load = given;
  else extras = given;
}

export async function loadExtras(): Promise<Loaded> {
  return (extras ??= await load().catch((cause: Error) =>
    fail('load-failed', `A part of the board could not be loaded. ${cause.message}`),
  ));
}

/** Calls back at once if they are here, so that an entry which carries them never waits. */
export async function withExtras(use: (loaded: Loaded) => void): Promise<void> {
  use(extras ?? (await loadExtras()));
}
