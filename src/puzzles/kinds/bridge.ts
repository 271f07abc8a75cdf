import { fail } from '../../errors.js';
import { runSearch } from '../../search/search.js';
import { listSolutions } from '../../wasm/puzzles.js';
import { BRIDGE_LEVELS } from '../levels.js';
import { afterLayingAlone, refusalAlone } from '../position.js';
import type { KindRules } from './rules.js';
import { eliminate } from './weighing.js';

/** Lay the whole hand, so that the board ends as one group. */
export const bridge: KindRules = {
  hasOpponent: false,
  hasCells: false,
  joinsGroups: true,
  levels: BRIDGE_LEVELS,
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
