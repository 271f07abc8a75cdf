import { readChoice, readInteger } from '../../src/input.js';
import { cleanText } from '../../src/notation/text.js';

/** Frameworks set properties again on every render, often to a fresh but equal array or object. */
export function differs(value: unknown, old: unknown): boolean {
  if (Object.is(value, old)) return false;
  try {
    return typeof value !== 'object' || !old || JSON.stringify(value) !== JSON.stringify(old);
  } catch {
    return true;
  }
}

function isUnset(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

/** Property options for a number. Text that is not one is kept, so that the error can quote it. */
export const numeric = {
  converter: (text: string | null): number | string | undefined =>
    text?.trim() ? (Number.isNaN(Number(text)) ? text : Number(text)) : undefined,
};

/** Reads `on` and `off`, and also `true` and `false`, which frameworks write. Unset is on. */
export function isEnabled(name: string, value: unknown): boolean {
  return ['on', 'true'].includes(oneOf(name, value, ['on', 'off', 'true', 'false']));
}

/** Property options for a switch that is on by default. Check the value with `isEnabled`. */
export const switched = {
  converter: (text: string | null): boolean | string =>
    /^\s*(off|false)\s*$/i.test(text ?? '') ? false : /^\s*(on|true|)\s*$/i.test(text ?? '') || text!,
};

/** The choice that an attribute names, in any case. Unset is the first. */
export function oneOf<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (isUnset(value)) return choices[0]!;
  const text = cleanText(String(value), name);
  const inAnyCase = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  return readChoice(choices.includes(text as Choice) ? text : (inAnyCase ?? text), name, choices);
}

/** The whole number that an attribute holds, if it is set. */
export function wholeNumber(name: string, value: unknown, min: number, max: number): number | undefined {
  if (isUnset(value)) return undefined;
  return readInteger(
    typeof value === 'string' ? numeric.converter(cleanText(value, name)) : value,
    name,
    min,
    max,
  );
}
