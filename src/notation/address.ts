// Addresses as they arrive from mail, chat and adverts, which add their own text to them.
import { plainText, withoutQuoting } from './markup.js';

export type Parameter = [name: string, value: string];

/** The commonest parameters that count visits. Any other that a reader does not know is ignored too. */
const TRACKER = /^(utm[-_]|mc_|mtm_|pk_|gad_|_)|cl(id|src)$|^(igsh(id)?|mkt_tok|[gw]braid|srsltid)$/;
/** Punctuation after a link, as a browser leaves it in the address. A writer of addresses encodes most of these. */
const SENTENCE_END = /(?:[.,;:!?*]|%20|%0[ad]|%c2%a0|%e2%80%(?:8b|a6|af)){1,12}$/i;
const BRACKET_END = /(?:[)\]>"'`»”’]|%(?:22|27|3e|60)|%c2%bb|%e2%80%(?:9[9d]|b3))$/i;
const OPENING = /[([<"'`«‘-‟]./;
/** These values end in punctuation of their own: a storage key, the start of an address, and a name with an initial. */
const KEPT_WHOLE = /^[^=]*(?:[kK]ey|(?:share|result)-?[uU]rl)=|(?:[+.]|%20)[A-Z]\.$/;
const MOST_BRACKETS = 4;
/** A mail filter puts the address in a parameter of its own, and a second filter does so again. */
const MOST_ENCODINGS = 3;

/** Unlike `decodeURIComponent`, this never throws. */
export function decoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2}|\+)+/gi, (run) => new URLSearchParams(`=${run}`).get('')!);
}

/** A parameter's name, without the `amp;` that HTML leaves before it. Its letter case is kept. */
export function nameOfParameter(name: string): string {
  return plainText(name)
    .trim()
    .replace(/^(?:amp;)+/i, '');
}

/**
 * The parameters of a query or a fragment, in order. It allows `&amp;`, a second `?` or `#`, and the punctuation of the
 * sentence that the link was in. Trackers are left out.
 */
export function parametersIn(part: string): Parameter[] {
  const fields = part
    .replace(/^[?#]/, '')
    .split('#')[0]!
    .split('&')
    .flatMap(splitAtQuery)
    .map((field): Parameter => {
      const [, name = '', value = ''] = /^(.*?)=(.*)$/s.exec(field) ?? /^(.*?)(?:%3d(.*))?$/is.exec(field)!;
      return [withoutClosing(name), value];
    })
    .filter(([name]) => name && !TRACKER.test(nameOfParameter(decoded(name)).toLowerCase()));
  const last = fields[fields.length - 1];
  if (last && !KEPT_WHOLE.test(last.join('='))) last[1] = withoutClosing(last[1]);
  return fields.map(([name, value]) => [nameOfParameter(decoded(name)), decoded(value)]);
}

/** A parameter that holds an address keeps its own query. */
function splitAtQuery(field: string): string[] {
  const [first, ...others] = field.split(/\?(?=[\w.-]+=)/);
  if (!/^[^=]*(url|server)=/i.test(field)) return [first!, ...others];
  return [[first, ...others.filter((other) => !TRACKER.test(other.split('=')[0]!))].join('?')];
}

function withoutClosing(value: string): string {
  let rest = value.replace(SENTENCE_END, '');
  // A value that opens a quote or a bracket may close it.
  if (OPENING.test(decoded(rest).replace(/[\W]{1,12}$/, ''))) return rest;
  for (let count = 0; count < MOST_BRACKETS; count++)
    rest = rest.replace(BRACKET_END, '').replace(SENTENCE_END, '');
  return rest;
}

/**
 * The ways to read a message, the likeliest first. One space or line break is left wherever mail may have broken a link.
 * The source of a mail writes `=3D` for an equals sign, and ends a broken line with a bare one. A word processor turns
 * `--` into a dash, which may also stand for `-`.
 */
export function readingsOf(message: string): string[] {
  const source = message.replace(/=\r?\n/g, '').replace(/=3D/g, '=');
  // A text field turns line breaks into spaces, which leaves the quoting of a mail in the middle of the line.
  return [...new Set([message, source, message.replace(/[–—]/g, '--')])].map((reading) =>
    withoutQuoting(plainAddresses(reading.replace(/\+/g, ' '))).replace(/\s[\s>|]*/g, (gap) =>
      gap.includes('\n') ? '\n' : ' ',
    ),
  );
}

/** A message with its addresses decoded, and without the escapes of Markdown or the signs of a word processor. */
export function plainAddresses(message: string): string {
  let text = message;
  for (let count = 0; count < MOST_ENCODINGS; count++) text = text.replace(/(?:%[\da-f]{2})+/gi, decoded);
  return plainText(text)
    .replace(/\\(?=[._-])/g, '')
    .replace(/…/g, '...')
    .replace(/×/g, 'x');
}

/**
 * The values of a parameter in a message, for a value that has a usual length and no checksum. The pieces of one that
 * mail has broken are joined, unless a word follows on the same line: the last piece may then belong to that sentence.
 */
export function valuesIn(message: string, name: string, usualLength: number): string[] {
  const joined = `(?:\\s?[\\w-]){${usualLength}}(?![\\w-]| [\\p{L}\\d])`;
  const pattern = RegExp(`[?&#;]\\s?${[...name, '='].join('\\s?')}(${joined}|\\s?[\\w+-]*)`, 'giu');
  const readings = readingsOf(message).map((text) =>
    [...text.matchAll(pattern)].map(([, value]) => value!.replace(/\s/g, '')),
  );
  return readings.find(([first]) => first?.length === usualLength) ?? readings[0]!;
}
