// How attributes become properties. What is not valid is kept as it is, so that the error can quote it.
import { tidied, tidiedName } from '../../../src/notation/text.js';
import { readTiles } from '../../../src/notation/tiles.js';
import { differs } from '../../models/data.js';
import { numberIn, SWITCH } from '../../models/input.js';

/** Property options for a key or an address, whose punctuation is its own. */
export const plain = {
  converter: (text: string | null): string | undefined => tidiedName(text) || undefined,
};

/** Property options for a seed. Any text is one, so only a number loses the markup round it. */
export const seedText = {
  converter: (text: string | null): string | undefined =>
    /^\d+$/.test(tidied(text)) ? tidied(text) : plain.converter(text?.replace(/″\s*$/, '”') ?? null),
};

export const numeric = { converter: numberIn };

/** Property options for a switch that is on by default. Check the value with `isEnabled`. */
export const switched = {
  converter(value: string | null): boolean | string {
    const index = SWITCH.indexOf(tidied(value).toLowerCase() || 'on');
    return index < 0 ? value! : index < 2;
  },
};

/** The same for a switch that stays unset without its attribute. */
export const optionalSwitch = {
  converter: (value: string | null): boolean | string | undefined =>
    value === null ? undefined : switched.converter(value),
};

/** The set that a value names, or the value itself if it names none. */
function comparable(tiles: unknown): unknown {
  try {
    return readTiles(tiles);
  } catch {
    return tiles;
  }
}

/** Property options for `tiles`, as text or as data. An equal set is no change. Read the value with `readTiles`. */
export const tileSet = {
  hasChanged: (value: unknown, old: unknown): boolean =>
    value !== old && differs(comparable(value), comparable(old)),
};
