import { SavedValue, type SaveFormat } from './saving/saved-value.js';
import type { TextStorage } from './saving/storage.js';
import type { Preferences } from './types.js';

function readPreferences({
  shapes,
  digits,
  sounds,
  pips,
  labels,
  tutor,
  examplesSeen,
}: Record<string, unknown> = {}): Preferences {
  return {
    shapes: shapes === true,
    digits: digits === true,
    sounds: sounds === true,
    ...(pips === true && digits !== true && { pips }),
    ...((labels === 'on' || labels === 'off') && { labels }),
    ...(tutor === true && { tutor }),
    ...(Array.isArray(examplesSeen) && { examplesSeen }),
  };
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
  turn<Setting extends keyof Preferences>(setting: Setting, to: Preferences[Setting]): void {
    this.refresh();
    const digits = this.value.digits && !(setting === 'pips' && to);
    this.set(readPreferences({ ...this.value, digits, [setting]: to }), 'none');
  }
}
