// Readers for what a page has set, or a save holds. It may be anything.
import { readChoice, readInteger, readList, reject } from '../../src/input.js';
import { MAX_PLAYERS } from '../../src/limits.js';
import { tidied } from '../../src/notation/text.js';

/** The first two mean on. Frameworks write `true` and `false`. */
export const SWITCH = ['on', 'true', 'off', 'false'];

/** Unset is on. */
export function isEnabled(name: string, value: unknown): boolean {
  return SWITCH.indexOf(oneOf(name, value, SWITCH)) < 2;
}

/** The choice that a value names, in any case. Unset is the first. */
export function oneOf<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return readChoice(choices.includes(value as Choice) ? value : tidied(value) || choices[0], name, choices);
}

/** Text that is not a number is kept, so that the error can quote it. */
export function numberIn(value: string | null): number | string | undefined {
  const text = tidied(value) || undefined;
  return Number.isNaN(Number(text)) ? text : Number(text);
}

/** The whole number that a value holds, if it is set. */
export function wholeNumber(name: string, value: unknown, min: number, max: number): number | undefined {
  const number = typeof value === 'string' ? numberIn(value) : value;
  return number === undefined || number === null ? undefined : readInteger(number, name, min, max);
}

export function readSavedText(value: unknown, name: string): string {
  return typeof value === 'string' ? value : reject('bad-save', name, 'text', value);
}

/** The players' names in a save. */
export function readSavedNames(value: unknown, least: number): string[] {
  return readList(value, 'names', least, MAX_PLAYERS, 'bad-save').map((name) =>
    readSavedText(name, 'A name'),
  );
}
