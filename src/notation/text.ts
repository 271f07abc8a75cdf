// The one reader of text as people paste it. Every notation, attribute and link goes through here first.
import { type ErrorCode, fail } from '../errors.js';
import { reject } from '../input.js';
import { MAX_TEXT } from '../limits.js';

/** Soft hyphens, zero-width characters, direction marks and the byte order mark. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const DASHES = /[\u2010-\u2015\u2212]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const LINE_BREAK_TAG = /<br ?\/?>/gi;
const QUOTED = /^["'`«‹‘-‟](.*)["'`»›‘-‟]$/;
const MOVE_NUMBER = /(^| )\d+[.)]/g;

export function checkLength(text: string, name: string, limit: number = MAX_TEXT): void {
  if (text.length > limit)
    fail('too-large', `${name} has ${text.length} characters, and the limit is ${limit}.`);
}

/** Undoes what editors, mail and chat do to text. Letter case is left alone, so that errors quote what was typed. */
export function cleanText(text: unknown, name: string, code: ErrorCode = 'bad-notation'): string {
  if (typeof text !== 'string') reject(code, name, 'text', text);
  checkLength(text, name);
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .replace(LINE_BREAK_TAG, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .replace(QUOTED, '$1')
    .trim();
}

/** Splits a list of moves or cells, with its move numbers dropped. */
export function splitItems(text: unknown, name: string): string[] {
  return cleanText(text, name)
    .replace(/ ?, ?/g, ',')
    .replace(/;/g, ' ')
    .replace(MOVE_NUMBER, ' ')
    .split(' ')
    .filter(Boolean);
}

/** Any value as clean text. It never throws, as attributes must not: what is too long is refused later. */
export function tidied(value: unknown): string {
  const text = String(value ?? '');
  return text.length > MAX_TEXT ? text : cleanText(text, 'Text');
}
