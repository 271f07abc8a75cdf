import { readChoice, readInteger, readObject } from '../input.js';
import { readSeed, seededRandom, seedWords } from '../random.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions } from '../types.js';
import { makePuzzle } from '../wasm/puzzles.js';
import { LEVEL_COUNT, LEVELS, type Range } from './levels.js';
import { emptyProblem, KINDS, writePuzzle } from './problem.js';
import type { GeneratePuzzleOptions, Puzzle } from './types.js';

/** A new puzzle with exactly one solution. */
export function generatePuzzle(options: GeneratePuzzleOptions): Puzzle {
  return runSearch(generateSearch(options));
}

/** `generatePuzzle`, without holding up the calling thread. */
export async function generatePuzzleAsync(options: GeneratePuzzleOptions & AsyncOptions): Promise<Puzzle> {
  return runSearchAsync(generateSearch(options), options);
}

function generateSearch(input: GeneratePuzzleOptions): Search<Puzzle> {
  const options = readObject(input, 'The options');
  const kind = readChoice(options.kind, 'kind', KINDS);
  const level = readInteger(options.level, 'level', 1, LEVEL_COUNT);
  // One seed must not give the levels and the kinds the same shape.
  const seed = `${kind} ${level} ${readSeed(options.seed)}`;
  const random = seededRandom(`sizes ${seed}`);
  const between = ([least, most]: Range): number => least + random(most - least + 1);
  const [hand, givenTiles, ...demands] = LEVELS[kind][level - 1]!;
  const handSize = between(hand);
  const boardSize = between(givenTiles) + (kind === 'win' ? 0 : handSize);

  return function* () {
    const made = yield* makePuzzle(
      emptyProblem(kind),
      [handSize, boardSize, ...demands.flat()],
      seedWords(seed),
    );
    return writePuzzle({ ...made, turns: handSize });
  };
}
