// Lists the legal moves. Tests check it by counting every sequence of moves to some depth, which is called perft.
import { Fixed } from '../base/fixed';
import { FIRST_SLOT, fitsOfSlot, slotEnd } from './board';
import { facesOfSet, firstFace } from './fits';
import { heldIn } from './hand';
import { DRAW, isPlacement, Move, placement, slotOfMove } from './move';
import { refillReserve, reserveSize } from './reserve';
import { hands, mayChooseToDraw, moveWhenStuck, passes, play, setTurn, turn } from './round';
import { EDGES, FACES, MAX_TILES } from './tiles';
import { prepareTakeBack, takeBack } from './undo';

/** Every face on every neighbour of every tile, and a draw. */
export const MAX_MOVES = MAX_TILES * EDGES * FACES + 1;
/** The facade refuses a deeper perft. */
const MAX_DEPTH = 16;

/** Move lists. A tree search puts each one after its parent's. */
export const moves = changetype<Fixed<Move>>(memory.data(MAX_DEPTH * MAX_MOVES * sizeof<Move>(), 4));

/** Lists the moves of the seat to play in `moves`, from `start` on, and returns the end of the list. */
export function listMoves(start: i32): i32 {
  const held = facesOfSet(heldIn(hands[turn]));
  let end = start;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    for (let fits = fitsOfSlot[slot] & held; fits; fits &= fits - 1)
      moves[end++] = placement(slot, firstFace(fits));
  }
  if (end == start) moves[end++] = moveWhenStuck();
  else if (mayChooseToDraw()) moves[end++] = DRAW;
  return end;
}

/** Counts the move sequences of exactly this length, at least 1, in a round that is not over. */
export function countSequences(depth: i32, start: i32 = 0): u64 {
  const end = listMoves(start);
  if (depth == 1) return end - start;

  const seat = turn;
  const hand = hands[seat];
  const passesBefore = passes;
  const reserveBefore = reserveSize();
  let count: u64 = 0;
  for (let index = start; index < end; index++) {
    const move = moves[index];
    if (isPlacement(move)) prepareTakeBack(slotOfMove(move));
    if (!play(move)) count += countSequences(depth - 1, end);
    if (isPlacement(move)) takeBack(slotOfMove(move));
    hands[seat] = hand;
    setTurn(seat, passesBefore);
    refillReserve(reserveBefore);
  }
  return count;
}
