// Text as people paste it. Every notation, attribute and link is checked here first.
import { type ErrorCode, fail } from '../errors.js';
import { reject } from '../input.js';
import { MAX_TEXT } from '../limits.js';
import { withoutMarkup } from './markup.js';

export function checkLength(text: string, name: string, limit: number = MAX_TEXT): void {
  if (text.length > limit)
    fail('too-large', `${name} has ${text.length} characters, and the limit is ${limit}.`);
}

/** Refuses what is not text, or is too long. */
export function readText(text: unknown, name: string, code: ErrorCode = 'bad-notation'): string {
  if (typeof text !== 'string') reject(code, name, 'text', text);
  checkLength(text, name);
  return text;
}

/** Undoes what editors, mail and chat do to text. Letter case is left alone, so that errors quote what was typed. */
export function cleanText(text: unknown, name: string, code?: ErrorCode): string {
  return withoutMarkup(readText(text, name, code));
}

/** The words of a list that the package itself wrote, such as one in a save. */
export function wordsIn(text: unknown, name: string): string[] {
  return readText(text, name).match(/\S+/g) ?? [];
}

/** Any value as clean text. It never throws, as attributes must not: what is too long is refused later. */
export function tidied(value: unknown): string {
  const text = String(value ?? '');
  return text.length > MAX_TEXT ? text : withoutMarkup(text);
}

/** Digits in a text as their number. Any other value is returned as it is, for an error to quote. */
export function digitsAsNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\d+$/.test(tidied(value)) ? Number(tidied(value)) : value;
}

/**
 * Like `tidied`, for text that the page's author chooses freely, such as a storage key. It keeps its punctuation.
 * Saves are stored under the result, so this must not change.
 */
export function tidiedName(value: unknown): string {
  const text = String(value ?? '');
  if (text.length > MAX_TEXT) return text;
  return text
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/(?:\s|<br\s*\/?>)+/gi, ' ')
    .trim()
    .replace(/^["'`«‹‘-‟](.*)["'`»›‘-‟]$/, '$1')
    .trim();
}
