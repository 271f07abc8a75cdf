import { SavedValue, type SaveFormat } from './saving/saved-value.js';
import type { TextStorage } from './saving/storage.js';
import type { Preferences } from './types.js';

function readPreferences({ shapes, digits, sounds }: Record<string, unknown> = {}): Preferences {
  return { shapes: shapes === true, digits: digits === true, sounds: sounds === true };
}

const FORMAT: SaveFormat<Preferences> = {
  kind: 'settings',
  version: 1,
  read: readPreferences,
  write: (preferences) => preferences,
  blank: readPreferences,
};

/** The person's preferences, which hold for every element of the site. All are off at first. */
export class Settings extends SavedValue<Preferences> {
  declare value: Preferences;

  constructor(storage: TextStorage) {
    super(FORMAT, storage);
    this.openPath(FORMAT.kind);
  }

  /** Changes one setting, and keeps what another tab has done to the others. */
  turn(setting: keyof Preferences, on: boolean): void {
    this.refresh();
    this.set({ ...this.value, [setting]: on }, 'none');
  }
}
