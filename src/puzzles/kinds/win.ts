import { readInteger } from '../../input.js';
import { MAX_TILES } from '../../limits.js';
import { digitsAsNumber } from '../../notation/text.js';
import { WIN_LEVELS } from '../levels.js';
import { refuteWin, winningLine } from '../lines/win.js';
import { afterTurn, refusalInRound } from '../position.js';
import type { FailedTry } from '../types.js';
import { plainestEffect } from './effects.js';
import type { KindRules } from './rules.js';
import { failedTry, weigh } from './weighing.js';

/** Go out first, within some turns, whatever the opponent does. */
export const win: KindRules = {
  hasOpponent: true,
  hasCells: false,
  joinsGroups: false,
  levels: WIN_LEVELS,
  readGoal: ({ moves }) => ({
    cells: [],
    turns: readInteger(digitsAsNumber(moves), 'moves', 1, MAX_TILES, 'bad-puzzle'),
  }),
  writeFields: ({ hands, turns }) => ({ hands: [...hands], moves: turns }),
  refusalOf: refusalInRound,
  after: afterTurn,
  meetsGoal: () => true,
  *reasonedStep(position) {
    const weighed = yield* weigh(position);
    if (!weighed) return undefined;
    const { working, failing } = weighed;
    const tries: FailedTry[] = [];
    for (const { move, lifespan } of failing)
      tries.push(failedTry(yield* refuteWin(position, move), 'refuted', lifespan));
    const effect = plainestEffect(position, working);
    if (effect) return { ...effect, tries };
    const move = working[0]!;
    if (working.length === 1) return { move, tries, code: 'trial' };
    return { move, tries, code: 'every-reply', line: yield* winningLine(position, move) };
  },
  refute: refuteWin,
};
