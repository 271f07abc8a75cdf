import { fail } from './errors.js';
import { core } from './wasm/core.js';
import { startModules, TOO_EARLY } from './wasm/module.js';

/**
 * A promise for as long as the engine must be waited for, which is only in Chrome before 115. Anywhere else it is
 * nothing, so that what is synchronous stays so.
 */
export function engineStart(): Promise<unknown> | undefined {
  return core.needsAsyncStart ? startModules() : undefined;
}

/**
 * Resolves once the engine's synchronous functions can be called. Only the main thread of Chrome before 115 needs
 * it. The elements and the asynchronous functions wait by themselves.
 */
export async function ready(): Promise<void> {
  await engineStart();
}

/** Does the work at once if it can, so that it reads its input before the caller can change it. */
export async function whenReady<T>(work: () => Promise<T>): Promise<T> {
  const starting = engineStart();
  if (starting) await starting;
  return work();
}

/** Throws what a call of the engine would, if it is too early for one. */
export function requireEngine(): void {
  if (engineStart()) fail('no-wasm', TOO_EARLY);
}
