// Reads a list of pupils as a teacher types it, or copies it from a spreadsheet or a document.
import { MAX_NAME, MAX_PUPILS } from './limits.js';

export type NamesProblem = { kind: 'twice' | 'too-long'; name: string } | { kind: 'too-many'; count: number };

/** One cell, which is in quotes if it holds a separator, and what ends it. */
const CELL = /(?: *"((?:[^"]|"")*)" *|([^\t;\n]*))([\t;\n]|$)/g;
/** The joiners stay, because some scripts need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const LIST_MARK = /^(?:\d+[.)]|[-–•*·]) (?=\p{L})/u;
const HEADING =
  /^(?:(?:(?:first|last|given|family|full|pupil|student) ?|sur)?names?|pupils?|students?|(?:pr[ée])?noms?(?: de famille)?|[ée]l[èe]ves?|n°|no\.?|#|et|and|[ ,/])+$/i;

function rowsOf(text: string): string[][] {
  const rows: string[][] = [[]];
  const plain = text.replace(INVISIBLE, '').replace(/\r\n?|[\v\u2028\u2029]/g, '\n');
  for (const [, quoted, bare = '', end] of plain.normalize().matchAll(CELL)) {
    const cell = (quoted?.replace(/""/g, '"') ?? bare).replace(/\s+/g, ' ').trim();
    if (cell) rows[rows.length - 1]!.push(cell);
    if (end === '\n') rows.push([]);
  }
  return rows.filter((row) => row.length);
}

/** A cell with no letter beside a name is a row's number or a date of birth. */
function nameIn(row: string[]): string {
  const words = row.filter((cell) => /\p{L}/u.test(cell));
  return (words.length ? words : row).join(' ').replace(/[ ,]+$/, '');
}

/** Each line is a pupil, with its columns joined. A single line is the whole list. */
export function readNames(text: string): string[] {
  const rows = rowsOf(text);
  const names =
    rows.length === 1 ? rows[0]!.flatMap((cell) => cell.split(',')) : rows.map((row) => nameIn(row));
  return names
    .map((name) => name.trim().replace(LIST_MARK, ''))
    .filter((name, index) => name && (index > 0 || !HEADING.test(name)));
}

/** Two names with one key are one pupil. */
export function keyOfName(name: string): string {
  return name.normalize().toLowerCase();
}

export function problemOfNames(names: string[]): NamesProblem | undefined {
  if (names.length > MAX_PUPILS) return { kind: 'too-many', count: names.length };
  const long = names.find((name) => name.length > MAX_NAME);
  if (long) return { kind: 'too-long', name: `${[...long].slice(0, MAX_NAME / 2).join('')}…` };
  const keys = names.map(keyOfName);
  const twice = names.find((name, index) => keys.indexOf(keyOfName(name)) < index);
  return twice ? { kind: 'twice', name: twice } : undefined;
}
