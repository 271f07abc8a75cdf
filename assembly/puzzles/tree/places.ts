// Where some series can be laid. The board has a byte of series for each slot, so a scan reads eight slots at once.
import { EACH_BYTE } from '../../base/bytes';
import {
  FIRST_SLOT,
  fitsOfSlot,
  seriesOfSlot,
  Slot,
  slotEnd,
  SLOTS_IN_WORD,
  UNTOUCHED,
} from '../../rules/board';
import { facesOfSet } from '../../rules/fits';
import { SeriesSet } from '../../rules/tiles';

function seriesFrom(slot: Slot): u64 {
  return load<u64>(changetype<usize>(seriesOfSlot) + slot);
}

/** The next slot that one of some series fits. After the last one it is `UNTOUCHED`, which is also where to start. */
export function placeAfter(last: Slot, series: SeriesSet): Slot {
  for (let slot = last + 1; slot < slotEnd; slot += SLOTS_IN_WORD) {
    const found = seriesFrom(slot) & (EACH_BYTE * <u64>series);
    if (found) return slot + ((<i32>ctz(found)) >> 3);
  }
  return UNTOUCHED;
}

export function countPlacements(series: SeriesSet): i32 {
  let count = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++)
    count += <i32>popcnt(fitsOfSlot[slot] & facesOfSet(series));
  return count;
}
