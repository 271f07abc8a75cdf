import { readStored, writeStored } from './store.js';

export const SETTINGS = ['shapes', 'digits', 'sounds'] as const;
export type Setting = (typeof SETTINGS)[number];

const KEY = 'hexacodo:settings';
const watchers = new Set<() => void>();
let current: Partial<Record<Setting, unknown>> | undefined;

/** The person's preferences hold for every element of the site. All are off at first. */
export function isOn(setting: Setting): boolean {
  try {
    current ??= { ...JSON.parse(readStored(KEY) ?? '{}') };
  } catch {
    current = {};
  }
  return current?.[setting] === true;
}

export function toggle(setting: Setting): void {
  const on = !isOn(setting);
  current = { ...current, [setting]: on };
  writeStored(KEY, JSON.stringify({ version: 1, ...current }));
  watchers.forEach((watcher) => watcher());
}

/** Returns the way to stop. */
export function watchSettings(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => watchers.delete(onChange);
}
