import { read, write } from '../base/exchange';
import { cellOfSlot, Slot, slotAt } from './board';
import { ORIGIN, readCell, writeCell } from './grid';
import { Face } from './tiles';

/** A slot and a face in one number, or else `DRAW` or `PASS`. It has a meaning only on its own board. */
export type Move = i32;

export const DRAW: Move = -1;
export const PASS: Move = -2;
const FACE_BITS = 6;

export function placement(slot: Slot, face: Face): Move {
  return (slot << FACE_BITS) | face;
}

export function isPlacement(move: Move): bool {
  return move >= 0;
}

export function slotOfMove(move: Move): Slot {
  return move >> FACE_BITS;
}

export function faceOfMove(move: Move): Face {
  return move & ((1 << FACE_BITS) - 1);
}

/** The facade sends a move as a face, `DRAW` or `PASS`, followed by a cell. The move must be legal. */
export function readMove(): Move {
  const action = read();
  const cell = readCell();
  return isPlacement(action) ? placement(slotAt(cell), action) : action;
}

export function writeMove(move: Move): void {
  write(isPlacement(move) ? faceOfMove(move) : move);
  writeCell(isPlacement(move) ? cellOfSlot[slotOfMove(move)] : ORIGIN);
}
