import { fail } from '../../errors.js';
import { runSearch } from '../../search/search.js';
import { listSolutions } from '../../wasm/puzzles.js';
import { afterLayingAlone, refusalAlone } from '../position.js';
import type { KindRules } from './rules.js';
import { eliminate } from './weighing.js';

/** Lay the whole hand, so that the board ends as one group. */
export const bridge: KindRules = {
  hasOpponent: false,
  hasCells: false,
  joinsGroups: true,
  // prettier-ignore
  levels: [
    // hand    given     span jokers series rank    effort
    [[2, 2],   [2, 4],   5,   30,    1,     [0, 0], [0, 0]],
    [[3, 3],   [3, 6],   6,   35,    2,     [1, 1], [1, 4]],
    [[4, 4],   [4, 8],   7,   35,    2,     [2, 3], [6, 19]],
    [[5, 5],   [5, 9],   7,   30,    3,     [3, 4], [20, 44]],
    [[6, 7],   [6, 11],  8,   25,    3,     [4, 6], [45, 999]],
  ],
  readGoal: (_, board, hand) =>
    board.length
      ? { cells: [], turns: hand.length }
      : fail('bad-puzzle', 'A bridge needs a tile on the board.'),
  writeFields: ({ hands }) => ({ hand: hands[0] }),
  refusalOf: refusalAlone,
  after: afterLayingAlone,
  meetsGoal: (position) => runSearch(() => listSolutions(position, 1, 1)).solutions.length > 0,
  *reasonedStep(position) {
    const found = yield* eliminate(position, 'falls-short');
    return (
      found && { move: found.move, tries: found.tries, code: found.code ?? 'only-way', cells: found.group }
    );
  },
};
