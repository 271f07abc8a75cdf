// Reads a list of pupils as a teacher types it, or copies it from a spreadsheet or a document.
import { MAX_NAME, MAX_PUPILS } from './limits.js';

export type NamesProblem = { kind: 'twice' | 'too-long'; name: string } | { kind: 'too-many'; count: number };

/** One cell, which is in quotes if it holds a separator, and what ends it. */
const CELL = /(?: *"((?:[^"]|"")*)" *|([^\t;\n]*))([,\t;\n]|$)/g;
const CELL_BETWEEN_COMMAS = /(?: *"((?:[^"]|"")*)" *|([^,\t;\n]*))([,\t;\n]|$)/g;
/** The joiners stay, because some scripts need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const LIST_MARK = /^(?:\d+[.)]|[-–•*·]) (?=\p{L})/u;
/** The heading of a column of names, such as "First name" or "Nom et prénom de l’élève". */
const HEADING =
  /^(?:(?:(?:first|last|given|family|full)[ _]?|sur|fore)?names?|pupils?|students?|(?:pr[ée])?noms?|[ée]l[èe]ves?)(?:[ ,/:]+(?:names?|(?:pr[ée])?noms?|de famille|(?:de l['’])?[ée]l[èe]ve|et|and|$))*$/i;

const filled = (row: string[]): string[] => row.filter(Boolean);
const isHeadings = (row: string[]): boolean => row.some((cell) => HEADING.test(cell));

function rowsOf(text: string, cell: RegExp): string[][] {
  const rows: string[][] = [[]];
  const plain = text.replace(INVISIBLE, '').replace(/\r\n?|[\v\u2028\u2029]/g, '\n');
  for (const [, quoted, bare = '', end] of plain.normalize().matchAll(cell)) {
    rows[rows.length - 1]!.push((quoted?.replace(/""/g, '"') ?? bare).replace(/\s+/g, ' ').trim());
    if (end === '\n') rows.push([]);
  }
  return rows.filter((row) => /[\p{L}\p{N}\p{So}]/u.test(row.join('')));
}

/** A table with headings keeps only its columns of names, and loses the title above it. */
function withoutHeadings(rows: string[][]): string[][] {
  const place = rows.findIndex(isHeadings);
  const headings = rows[place] ?? [];
  const isTable = filled(headings).length > 1 && rows.slice(0, place).every((row) => filled(row).length < 2);
  const body = rows.slice(isTable ? place : 0).filter((row) => !isHeadings(row));
  return isTable ? body.map((row) => row.filter((_, column) => HEADING.test(headings[column] ?? ''))) : body;
}

/** A cell with no letter beside a name is a row's number or a date of birth. */
function nameIn(row: string[]): string {
  const words = row.filter((cell) => /\p{L}/u.test(cell));
  return (words.length ? words : row).join(' ').replace(/[ ,]+$/, '');
}

/** Each line is a pupil, with its columns joined. A single line is the whole list. */
export function readNames(text: string): string[] {
  const split = rowsOf(text, CELL_BETWEEN_COMMAS);
  // "Martin, Léa" is one pupil, unless the headings too have commas between them.
  const lines = rowsOf(text, CELL);
  const hasCommas = (split.find(isHeadings)?.length ?? 0) > (lines.find(isHeadings)?.length ?? 0);
  const rows = split.length === 1 ? split[0]!.map((name) => [name]) : hasCommas ? split : lines;
  return filled(withoutHeadings(rows).map((row) => nameIn(row).replace(LIST_MARK, '')));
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
