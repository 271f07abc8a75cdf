// Reads the links and the codes that the page keeps. Each is read once, because every draw asks for them all.
import {
  formatPuzzleResult,
  HexacodoError,
  parsePuzzle,
  parsePuzzleResult,
  parsePuzzleSet,
  type PuzzleResult,
  type PuzzleSet,
} from 'hexacodo';

const ANY_SET: PuzzleSet = { puzzles: [{ kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' }] };

function cached<Value>(read: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (!values.has(text)) values.set(text, read(text));
    return values.get(text)!;
  };
}

/** Gives undefined where the engine refuses the input. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HexacodoError) return undefined;
    throw error;
  }
}

export const puzzleOf = cached(parsePuzzle);
export const setOf = cached(parsePuzzleSet);

/** Throws unless this is a whole result code, of whatever set. */
export function checkCode(code: string): string {
  try {
    parsePuzzleResult(code, ANY_SET);
  } catch (error) {
    if ((error as HexacodoError).code !== 'other-set') throw error;
  }
  return code;
}

const readerFor = cached((link) => {
  const set = setOf(link);
  const puzzles = set.puzzles.map(() => ({ solved: false, hints: 0, seconds: 0 }));
  // All the codes of a set have the same first two fields, so most others need no reading.
  const start = formatPuzzleResult({ name: '', puzzles }, set).split('.', 2).join('.');
  const read = cached((code) => unlessRefused(() => parsePuzzleResult(code, set)));
  return (code: string) => (code.startsWith(start) ? read(code) : undefined);
});

/** What a code says, if it is from the set with this link. */
export function resultOf(code: string, link: string): PuzzleResult | undefined {
  return readerFor(link)(code);
}
