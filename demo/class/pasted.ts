// Finds result codes and links in any text, as mail and chat programs leave them.
import { HexacodoError } from 'hexacodo';
import { MAX_SET_PUZZLES } from './limits.js';
import { checkCode, puzzleOf, setOf } from './links.js';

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
const SORTS: { sort: Sort; letter: string; mostDots: number; check: (text: string) => unknown }[] = [
  { sort: 'set', letter: 's', mostDots: 4 + 5 * MAX_SET_PUZZLES, check: setOf },
  { sort: 'puzzle', letter: 'p', mostDots: 6, check: puzzleOf },
  { sort: 'code', letter: 'c', mostDots: 4, check: checkCode },
];
const CHECKSUM_LENGTH = 5;
const LONGEST_LINK = 50_000;

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** What wrapping and quoting put inside a word. */
const WRAPPING = /[\s>|]/;
/** Stands where something was taken out, so that the rest keeps its place and does not join up. */
const TAKEN = '\0';

/** The rest of a word, and the lines after it that start with more of the same. */
const REST = String.raw`[\w.-]*(?:[ \t]*\n[ \t>|]*(?![cps]\d\.)(?=[a-z.-]*\d)[\da-z.-]{4,}(?![\w/:@]))*`;
const BROKEN = new RegExp(
  [
    // The start is there.
    String.raw`(?<before>^|[^\w./-]|_)(?<headed>(?<letter>[cps])(?<version>\d{1,2})\.[\da-z.]${REST})`,
    // Only the address that led to it is there.
    String.raw`#(?<option>result|set|puzzle)=(?![cps]\d{1,2}\.[\da-z.]|\0)${REST}`,
    // Only the end of a code is there.
    String.raw`(?<space>^|\s)(?<tail>(?=(?:[a-z.]*\d){4})[\da-z]*(?:\.[\da-z]*){0,2}\.(?=[\d]*[a-z])[\da-z]{6,}\.[\da-z]{5})(?![\w@/-]|\.\w)`,
  ].join('|'),
  'gi',
);

function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\r\n?|<br ?\/?>/gi, '\n')
    .replace(/<wbr ?\/?>/gi, '')
    .replace(/&nbsp;/gi, ' ')
    .replace(/%(?:25)?23/g, '#')
    .replace(/(%(?:25)?|=)3D/gi, '=')
    .replace(/([\w.-])=\n/g, (all, last: string, at: number, whole: string) =>
      /#\w+$/.test(whole.slice(Math.max(0, at - 8), at + 1)) ? all : last,
    );
}

function isWhole(text: string, check: (text: string) => unknown): boolean {
  try {
    check(text);
    return true;
  } catch (error) {
    if (error instanceof HexacodoError) return false;
    throw error;
  }
}

/** Nothing marks the end of a link that was wrapped, so each dot is tried until the checksum is right. */
function wholeAtStart(text: string, { mostDots, check }: (typeof SORTS)[number]): string | undefined {
  const [run] = /^[\da-z.-]*/.exec(text)!;
  let dot = -1;
  for (let count = 0; count < mostDots && (dot = run.indexOf('.', dot + 1)) >= 0; count++) {
    const link = run.slice(0, dot + 1 + CHECKSUM_LENGTH);
    if (/\.[\da-z]{5}$/.test(link) && isWhole(link, check)) return link;
  }
  return undefined;
}

function takeWhole(text: string): { whole: Pasted['whole']; left: string } {
  const characters = text.split('');
  const places = characters.flatMap((character, index) => (WRAPPING.test(character) ? [] : index));
  const joined = places
    .map((place) => characters[place])
    .join('')
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const whole: Pasted['whole'] = { set: [], puzzle: [], code: [] };
  const heads = /[cps]\d\./g;
  for (let head; (head = heads.exec(joined));) {
    const { index, 0: start } = head;
    const sort = SORTS.find(({ letter }) => start.startsWith(letter))!;
    const link = wholeAtStart(joined.slice(index, index + LONGEST_LINK), sort);
    if (!link) continue;
    whole[sort.sort].push(link);
    heads.lastIndex = index + link.length;
    characters.fill(TAKEN, places[index], places[heads.lastIndex - 1]! + 1);
  }
  return { whole, left: characters.join('') };
}

export function readPasted(text: string): Pasted {
  const { whole, left } = takeWhole(tidy(text));
  const broken: Broken[] = [];
  const lines: string[] = [];
  let linesEnd = 0;
  for (const { 0: match, index, groups } of left.matchAll(BROKEN)) {
    const { headed, letter, version = '1', option = '', tail } = groups!;
    const named = SORTS.find((each) => each.letter === letter?.toLowerCase() || each.sort === option);
    const [sort, found] = [named?.sort ?? 'code', headed ?? tail ?? match];
    const isNewer = Number(version) !== 1;
    // A word such as "C2.pdf" is no code of a later release.
    if (isNewer && found.split('.').length < 5) continue;
    broken.push({ sort, isNewer, text: found.replace(/[\s>|]/g, '') });
    if (sort !== 'code') continue;
    const end = index + match.length;
    const start = Math.max(linesEnd, left.lastIndexOf('\n', end - found.length) + 1);
    linesEnd = `${left}\n`.indexOf('\n', end);
    lines.push(left.slice(start, linesEnd));
  }
  const rest = lines
    .join('\n')
    .replace(/(?:\S{0,200}[#=])?\0+/g, '')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
  return { whole, broken, rest };
}
