import { MAX_TEXT } from '../../src/limits.js';
import { cleanText } from '../../src/notation/text.js';

/** Pasted text in its clean form. It never throws, as attributes must not: what is too long is refused later. */
export function tidied(value: unknown): string {
  const text = String(value ?? '');
  return text.length > MAX_TEXT ? text : cleanText(text, 'Text');
}
