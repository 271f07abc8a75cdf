import { readInteger, readObject } from '../input.js';
import { whenReady } from '../ready.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions } from '../types.js';
import { DEFAULT_NODES, listSolutions } from '../wasm/puzzles.js';
import { readPuzzle } from './puzzle.js';
import type { Puzzle, PuzzleSolutions, SolvePuzzleOptions } from './types.js';

const DEFAULT_LIMIT = 100;
const MAX_BUDGET = 1_000_000_000;

/** The solutions of any puzzle, up to a limit, and whether they are all there are. */
export function solvePuzzle(puzzle: Puzzle, options: SolvePuzzleOptions = {}): PuzzleSolutions {
  return runSearch(solveSearch(puzzle, options));
}

/** `solvePuzzle`, without holding up the calling thread. */
export async function solvePuzzleAsync(
  puzzle: Puzzle,
  options: SolvePuzzleOptions & AsyncOptions = {},
): Promise<PuzzleSolutions> {
  return whenReady(() => runSearchAsync(solveSearch(puzzle, options), options));
}

function solveSearch(puzzle: Puzzle, options: SolvePuzzleOptions): Search<PuzzleSolutions> {
  const position = readPuzzle(puzzle);
  const { limit = DEFAULT_LIMIT, nodes = DEFAULT_NODES } = readObject(options, 'The options');
  const mostSolutions = readInteger(limit, 'limit', 1, MAX_BUDGET);
  const mostNodes = readInteger(nodes, 'nodes', 0, MAX_BUDGET);
  return () => listSolutions(position, mostNodes, mostSolutions);
}
