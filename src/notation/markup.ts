// Removes what editors, mail and chat add to a text. Nothing here throws, and letter case is left alone.
import { MAX_TEXT } from '../limits.js';

/** Soft hyphens, zero-width characters, direction marks, the byte order mark and the tag that allows a break. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<wbr ?\/?>/gi;
const DASHES = /[\u2010-\u2015\u2212]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]|<br ?\/?>/gi;
const ENTITY = /&(?:(amp|nbsp|gt|lt|quot)|#(\d{2,5}));/gi;
const ENTITIES: Record<string, string> = { amp: '&', nbsp: ' ', gt: '>', lt: '<', quot: '"' };

const MAIL_QUOTING = /^(?: ?[>|])+/gm;
/** Only a known word names a language, because `draw` or the hand `PC` may follow a fence too. */
const FENCE = /(?:```|~~~)(?:(?:te?xt|plain(?:text)?|json|js|javascript|html|md|markdown|hexacodo)\b)?/gi;
export const BULLETS = '•◦‣⁃∙·▪▫■□●○►▸➢➤→\uf0a7\uf0b7';
/** A sign is a bullet only before a space. */
const BULLET = /* @__PURE__ */ RegExp(`^ ?(?:[${BULLETS}]|[-*+] (?=\\S))`, 'gm');

export const QUOTES = '"\'`´«»‹›‘-‟′″';
const WRAPPED = /* @__PURE__ */ RegExp(
  `^(?:[${QUOTES}].*[${QUOTES}]|\\(.*\\)|\\[.*\\]|<[^<>]*>|([*_]).+\\1)$`,
);
/** Several dots may stand for something that was left out, so they stay. */
const CLOSED = /[^.][.。]$|.[!,;)"'»’”′″]$/;
const MOST_WRAPPINGS = 12;

/** The text in plain characters, with single spaces and `\n` between its lines. */
export function plainText(text: string): string {
  return withoutEntities(text)
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(DASHES, '-')
    .replace(LINE_BREAK, '\n')
    .replace(/[^\S\n]+/g, ' ');
}

function withoutEntities(text: string): string {
  return text.replace(ENTITY, (_, name?: string, code?: string) =>
    name ? ENTITIES[name.toLowerCase()]! : String.fromCharCode(Number(code)),
  );
}

/** Plain text without mail quoting and code fences. */
export function withoutQuoting(text: string): string {
  return plainText(text).replace(MAIL_QUOTING, '').replace(FENCE, '\n');
}

/** One line, without bullets, and without the quotes, brackets and closing punctuation round the whole. */
export function withoutMarkup(text: string): string {
  if (/^[\da-z]*$/i.test(text)) return text;
  let line = withoutQuoting(text).replace(BULLET, '').replace(/\s+/g, ' ').trim();
  for (let count = 0; count < MOST_WRAPPINGS; count++) {
    // An opening quote with no closing one stays: the text was cut, as HTML cuts `a=”b c”` at the space.
    if (WRAPPED.test(line)) line = line.slice(1, -1).trim();
    else if (CLOSED.test(line)) line = line.slice(0, -1).trim();
    else break;
  }
  return line;
}

/** The choice that a text names, in any case and with any markup. */
export function choiceIn<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice | undefined {
  const word = text.length > MAX_TEXT ? '' : withoutMarkup(text);
  return (
    choices.find((choice) => choice === word) ??
    // The name of a page's own bot may end in punctuation too.
    choices.find((choice) => withoutMarkup(choice).toLowerCase() === word.toLowerCase())
  );
}
