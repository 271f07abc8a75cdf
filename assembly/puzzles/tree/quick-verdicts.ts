// For `win`: the two verdicts that a person reaches with no search.
import { cellOfSlot, FIRST_SLOT, fitsOfSlot, slotEnd } from '../../rules/board';
import { facesOfSet, Fits, fitsAround, seriesIn } from '../../rules/fits';
import { heldIn, sizeOf } from '../../rules/hand';
import { hands } from '../../rules/round';
import { SeriesSet } from '../../rules/tiles';
import { distance } from '../distance';

/** A tile changes its own cell and the six round it, so it cannot reach two cells this far apart. */
const OUT_OF_REACH = 3;

/** Whether seat 0, which has just moved, is sure to go out on its next turn. */
export function isSafe(): bool {
  if (sizeOf(hands[0]) != 1 || sizeOf(hands[1]) == 1) return false;
  const held = facesOfSet(heldIn(hands[0]));
  let first = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) {
    if (!(fitsOfSlot[slot] & held)) continue;
    if (!first) first = slot;
    else if (distance(cellOfSlot[first], cellOfSlot[slot]) >= OUT_OF_REACH) return true;
  }
  return false;
}

/** Whether seat 0 holds a series that has no place, and that no tile in either hand can ever give one. */
export function isStranded(): bool {
  const own = heldIn(hands[0]);
  const held = own | heldIn(hands[1]);
  let fits: Fits = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) fits |= fitsOfSlot[slot];

  for (let followed: SeriesSet = 0; own & ~seriesIn(fits);) {
    const playable = seriesIn(fits) & held & ~followed;
    if (!playable) return true;
    followed |= 1 << ctz(playable);
    fits |= fitsAround(ctz(playable));
  }
  return false;
}
