// What a winning move of a `win` does that can be seen at once.
import type { Move } from '../../types.js';
import { listMoves } from '../../wasm/referee.js';
import { afterTurn, placementsOf, type PuzzlePosition, type Step } from '../position.js';
import type { PuzzleReasonCode } from '../types.js';

type Test = (before: PuzzlePosition, after: PuzzlePosition, move: Move) => boolean;

const canLay = (position: PuzzlePosition, seat: number, hand?: string): boolean =>
  placementsOf(position, seat, hand).length > 0;

/** The positions that the moves of the seat to play lead to. */
const positionsAfter = (position: PuzzlePosition): PuzzlePosition[] =>
  listMoves(position).map((move) => afterTurn(position, move));

/** The plainest comes first. */
const EFFECTS: [PuzzleReasonCode, Test][] = [
  ['goes-out', (_, after) => !after.hands[0]],
  ['only-move', (before) => listMoves(before).length === 1],
  ['blocks', (before, after) => canLay(before, 1) && !canLay(after, 1)],
  [
    'opens-place',
    (before, after) =>
      [...after.hands[0]!].some((series) => !canLay(before, 0, series) && canLay(after, 0, series)),
  ],
  [
    'enough-places',
    (_, after) =>
      after.hands[0]!.length === 1 &&
      canLay(after, 0) &&
      positionsAfter(after).every((replied) => canLay(replied, 0)),
  ],
  [
    'last-place',
    (before, _, move) =>
      move.kind === 'place' &&
      placementsOf(before, 0, move.series).length === 1 &&
      positionsAfter({ ...before, turn: 1 }).some((replied) => !canLay(replied, 0, move.series)),
  ],
];

/** Of some winning moves, the one whose effect is the easiest to see, if any has one. */
export function plainestEffect(position: PuzzlePosition, moves: Move[]): Step | undefined {
  for (const [code, test] of EFFECTS) {
    const move = moves.find((each) => test(position, afterTurn(position, each), each));
    if (move) return { code, move };
  }
  return undefined;
}
