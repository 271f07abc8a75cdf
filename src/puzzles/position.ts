// A puzzle is what a caller writes. A puzzle position is one that has been checked, with any moves made since.
import { sameCell } from '../cells.js';
import { placementsIn } from '../notation/moves.js';
import type { Position } from '../position.js';
import type { Cell, Move, Placement } from '../types.js';
import { judge, type Refused } from '../verdict.js';
import { listMoves } from '../wasm/referee.js';
import type { FailedTry, PuzzleKind, PuzzleReasonCode, Refutation } from './types.js';

/** A round with no reserve, and with one seat unless there is an opponent. */
export interface PuzzlePosition extends Position {
  readonly kind: PuzzleKind;
  /** The cells that are left to fill. */
  readonly cells: readonly Cell[];
  /** How many turns seat 0 has left. */
  readonly turns: number;
}

/** What to do next in a position, and why. */
export interface Step {
  code: PuzzleReasonCode;
  move?: Move;
  takeBack?: Move[];
  cells?: Cell[];
  tries?: FailedTry[];
  line?: Move[];
  refutation?: Refutation;
}

/** The position after a legal move against an opponent. */
export function afterTurn(position: PuzzlePosition, move: Move): PuzzlePosition {
  return { ...(judge(position, move) as PuzzlePosition), turns: position.turns - (position.turn ? 0 : 1) };
}

/** Where a seat could lay a tile if it were its turn, even after the round has ended. */
export function placementsOf(
  position: Position,
  seat: number,
  hand: string = position.hands[seat]!,
): Placement[] {
  return placementsIn(listMoves({ ...position, hands: [hand], players: 1, turn: 0, passes: 0 }));
}

/** Why the rules of the game refuse a move, if they do. */
export function refusalInRound(position: Position, move: Move): Refused | undefined {
  const outcome = judge(position, move);
  return 'ok' in outcome ? outcome : undefined;
}

/** The same for someone who plays alone, and so can neither draw nor pass. */
export function refusalAlone(position: Position, move: Move): Refused | undefined {
  if (move.kind === 'place') return refusalInRound(position, move);
  return { ok: false, code: 'must-lay', message: `There is no ${move.kind} in this puzzle.`, edges: [] };
}

/** The position after someone who plays alone lays a tile, whose edges need not match. */
export function afterLayingAlone(position: PuzzlePosition, move: Move): PuzzlePosition {
  const tile = move as Placement;
  return {
    ...position,
    board: [...position.board, tile],
    hands: [position.hands[0]!.replace(tile.series, '')],
    cells: position.cells.filter((cell) => !sameCell(cell, tile)),
    turns: position.turns - 1,
  };
}
