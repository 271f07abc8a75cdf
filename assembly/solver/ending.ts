// Solves an ending in which two seats know each other's hand and nothing is left to draw.
import { listMoves, moves } from '../rules/legal';
import { isPlacement, Move, slotOfMove } from '../rules/move';
import { hands, passes, play, Seat, setTurn, turn, winners } from '../rules/round';
import { prepareTakeBack, takeBack } from '../rules/undo';

export const enum Outcome {
  /** The other seat can force a win. */
  Lost = -1,
  Unknown = 0,
  /** The seat wins whatever the other does. */
  Won = 1,
}

/** How many more moves may be listed. It also keeps the lists within `moves`. */
let budget = 0;

/** @param start The first index of `moves` that is not in use. */
export function solveMove(move: Move, start: i32, mostMoves: i32): Outcome {
  budget = mostMoves;
  const wins = winsAfter(turn, move, start);
  return budget < 0 ? Outcome.Unknown : wins ? Outcome.Won : Outcome.Lost;
}

function winsAfter(solvedSeat: Seat, move: Move, start: i32): bool {
  const seat = turn;
  const hand = hands[seat];
  const passesBefore = passes;
  if (isPlacement(move)) prepareTakeBack(slotOfMove(move));
  const wins = play(move) ? ((winners() >> solvedSeat) & 1) != 0 : winsFromHere(solvedSeat, start);
  if (isPlacement(move)) takeBack(slotOfMove(move));
  hands[seat] = hand;
  setTurn(seat, passesBefore);
  return wins;
}

function winsFromHere(solvedSeat: Seat, start: i32): bool {
  const wanted = turn == solvedSeat;
  const end = listMoves(start);
  budget -= end - start;
  // The latest cells come first: a reply beside the last tile is the likeliest to settle it.
  for (let index = end - 1; index >= start && budget >= 0; index--) {
    if (winsAfter(solvedSeat, moves[index], end) == wanted) return wanted;
  }
  return !wanted;
}
