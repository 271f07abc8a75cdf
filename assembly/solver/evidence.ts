// What the turns so far say about the hands that a seat cannot see.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { randomBelow } from '../base/random';
import {
  allMustMatch,
  clearBoard,
  FIRST_SLOT,
  place,
  seriesOfSlot,
  slotEnd,
  tileCount,
} from '../rules/board';
import { readCell } from '../rules/grid';
import { Hand, heldIn, nthTile, oneTile, sizeOf } from '../rules/hand';
import { DRAW, isPlacement, Move, PASS } from '../rules/move';
import { freeDraws, MAX_PLAYERS, readTable, Seat } from '../rules/round';
import { seriesOf, SeriesSet } from '../rules/tiles';

/** A seat lays or draws each tile at most once. Passes that would not fit in this are dropped. */
const MAX_TURNS = 256;

/** One turn of one seat. */
@unmanaged
export class Clue {
  /** A face, `DRAW` or `PASS`. */
  action: Move = PASS;
  /** The series of which the seat held none. */
  lacked: SeriesSet = 0;
}

const clues = memory.data(MAX_PLAYERS * MAX_TURNS * offsetof<Clue>(), 8);
export const clueCount = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));

export function clueOf(seat: Seat, index: i32): Clue {
  return changetype<Clue>(clues + (seat * MAX_TURNS + index) * offsetof<Clue>());
}

/** Reads an earlier table and the turns since, and replays them. */
export function readEvidence(): void {
  readTable();
  for (let seat = 0; seat < MAX_PLAYERS; seat++) clueCount[seat] = 0;
  for (let left = read(); left > 0; left--) {
    const seat = read();
    const action = read();
    const cell = readCell();
    if (clueCount[seat] == MAX_TURNS) clueCount[seat] = 0;
    const clue = clueOf(seat, clueCount[seat]++);
    clue.action = action;
    clue.lacked = action == PASS || (action == DRAW && !freeDraws) ? fittingSeries() : 0;
    if (!isPlacement(action)) continue;
    // A real table need not have opened on the origin.
    if (!tileCount) clearBoard(allMustMatch);
    place(cell, action);
  }
}

function fittingSeries(): SeriesSet {
  let fitting = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) fitting |= seriesOfSlot[slot];
  return fitting;
}

/**
 * How likely a seat's turns were, if it now holds this hand. It goes back through them and guesses which
 * tile each draw brought, so the answer is right on average, which is all that the sampler needs.
 */
export function likelihood(seat: Seat, hand: Hand): f32 {
  let chance: f32 = 1;
  for (let index = clueCount[seat] - 1; index >= 0; index--) {
    const clue = clueOf(seat, index);
    if (isPlacement(clue.action)) {
      hand += oneTile(seriesOf(clue.action));
      continue;
    }
    if (clue.action == DRAW) {
      // A tile that would have fitted must be the one that was drawn.
      const telltale = heldIn(hand) & clue.lacked;
      if (telltale) chance /= <f32>sizeOf(hand);
      hand -= oneTile(telltale ? ctz(telltale) : nthTile(hand, randomBelow(sizeOf(hand))));
    }
    if (heldIn(hand) & clue.lacked) return 0;
  }
  return chance;
}
