import { readChoice, readInteger } from '../../src/input.js';
import { tidied } from './tidy.js';

/** Frameworks set properties again on every render, often to a fresh but equal array or object. */
export function differs(value: unknown, old: unknown): boolean {
  if (Object.is(value, old)) return false;
  try {
    return typeof value !== 'object' || !old || JSON.stringify(value) !== JSON.stringify(old);
  } catch {
    return true;
  }
}

/** Property options for text that is one word or code, and not a person's own. */
export const plain = { converter: (text: string | null): string | undefined => tidied(text) || undefined };

/** Property options for a number. Text that is not one is kept, so that the error can quote it. */
export const numeric = {
  converter(value: string | null): number | string | undefined {
    const text = plain.converter(value);
    return Number.isNaN(Number(text)) ? text : Number(text);
  },
};

const SWITCH = ['on', 'true', 'off', 'false'];

/** Reads `on` and `off`, and also `true` and `false`, which frameworks write. Unset is on. */
export function isEnabled(name: string, value: unknown): boolean {
  return SWITCH.indexOf(oneOf(name, value, SWITCH)) < 2;
}

/** Property options for a switch that is on by default. Check the value with `isEnabled`. */
export const switched = {
  converter(value: string | null): boolean | string {
    const index = SWITCH.indexOf(tidied(value).toLowerCase() || 'on');
    return index < 0 ? value! : index < 2;
  },
};

/** The choice that an attribute names, in any case. Unset is the first. */
export function oneOf<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const text = tidied(value) || choices[0]!;
  const inAnyCase = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  return readChoice(choices.includes(text as Choice) ? text : (inAnyCase ?? text), name, choices);
}

/** The whole number that an attribute holds, if it is set. */
export function wholeNumber(name: string, value: unknown, min: number, max: number): number | undefined {
  const number = typeof value === 'string' ? numeric.converter(value) : value;
  return number === undefined || number === null ? undefined : readInteger(number, name, min, max);
}
