// Addresses as they arrive from mail, chat and adverts, which add their own text to them.
import { plainText, withoutQuoting } from './markup.js';

export type Parameter = [name: string, value: string];

/** The commonest parameters that count visits. Any other that a reader does not know is ignored too. */
const TRACKER = /^(utm[-_]|mc_|mtm_|pk_|gad_|_)|cl(id|src)$|^(igsh(id)?|mkt_tok|[gw]braid|srsltid)$/;
/** Punctuation after a link, as a browser leaves it in the address. A writer of addresses encodes most of these. */
const SENTENCE_END = /(?:[.,;:!?*]|%20|%0[ad]|%c2%a0|%e2%80%(?:8b|a6|af)){1,12}$/i;
const BRACKET_END = /(?:[)\]>"'`»”’]|%(?:22|27|3e|60)|%c2%bb|%e2%80%(?:9[9d]|b3))$/i;
const OPENING = /[([<"'`«‘-‟]./;
const MOST_BRACKETS = 4;
/** A mail filter puts the address in a parameter of its own, and a second filter does so again. */
const MOST_ENCODINGS = 3;

export function isTracker(name: string): boolean {
  return TRACKER.test(name);
}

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
      return [name, value];
    })
    .filter(([name]) => name && !isTracker(nameOfParameter(decoded(name)).toLowerCase()));
  const last = fields[fields.length - 1];
  // A storage key must stay as it is, or the saves under it would be lost.
  if (last && !/key$/i.test(last[0])) last[last[1] ? 1 : 0] = withoutClosing(last[1] || last[0]);
  return fields.map(([name, value]) => [nameOfParameter(decoded(name)), decoded(value)]);
}

/** A parameter that holds an address keeps its own query. */
function splitAtQuery(field: string): string[] {
  const [first, ...others] = field.split(/\?(?=[\w.-]+=)/);
  if (!/^[^=]*(url|server)=/i.test(field)) return [first!, ...others];
  return [[first, ...others.filter((other) => !isTracker(other.split('=')[0]!))].join('?')];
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
 * The ways to read a message, the likeliest first. The source of a mail writes `=3D` for an equals sign, and ends a
 * broken line with a bare one. Word processors turn `--` into a dash, which may also stand for `-`.
 */
export function readingsOf(message: string): string[] {
  const source = message.replace(/=\r?\n/g, '').replace(/=3D/g, '=');
  return [...new Set([message, source, message.replace(/[–—]/g, '--')])].map(withPlainAddresses);
}

/** Decodes the addresses in a message. One space or line break is left wherever mail may have broken one. */
function withPlainAddresses(message: string): string {
  let text = message.replace(/\+/g, ' ');
  for (let count = 0; count < MOST_ENCODINGS; count++) text = text.replace(/(?:%[\da-f]{2})+/gi, decoded);
  // A text field turns line breaks into spaces, which leaves the quoting of a mail in the middle of the line.
  return withoutQuoting(text)
    .replace(/\\(?=[._-])/g, '')
    .replace(/…/g, '...')
    .replace(/×/g, 'x')
    .replace(/\s[\s>|]*/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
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
