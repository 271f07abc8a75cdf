// Reads a list of moves or of cells. A comma may lie inside a cell or between two items, so the list is
// read from left to right: at each place comes a whole item, or else a separator.
import { fail } from '../errors.js';
import { describe, within } from '../input.js';
import { BULLETS, QUOTES, withoutQuoting } from './markup.js';
import { readText } from './text.js';

export interface ListGrammar {
  /** Matches one item at `lastIndex`. */
  item: RegExp;
  /** Matches one mark that may stand between items at `lastIndex`. */
  separator: RegExp;
  /** What an error says of text that is no item. */
  advice: string;
}

const NUMBER = '[-+]?\\d+';
const PAIR = `${NUMBER}\\s*[,;]\\s*${NUMBER}`;
const IN_BRACKETS = `\\(\\s*${PAIR}\\s*\\)|\\[\\s*${PAIR}\\s*\\]`;
const PUNCTUATION = `[\\s,;|/!*_()[\\]。${QUOTES}${BULLETS}]`;
const FULL_STOP = '\\.(?![.\\d])';
const END = `(?=$|${PUNCTUATION}|${FULL_STOP})`;
const MOVE_START = '(?:[\\da-z]\\s?r\\s?-?\\d+\\s*@|draw|pioche|pass)';
/** In `1r0@0, 2. 1r3@1,0`, the 2 may be a coordinate or the number of the next move. */
const NO_MOVE_NUMBER = `(?!${NUMBER}\\s*[,;]\\s+\\d+[.)]\\s*${MOVE_START})`;
/** Another number after a comma would be a third coordinate. */
const NO_THIRD_NUMBER = `(?!\\s*,\\s*${NUMBER}(?:$|[^\\d.):r\\s]|\\s(?!r)))`;

const sticky = (source: string): RegExp => RegExp(source, 'iy');

export const MOVES: ListGrammar = {
  item: /* @__PURE__ */ sticky(
    `(?:draw|pioche|passe?|[\\da-z]\\s?r\\s?-?\\d+\\s*@\\s*(?:${IN_BRACKETS}|${NO_MOVE_NUMBER}${PAIR}${NO_THIRD_NUMBER}))${END}`,
  ),
  separator: /* @__PURE__ */ sticky(`${PUNCTUATION}|${FULL_STOP}|[-+](?=\\s)|\\d+(?:\\.{1,3}|[):])`),
  advice: 'is not a move: write a placement like 3r4@1,-2, or draw, or pass',
};

/**
 * A comma separates two cells only where the spaces or brackets show it: `1,0, 2,0` is read, and `1,0,2,0` is not.
 * A dash before a space is a bullet only at the start of a line, and only if the text has other dashes to compare it
 * with. Otherwise it may be a minus sign.
 */
export const CELLS: ListGrammar = {
  item: /* @__PURE__ */ sticky(
    `(?:${IN_BRACKETS}|${NUMBER},${NUMBER}(?!,${NUMBER})|${NUMBER};${NUMBER}(?![,;]${NUMBER})|` +
      `${NUMBER}\\s*,\\s*${NUMBER}(?! ?, ?${NUMBER})|${NUMBER}\\s*;\\s*${NUMBER}(?! ?[,;] ?${NUMBER}))${END}`,
  ),
  separator: /* @__PURE__ */ sticky(`${PUNCTUATION}|${FULL_STOP}|\\+ |\\d+(?:[.:](?!-?\\d)|\\))`),
  advice: 'is not a cell: write each like 1,-2, with a space before the next',
};

const LONE_OPENING_QUOTE = /* @__PURE__ */ RegExp(`^[${QUOTES}][^${QUOTES}]+$`);
/** What an error quotes: a word, with what commas, an at sign or a dash join to it. */
const FAULT = /(?: ?[,@-] ?|\S){1,60}/y;

/** Gives each item to `parse`, without its spaces and brackets. An error says which item is at fault. */
export function parseList<Item>(
  input: unknown,
  name: string,
  grammar: ListGrammar,
  parse: (item: string) => Item,
  { isNumbered = true } = {},
): Item[] {
  let text = withoutQuoting(readText(input, name))
    .trim()
    .replace(/^<([^<>]*)>\.?$/, '$1');
  // HTML cuts `position=”1r0@0,0 1r3@1,0”` at the space, and the first move must not pass for the whole.
  if (LONE_OPENING_QUOTE.test(text))
    fail('bad-notation', `${name}, ${describe(text)}, has no closing quote, so it may have been cut.`);
  if (text.indexOf('-') !== text.lastIndexOf('-')) text = text.replace(/^ ?- /gm, '');

  const items: Item[] = [];
  let index = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = index;
    const match = pattern.exec(text)?.[0];
    index += match?.length ?? 0;
    return match;
  };
  while (index < text.length) {
    const item = take(grammar.item);
    if (!item && take(grammar.separator)) continue;
    const read = (): Item =>
      item ? parse(item.replace(/[\s()[\]+]/g, '').replace(';', ',')) : refuse(take(FAULT)!.trim(), grammar);
    items.push(isNumbered ? within(`${name}, item ${items.length + 1}`, read) : read());
  }
  return items;
}

export function refuse(text: string, { advice }: ListGrammar): never {
  return fail('bad-notation', `${describe(text)} ${advice}.`);
}
