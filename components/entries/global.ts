import { addLanguage } from '../locales/registry.js';

/** Sets the global `Hexacodo`. On a page with several scripts, each name keeps its first value. */
export function shareEngine(engine: object): void {
  const global = ((globalThis as { Hexacodo?: Record<string, unknown> }).Hexacodo ??= {});
  if (!Object.isExtensible(global)) return;
  for (const [name, value] of Object.entries({ ...engine, addLanguage })) global[name] ??= value;
}
