// The player that judges an even deal. It is frozen (see deal.ts), so it stays as it is when the bots change.
import { FIRST_SLOT, fitsOfSlot, slotEnd } from '../rules/board';
import { facesOfSet, firstFace, Fits, seriesIn } from '../rules/fits';
import { copiesIn, Hand, heldIn } from '../rules/hand';
import { Move, PASS, placement } from '../rules/move';
import { jokers, SeriesSet } from '../rules/tiles';
import { roll } from './dice';

/** Lays the longest series that fits, jokers last, on any cell. Returns `PASS` if nothing fits. */
export function choosePlacement(hand: Hand): Move {
  let anywhere: Fits = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) anywhere |= fitsOfSlot[slot];
  const playable = heldIn(hand) & seriesIn(anywhere);
  if (!playable) return PASS;
  return anyPlacement(facesOfSet(playable & ~jokers ? longest(hand, playable & ~jokers) : playable));
}

function longest(hand: Hand, among: SeriesSet): SeriesSet {
  let most = 0;
  let set: SeriesSet = 0;
  for (let left = among; left; left &= left - 1) {
    const copies = copiesIn(hand, ctz(left));
    if (copies > most) set = 0;
    most = max(most, copies);
    if (copies == most) set |= left & -left;
  }
  return set;
}

/** Placements are numbered by slot, and then by face. */
function anyPlacement(faces: Fits): Move {
  let count = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) count += <i32>popcnt(fitsOfSlot[slot] & faces);
  let pick = roll(count);
  let slot = FIRST_SLOT;
  for (let here: i32; pick >= (here = <i32>popcnt(fitsOfSlot[slot] & faces)); slot++) pick -= here;
  let fits = fitsOfSlot[slot] & faces;
  for (; pick > 0; pick--) fits &= fits - 1;
  return placement(slot, firstFace(fits));
}
