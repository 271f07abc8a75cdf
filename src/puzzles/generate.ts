import { readChoice, readInteger, readObject } from '../input.js';
import { readTiles } from '../notation/tiles.js';
import { readSeed, seededRandom, seedWords } from '../random.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions } from '../types.js';
import { makePuzzle } from '../wasm/puzzles.js';
import { KIND_NAMES, KINDS, LEVEL_COUNT } from './kinds/index.js';
import type { Range } from './kinds/rules.js';
import { emptyPuzzle, writePuzzle } from './puzzle.js';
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
  const kind = readChoice(options.kind, 'kind', KIND_NAMES);
  const level = readInteger(options.level, 'level', 1, LEVEL_COUNT);
  const tiles = readTiles(options.tiles);
  // One seed must not give the levels and the kinds the same shape.
  const seed = `${kind} ${level} ${readSeed(options.seed)}`;
  const random = seededRandom(`sizes ${seed}`);
  const between = ([least, most]: Range): number => least + random(most - least + 1);
  const { levels, hasOpponent } = KINDS[kind];
  const [hand, givenTiles, ...demands] = levels[level - 1]!;
  const handSize = between(hand);
  const boardSize = between(givenTiles) + (hasOpponent ? 0 : handSize);

  return function* () {
    const made = yield* makePuzzle(
      emptyPuzzle(kind, tiles),
      [handSize, boardSize, ...demands.flat()],
      seedWords(seed),
    );
    return writePuzzle({ ...made, turns: handSize });
  };
}
