// The results as a file for a spreadsheet. Every figure is a whole number, which reads the same in every country.
import { type Results, type Row, totalsOf } from './results.js';

export type Separator = ',' | ';';

export interface CsvWords {
  /** The pupil, the set, whether a code was handed in, the number of puzzles, and the four totals. */
  columns: string[];
  /** Solved, hints and seconds. */
  puzzleColumns: (number: number) => string[];
  yes: string;
  no: string;
  noName: string;
}

/** Without it, Excel does not read the accents. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^[=+\-@#−]|^(?:true|false|vrai|faux)$/i;
/** The words that a date, a time or a number may have, in English and in French, without their accents. */
const DATE_WORD =
  /^(?:jan(?:v|vier|uary)?|fe(?:b|bruary|v|vr|vrier)|mar(?:s|ch)?|a(?:pr|pril|vr|vril)|ma[iy]|ju(?:n|ne|in|l|ly|il|ill|illet)|a(?:ug|ugust|ou|out)|sep(?:t|tember|tembre)?|oct(?:ober|obre)?|nov(?:ember|embre)?|dec(?:ember|embre)?|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:lun|mar|mer(?:cre)?|jeu|ven(?:dre)?|sam(?:e)?)(?:di)?|dim(?:anche)?|[ap]m?|[ehtz]|er|eur|usd)$/i;

function wouldBeConverted(text: string): boolean {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = plain.match(/\p{L}+/gu) ?? [];
  return FORMULA.test(plain) || (/\d/.test(plain) && words.every((word) => DATE_WORD.test(word)));
}

/** An apostrophe keeps as text what would become a formula, a number or a date. Quotes alone do not. */
function textCell(text: string): string {
  const line = text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim()
    // A spreadsheet that expects the other separator starts a cell here.
    .replace(/([,;])(?=[ "]*[=+\-@])/g, "$1'");
  return `"${wouldBeConverted(line) ? "'" : ''}${line.replace(/"/g, '""')}"`;
}

export function csvOf(results: Results, words: CsvWords, separator: Separator): string {
  const { title, puzzleCount, rows, missing } = results;
  const numbers = Array.from({ length: puzzleCount }, (_, index) => index + 1);
  const header = [...words.columns, ...numbers.flatMap(words.puzzleColumns)];
  const handedIn = ({ name, puzzles }: Row): (string | number)[] => {
    const { solved, stars, hints, seconds } = totalsOf(puzzles);
    const each = puzzles.flatMap((outcome) => [Number(outcome.solved), outcome.hints, outcome.seconds]);
    return [name || words.noName, title, words.yes, puzzleCount, solved, stars, hints, seconds, ...each];
  };
  const table = [
    header,
    ...rows.map(handedIn),
    ...missing.map((name) => [name, title, words.no, puzzleCount]),
  ];
  const cellOf = (value: string | number = ''): string | number =>
    typeof value === 'string' && value ? textCell(value) : value;
  const lines = table.map((cells) => header.map((_, column) => cellOf(cells[column])).join(separator));
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

/** A name that every system accepts. */
export function fileNameOf(...parts: string[]): string {
  const words = parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join('-')].slice(0, 60).join('')}.csv`;
}
