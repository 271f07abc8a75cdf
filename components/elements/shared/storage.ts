import type { TextStorage } from '../../models/saving/storage.js';
import { Settings } from '../../models/settings.js';

/** A page that comes back from the browser's cache has missed the `storage` events. */
const EVENTS = ['storage', 'pageshow'];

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
      return true;
    } catch {
      return false;
    }
  },
  watch(listener) {
    for (const type of EVENTS) addEventListener(type, listener);
    return () => EVENTS.forEach((type) => removeEventListener(type, listener));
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
