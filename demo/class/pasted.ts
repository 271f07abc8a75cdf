// Finds result codes and links in any text, as mail and chat programs leave them.
import { plainAddresses } from '../../src/notation/address.js';
import { MAX_SET_PUZZLES } from './limits.js';
import { checkCode, puzzleOf, setOf, unlessRefused } from './links.js';

export type Sort = 'set' | 'puzzle' | 'code';

export interface Broken {
  sort: Sort;
  /** It was written by a later release. Otherwise it was cut or altered. */
  isNewer: boolean;
  text: string;
}

export interface Pasted {
  /** The whole ones, in lower case and in their order. */
  whole: Record<Sort, string[]>;
  broken: Broken[];
  /** The lines that hold a broken code, without the whole ones. */
  rest: string;
}

/** Each is a letter, a version, fields after dots, and a checksum after the last dot. */
interface Format {
  sort: Sort;
  letter: string;
  /** Its name in the site's addresses. */
  option: string;
  mostDots: number;
  /** Throws unless the text is whole. */
  check: (text: string) => unknown;
}

const FORMATS: Format[] = [
  { sort: 'set', letter: 's', option: 'set', mostDots: 4 + 5 * MAX_SET_PUZZLES, check: setOf },
  { sort: 'puzzle', letter: 'p', option: 'puzzle', mostDots: 6, check: puzzleOf },
  { sort: 'code', letter: 'c', option: 'result', mostDots: 4, check: checkCode },
];
const CHECKSUM_LENGTH = 5;
const LONGEST_LINK = 50_000;

/** What wrapping and quoting put inside a word. */
const WRAPPING = /[\s>|=]/;
/** Stands where something was taken out, so that the rest keeps its place and does not join up. */
const TAKEN = '\0';

/** A word, with the option of the address that it is the value of. A cut may have left only the option. */
const WORD = /#(result|set|puzzle)=([\da-z.-]*)|[\da-z.][\da-z.@/-]*/gi;
const START = /^([cps])(\d{1,2})\.[\da-z.]/i;
/** The counts and the checksum of a code, and what is left of the fields before them. */
const END_OF_A_CODE = /^(?!www\.)(?=(?:\D*\d){4})(?:[\da-z]*\.){1,3}(?=\d*[a-z])[\da-z]{6,}\.[\da-z]{5}\.?$/i;
/** The lines after a word that start with more of the same. */
const WRAPPED_LINES = /^(?:=?[ \t]*\n[ \t>|]*(?![cps]\d\.)(?=[a-z.-]*\d)[\da-z.-]{4,}(?![\w/:@.-]))*/i;

function tidy(text: string): string {
  return plainAddresses(text.replace(/=3D/gi, '='));
}

/** Nothing marks the end of a link that was wrapped, so each dot is tried until the checksum is right. */
function wholeAtStart(text: string, { mostDots, check }: Format): string | undefined {
  const [run] = /^[\da-z.-]*/.exec(text)!;
  let dot = -1;
  for (let count = 0; count < mostDots && (dot = run.indexOf('.', dot + 1)) >= 0; count++) {
    const link = run.slice(0, dot + 1 + CHECKSUM_LENGTH);
    if (/\.[\da-z]{5}$/.test(link) && unlessRefused(() => check(link))) return link;
  }
  return undefined;
}

function takeWhole(text: string): { whole: Pasted['whole']; left: string } {
  const characters = text.split('');
  const places = [...characters.keys()].filter((index) => !WRAPPING.test(characters[index]!));
  const joined = text
    .split(WRAPPING)
    .join('')
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const whole: Pasted['whole'] = { set: [], puzzle: [], code: [] };
  const heads = /[cps]\d\./g;
  for (let head; (head = heads.exec(joined));) {
    const { index, 0: start } = head;
    const format = FORMATS.find(({ letter }) => start.startsWith(letter))!;
    const link = wholeAtStart(joined.slice(index, index + LONGEST_LINK), format);
    if (!link) continue;
    whole[format.sort].push(link);
    heads.lastIndex = index + link.length;
    characters.fill(TAKEN, places[index], places[heads.lastIndex - 1]! + 1);
  }
  return { whole, left: characters.join('') };
}

function countOf(whole: Pasted['whole']): number {
  return Object.values(whole).flat().length;
}

/** What a word was meant to be, if it looks like a part of a code or a link. */
function brokenOf(text: string, option?: string): Broken | undefined {
  const [, letter, version = '1'] = START.exec(text) ?? [];
  const named = FORMATS.find((each) => each.letter === letter?.toLowerCase() || each.option === option);
  const isNewer = version !== '1';
  // A file's name, such as "C2.pdf", has too few fields for a code of a later release.
  if (!option && (/[@/]/.test(text) || (isNewer && text.split('.').length < 5))) return undefined;
  if (named) return { sort: named.sort, isNewer, text };
  return END_OF_A_CODE.test(text) ? { sort: 'code', isNewer, text } : undefined;
}

/** A code that was cut after the pupil's name is of no more use once the whole of it has come. */
function isStartOf(cut: string, codes: string[]): boolean {
  return cut.split('.').length > 3 && codes.some((code) => code.startsWith(cut.toLowerCase()));
}

export function readPasted(text: string): Pasted {
  // A word processor turns `--` into a dash, which may also stand for `-`. The reading with more whole links is right.
  const [{ whole, left }] = [...new Set([text, text.replace(/[–—]/g, '--')])]
    .map((reading) => takeWhole(`${tidy(reading)}\n`))
    .sort((a, b) => countOf(b.whole) - countOf(a.whole)) as [ReturnType<typeof takeWhole>];
  const broken: Broken[] = [];
  const lines: string[] = [];
  let [brokenEnd, linesEnd] = [0, 0];
  for (const { 0: word, 1: option, 2: value, index } of left.matchAll(WORD)) {
    const isWhole = option && !value && /^[\s>|=]*\0/.test(left.slice(index + word.length));
    const found = index >= brokenEnd && !isWhole && brokenOf(value || word, option?.toLowerCase());
    if (!found || isStartOf(found.text, whole.code)) continue;
    broken.push(found);
    brokenEnd = index + word.length + WRAPPED_LINES.exec(left.slice(index + word.length))![0].length;
    if (found.sort !== 'code') continue;
    const start = Math.max(linesEnd, left.lastIndexOf('\n', index) + 1);
    linesEnd = left.indexOf('\n', brokenEnd);
    lines.push(left.slice(start, linesEnd));
  }
  const rest = lines
    .join('\n')
    .replace(/(?:\S{0,200}[#=])?\0+/g, '')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
  return { whole, broken, rest };
}
