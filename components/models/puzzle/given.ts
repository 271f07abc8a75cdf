// A puzzle as a page gives it and gets it. `implied` is the set of a puzzle that names none.
import { copy, readObject } from '../../../src/input.js';
import { isJson, parseJson } from '../../../src/notation/json.js';
import { parsePuzzle } from '../../../src/puzzles/link.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { readPuzzle } from '../../../src/puzzles/puzzle.js';
import { type CheckedSet, parsePuzzleSet, readSet } from '../../../src/puzzles/set.js';
import type { Puzzle } from '../../../src/puzzles/types.js';
import { FIRST_TILES, sameTiles } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';

/** Reads the object, its JSON, or the text of `formatPuzzle`, which always means its own set. */
export function readGiven(given: unknown, implied: TileSet): PuzzlePosition {
  if (typeof given === 'string') {
    if (!isJson(given)) return readPuzzle(parsePuzzle(given));
    return readGiven(parseJson(given, 'The puzzle', 'bad-puzzle'), implied);
  }
  const puzzle = readObject(given, 'A puzzle', 'bad-puzzle');
  return readPuzzle({ ...puzzle, tiles: puzzle.tiles ?? implied });
}

/** The same for a set of puzzles. */
export function readGivenSet(given: unknown, implied: TileSet): CheckedSet {
  if (typeof given === 'string') {
    if (!isJson(given)) return readSet(parsePuzzleSet(given));
    return readGivenSet(parseJson(given, 'The set', 'bad-set'), implied);
  }
  return readSet(given, (puzzle) => readGiven(puzzle, implied));
}

/** A copy that is the same puzzle if the page gives it back. */
export function forPage(puzzle: Puzzle, implied: TileSet): Puzzle {
  return copy(puzzle.tiles || sameTiles(implied, FIRST_TILES) ? puzzle : { ...puzzle, tiles: FIRST_TILES });
}
