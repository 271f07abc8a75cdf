import { fail } from '../../errors.js';
import { runSearch } from '../../search/search.js';
import { DEFAULT_NODES, listSolutions } from '../../wasm/puzzles.js';
import { BRIDGE_LEVELS } from '../levels.js';
import { refuteBridge } from '../lines/bridge.js';
import { afterLayingAlone, refusalAlone } from '../position.js';
import type { KindRules } from './rules.js';
import { failedTry, weigh } from './weighing.js';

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
    const weighed = yield* weigh(position);
    if (!weighed) return undefined;
    const { working, failing, group } = weighed;
    const tries = failing.map(({ move, lifespan }) =>
      failedTry(refuteBridge(position, move), 'falls-short', lifespan),
    );
    const step = { move: working[0], tries, cells: group };
    if (working.length === 1) return { ...step, code: tries.length ? 'trial' : 'only-way' };
    // With one solution, the tiles that work are not rivals: it has them all.
    const { solutions, complete } = yield* listSolutions(position, DEFAULT_NODES, 2);
    return { ...step, code: complete && solutions.length === 1 ? 'all-needed' : 'search' };
  },
  // eslint-disable-next-line require-yield -- It asks only the referee, which answers at once.
  *refute(position, move) {
    return refuteBridge(position, move);
  },
};
