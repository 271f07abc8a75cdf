import { readInteger } from '../../input.js';
import { MAX_TILES } from '../../limits.js';
import { placementsIn } from '../../notation/moves.js';
import type { Move } from '../../types.js';
import { judge } from '../../verdict.js';
import { listMoves } from '../../wasm/referee.js';
import { WIN_LEVELS } from '../levels.js';
import { type PuzzlePosition, refusalInRound } from '../position.js';
import type { PuzzleReasonCode } from '../types.js';
import type { KindRules } from './rules.js';
import { eliminate } from './weighing.js';

/** Go out first, within some turns, whatever the opponent does. */
export const win: KindRules = {
  hasOpponent: true,
  hasCells: false,
  joinsGroups: false,
  levels: WIN_LEVELS,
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
