// The text of shared links: a kind and a version, fields joined by dots, and a checksum. It has only digits,
// lower-case letters, dots and hyphens, which URLs and chat programs leave alone, and it reads in any case.
import { type ErrorCode, fail } from '../errors.js';
import { describe } from '../input.js';
import { readingsOf } from './address.js';
import { cleanText, readText } from './text.js';

export interface LinkFormat {
  /** The letters that start the text. */
  kind: string;
  /** The newest version, which is the one written. */
  version: number;
  /** What messages call it, such as `record`. */
  name: string;
  code: ErrorCode;
}

/** The links of one kind in a text. */
interface Found {
  /** Those whose checksum is right. */
  whole: string[];
  /** The other words that start like one. */
  broken: string[];
}

const CHECKSUM_LENGTH = 5;
/** The largest prime that five base-36 digits can hold. */
const CHECKSUM_MODULUS = 60_466_169;
/** Each start is followed to the end of the text, so a text that is full of them must not be followed for ever. */
const MOST_STARTS = 100;
/** A shorter word that starts like a link, such as `p1.pdf`, is taken for something else. */
const SHORTEST_BROKEN_LINK = 12;

export function sealLink({ kind, version }: LinkFormat, fields: (string | number)[]): string {
  const body = [kind + version, ...fields].join('.').toLowerCase();
  return `${body}.${checksum(body)}`;
}

/**
 * Returns the fields of the one intact link in a text, which may be an address or a whole message. Only the checksum
 * tells where a link ends, so nothing that follows it is taken for a part of it, and no part is taken for the whole.
 */
export function openLink(format: LinkFormat, input: unknown): string[] {
  const { kind, version, name, code } = format;
  const text = readText(input, `A ${name}`, code);
  const { whole, broken } = findLinks(format, text);
  const [link = broken.sort((a, b) => b.length - a.length)[0]] = whole;
  if (!link)
    fail(code, `${describe(cleanText(text, name))} is not a ${name}: one starts with "${kind}${version}."`);

  const written = parseInt(link.slice(kind.length));
  if (written !== version)
    fail(
      'unknown-version',
      `This ${name} has version ${written}, and this release reads version ${version}.`,
    );
  if (!whole.length) fail(code, `This ${name} was cut or altered: copy the whole of it again.`);
  // A message may show the start of a link as its label.
  const other = [...whole, ...broken.filter(({ length }) => length >= SHORTEST_BROKEN_LINK)].find(
    (each) => !link.startsWith(each),
  );
  if (other)
    fail(code, `The text holds both ${describe(link)} and ${describe(other)}: give one ${name} only.`);
  return link.split('.').slice(1, -1);
}

/** Whether a text holds a link of this kind, whole or not. */
export function holdsLink(format: LinkFormat, text: string): boolean {
  const { whole, broken } = findLinks(format, readText(text, `A ${format.name}`, format.code));
  return whole.length + broken.length > 0;
}

export function checksum(body: string): string {
  return digitsOf(sumOf(body));
}

function sumOf(text: string, sum: number = 0): number {
  for (let index = 0; index < text.length; index++)
    sum = (sum * 131 + text.charCodeAt(index)) % CHECKSUM_MODULUS;
  return sum;
}

function digitsOf(sum: number): string {
  return sum.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function findLinks({ kind }: LinkFormat, text: string): Found {
  // Only ASCII changes case: the lower case of some other letters is a plain one.
  const found = readingsOf(text).map((reading) =>
    linksIn(
      kind,
      reading.replace(/\n/g, ' ').replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
    ),
  );
  return found.find(({ whole }) => whole.length) ?? found[0]!;
}

function linksIn(kind: string, text: string): Found {
  const found: Found = { whole: [], broken: [] };
  const starts = RegExp(`(^|[^\\da-z])${kind} ?\\d{1,9} ?(?=\\.|$)`, 'g');
  for (let count = 0, start; count < MOST_STARTS && (start = starts.exec(text)); count++) {
    const index = start.index + start[1]!.length;
    const [run] = /^[\da-z. -]*/.exec(text.slice(index))!;
    const length = lengthOfLink(run);
    if (length) {
      found.whole.push(run.slice(0, length).replace(/ /g, ''));
      starts.lastIndex = index + length;
    } else if (!/[./@-]/.test(start[1]!)) {
      // After one of those signs, it is the name of a server or a file, or a field of another link.
      found.broken.push(/^\D+\d+ ?[^ ]*/.exec(run)![0].replace(/ |\.{1,4}$/g, ''));
    }
  }
  return found;
}

/** The length of the link that starts a run of its characters, where a space stands for a line break. It is 0 if none does. */
function lengthOfLink(run: string): number {
  const ending = /\.((?: ?[\da-z]){5})(?![\da-z]|[.-]+[\da-z])/y;
  let sum = 0;
  for (let index = 0; index < run.length; index++) {
    const character = run[index]!;
    if (character === '.') {
      ending.lastIndex = index;
      if (ending.exec(run)?.[1]!.replace(/ /g, '') === digitsOf(sum)) return ending.lastIndex;
    }
    if (character !== ' ') sum = sumOf(character, sum);
  }
  return 0;
}
