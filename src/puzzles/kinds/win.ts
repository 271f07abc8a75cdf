import { readInteger } from '../../input.js';
import { MAX_TILES } from '../../limits.js';
import { placementsIn } from '../../notation/moves.js';
import type { Move } from '../../types.js';
import { judge } from '../../verdict.js';
import { listMoves } from '../../wasm/referee.js';
import { type PuzzlePosition, refusalInRound } from '../position.js';
import type { PuzzleReasonCode } from '../types.js';
import type { KindRules } from './rules.js';
import { eliminate } from './weighing.js';

/** Go out first, within some turns, whatever the opponent does. */
export const win: KindRules = {
  hasOpponent: true,
  hasCells: false,
  joinsGroups: false,
  // prettier-ignore
  levels: [
    // hand    given     span jokers series rank    effort
    [[2, 2],   [2, 4],   4,   30,    1,     [1, 1], [1, 3]],
    [[3, 3],   [4, 7],   5,   25,    2,     [1, 1], [4, 9]],
    [[3, 3],   [5, 9],   6,   25,    2,     [2, 2], [10, 17]],
    [[4, 4],   [6, 10],  6,   20,    2,     [2, 3], [18, 49]],
    [[4, 4],   [7, 11],  6,   20,    2,     [3, 3], [50, 999]],
  ],
  readGoal: ({ moves }) => ({ cells: [], turns: readInteger(moves, 'moves', 1, MAX_TILES, 'bad-puzzle') }),
  writeFields: ({ hands, turns }) => ({ hands: [...hands], moves: turns }),
  refusalOf: refusalInRound,
  after: afterTurn,
  meetsGoal: () => true,
  *reasonedStep(position) {
    const found = yield* eliminate(position, 'refuted');
    if (!found) return undefined;
    const { move, tries, code } = found;
    return { move, tries, code: effectOf(position, move, !!code) ?? code! };
  },
};

function afterTurn(position: PuzzlePosition, move: Move): PuzzlePosition {
  return { ...(judge(position, move) as PuzzlePosition), turns: position.turns - (position.turn ? 0 : 1) };
}

/** What a winning move does that can be seen at once. */
function effectOf(position: PuzzlePosition, move: Move, hasRivals: boolean): PuzzleReasonCode | undefined {
  const next = afterTurn(position, move);
  const playable = (from: PuzzlePosition, turn: number): string[] =>
    placementsIn(listMoves({ ...from, turn })).map(({ series }) => series);
  if (!next.hands[0]) return 'goes-out';
  if (!hasRivals) return 'only-move';
  if (playable(position, 1).length && !playable(next, 1).length) return 'blocks';
  const before = playable(position, 0);
  return playable(next, 0).some((series) => !before.includes(series)) ? 'opens-place' : undefined;
}
