// From the codes that were handed in to one row for each pupil.
import type { PuzzleOutcome } from 'hexacodo';
import { type Classroom, type Version, versionOfCode } from './classroom.js';
import { resultOf, setOf } from './links.js';
import { keyOfName } from './names.js';

export interface Row {
  name: string;
  puzzles: PuzzleOutcome[];
  codes: string[];
}

export interface Results {
  title: string;
  puzzleCount: number;
  /** In the order of the list. Names that are not on it come last. */
  rows: Row[];
  /** The pupils of the list who have not handed in. */
  missing: string[];
}

export interface Totals {
  solved: number;
  /** Solved with no hint. */
  stars: number;
  hints: number;
  seconds: number;
}

/** What became of one code. One with no `version` waits for its set. */
export interface Receipt {
  effect: 'added' | 'updated' | 'repeated' | 'older';
  name: string;
  version?: Version;
}

/** A pupil's figures only grow, so the larger one is kept. Codes can then come in any order, and from two devices. */
function furthest(one: PuzzleOutcome, other: PuzzleOutcome): PuzzleOutcome {
  return {
    solved: one.solved || other.solved,
    hints: Math.max(one.hints, other.hints),
    seconds: Math.max(one.seconds, other.seconds),
  };
}

function rowsOf(codes: string[], link: string): Row[] {
  const rows = new Map<string, Row>();
  for (const code of codes) {
    const result = resultOf(code, link);
    if (!result) continue;
    // Nothing says that two codes with no name are from one pupil.
    const key = keyOfName(result.name) || code;
    const row = rows.get(key) ?? { ...result, codes: [] };
    const puzzles = row.puzzles.map((outcome, index) => furthest(outcome, result.puzzles[index]!));
    rows.set(key, { name: row.name, puzzles, codes: [...row.codes, code] });
  }
  return [...rows.values()];
}

export function resultsOf(codes: string[], link: string, pupils: string[]): Results {
  const { title = '', puzzles } = setOf(link);
  const keys = pupils.map(keyOfName);
  const placeOf = ({ name }: Row): number => [...keys, keyOfName(name)].indexOf(keyOfName(name));
  const rows = rowsOf(codes, link).sort((one, other) => placeOf(one) - placeOf(other));
  const present = new Set(rows.map(({ name }) => keyOfName(name)));
  const missing = pupils.filter((name) => !present.has(keyOfName(name)));
  return { title, puzzleCount: puzzles.length, rows, missing };
}

export function totalsOf(outcomes: PuzzleOutcome[]): Totals {
  const sum = (valueOf: (outcome: PuzzleOutcome) => number | boolean): number =>
    outcomes.reduce((total, outcome) => total + Number(valueOf(outcome)), 0);
  return {
    solved: sum(({ solved }) => solved),
    stars: sum(({ solved, hints }) => solved && !hints),
    hints: sum(({ hints }) => hints),
    seconds: sum(({ seconds }) => seconds),
  };
}

function receiptFor(classroom: Classroom, code: string, preferred?: number): Receipt {
  const version = versionOfCode(classroom, code, preferred);
  const name = (version && resultOf(code, version.link)!.name) ?? '';
  if (classroom.codes.includes(code)) return { effect: 'repeated', name, version };
  if (!version) return { effect: 'added', name };
  const rowIn = (codes: string[]): Row | undefined =>
    rowsOf(codes, version.link).find((row) => name && keyOfName(row.name) === keyOfName(name));
  const [before, after] = [rowIn(classroom.codes), rowIn([...classroom.codes, code])];
  const addsNothing = JSON.stringify(before?.puzzles) === JSON.stringify(after?.puzzles);
  return { effect: !before ? 'added' : addsNothing ? 'older' : 'updated', name, version };
}

/** Keeps whole codes, each once. `preferred` is the id of the set on show. */
export function withCodes(
  classroom: Classroom,
  codes: string[],
  preferred?: number,
): { classroom: Classroom; receipts: Receipt[] } {
  const receipts = codes.map((code) => {
    const receipt = receiptFor(classroom, code, preferred);
    if (receipt.effect !== 'repeated') classroom = { ...classroom, codes: [...classroom.codes, code] };
    return receipt;
  });
  return { classroom, receipts };
}

export function withoutCodes(classroom: Classroom, codes: string[]): Classroom {
  return { ...classroom, codes: classroom.codes.filter((code) => !codes.includes(code)) };
}
