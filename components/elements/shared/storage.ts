import type { TextStorage } from '../../models/saving/storage.js';
import { Settings } from '../../models/settings.js';

/** A page that comes back from the browser's cache has missed the `storage` events. */
const EVENTS = ['storage', 'pageshow'];
const watching = new Set<() => void>();
let hasWritten = false;

function catchUp(): void {
  if (!hasWritten) return;
  hasWritten = false;
  for (const listener of [...watching]) listener();
}

export const browserStorage: TextStorage = {
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key, text) {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      hasWritten = true;
      return true;
    } catch {
      return false;
    }
  },
  watch(listener) {
    for (const type of EVENTS) addEventListener(type, listener);
    watching.add(listener);
    return () => {
      for (const type of EVENTS) removeEventListener(type, listener);
      watching.delete(listener);
      // A router may show the new page before the old one has made its last move, and a tab hears no event of its own.
      queueMicrotask(catchUp);
    };
  },
};

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

let settings: Settings | undefined;
let watchers = 0;

/** All the elements share the settings. */
export function siteSettings(): Settings {
  return (settings ??= new Settings(browserStorage));
}

/** Returns the way to stop. Other tabs are followed for as long as any element is watching. */
export function watchSettings(listener: () => void): () => void {
  const stop = siteSettings().subscribe(listener);
  if (!watchers++) siteSettings().resume();
  return () => {
    stop();
    if (!--watchers) siteSettings().suspend();
  };
}
