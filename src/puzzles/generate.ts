import { fail } from '../errors.js';
import { readChoice, readInteger, readObject } from '../input.js';
import { readTiles } from '../notation/tiles.js';
import { readSeed } from '../random.js';
import { whenReady } from '../ready.js';
import { runSearchAsync } from '../search/async.js';
import { runSearch, type Search } from '../search/search.js';
import type { AsyncOptions } from '../types.js';
import { makePuzzle } from '../wasm/puzzles.js';
import { withoutTwins } from './faces.js';
import { KIND_NAMES, LEVEL_COUNT } from './kinds/index.js';
import { obstacleOf } from './obstacle.js';
import { plansFor } from './plans.js';
import { emptyPuzzle, writePuzzle } from './puzzle.js';
import type { GeneratePuzzleOptions, Puzzle } from './types.js';

const SHARE_OF_RETRIES = 0.1;

/** A new puzzle with exactly one solution. It throws `bad-tiles` if the set gives none of that kind and level. */
export function generatePuzzle(options: GeneratePuzzleOptions): Puzzle {
  return runSearch(generateSearch(options));
}

/** `generatePuzzle`, without holding up the calling thread. */
export async function generatePuzzleAsync(options: GeneratePuzzleOptions & AsyncOptions): Promise<Puzzle> {
  return whenReady(() => runSearchAsync(generateSearch(options), options));
}

function generateSearch(input: GeneratePuzzleOptions): Search<Puzzle> {
  const options = readObject(input, 'The options');
  const kind = readChoice(options.kind, 'kind', KIND_NAMES);
  const level = readInteger(options.level, 'level', 1, LEVEL_COUNT);
  const tiles = readTiles(options.tiles);
  const usable = withoutTwins(tiles);
  const plans = plansFor(kind, level, usable, readSeed(options.seed));

  return function* () {
    for (let index = 0; index < plans.length; index++) {
      const plan = plans[index]!;
      // The first plan nearly always does, so it has most of the progress to itself.
      const made = yield* makePuzzle(emptyPuzzle(kind, usable), plan, 1 - SHARE_OF_RETRIES / (index + 1));
      if (made) return writePuzzle({ ...made, rules: { ...made.rules, tiles } });
    }
    return fail(
      'bad-tiles',
      `These tiles give no ${kind} puzzle of level ${level}: ${obstacleOf(kind, level, tiles)}.`,
    );
  };
}
