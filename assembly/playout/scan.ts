// Picks one legal move at random, each as likely as the others, without listing them.
import { Bytes, EACH_BYTE, nthSetBit } from '../base/bytes';
import { Fixed } from '../base/fixed';
import { randomBelow } from '../base/random';
import {
  FIRST_SLOT,
  fitsOfSlot,
  MAX_SLOTS,
  seriesOfSlot,
  slotEnd,
  SLOTS_IN_WORD,
  sparse,
  tileCount,
} from '../rules/board';
import { facesOfSeries, facesOfSet, firstFace } from '../rules/fits';
import { DRAW, Move, placement } from '../rules/move';
import { mayChooseToDraw, moveWhenStuck } from '../rules/round';
import { MAX_SERIES, SeriesSet } from '../rules/tiles';

/** `seriesOfSlot`, eight slots at a time. */
const words = changetype<Fixed<Bytes>>(seriesOfSlot);
const countBefore = changetype<Fixed<i32>>(memory.data((MAX_SLOTS / SLOTS_IN_WORD + 1) * sizeof<i32>(), 4));

/** A move of a seat that holds these series. Both scans number moves alike: by slot, series and rotation. */
export function randomMove(held: SeriesSet): Move {
  return sparse && tileCount > 0 ? inline.always(scanSparse(held)) : scanGeneral(held);
}

/** On a sparse board a series in a slot is exactly one move, so one bit count covers eight slots. */
function scanSparse(held: SeriesSet): Move {
  const heldInEachSlot = <u64>held * EACH_BYTE;
  const wordCount = (slotEnd + SLOTS_IN_WORD - 1) >>> 3;
  let count = 0;
  for (let word = 0; word < wordCount; word++) {
    countBefore[word] = count;
    count += <i32>popcnt(words[word] & heldInEachSlot);
  }
  if (!count) return moveWhenStuck();
  const pick = randomBelow(count + <i32>mayChooseToDraw());
  if (pick == count) return DRAW;

  // Counting to the end is faster than stopping at the pick, where the processor would guess wrong.
  let picked = -1;
  for (let word = 0; word < wordCount; word++) picked += <i32>(countBefore[word] <= pick);
  const bit = inline.always(nthSetBit(words[picked] & heldInEachSlot, pick - countBefore[picked]));
  const slot = picked * SLOTS_IN_WORD + (bit >>> 3);
  return placement(slot, firstFace(fitsOfSlot[slot] & facesOfSeries(bit & (MAX_SERIES - 1))));
}

function scanGeneral(held: SeriesSet): Move {
  const heldFaces = facesOfSet(held);
  let count = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) count += <i32>popcnt(fitsOfSlot[slot] & heldFaces);
  if (!count) return moveWhenStuck();
  let pick = randomBelow(count + <i32>mayChooseToDraw());
  if (pick == count) return DRAW;

  let slot = FIRST_SLOT;
  for (let here: i32; pick >= (here = <i32>popcnt(fitsOfSlot[slot] & heldFaces)); slot++) pick -= here;
  const fits = fitsOfSlot[slot] & heldFaces;
  let series = 0;
  for (let here: i32; pick >= (here = <i32>popcnt(fits & facesOfSeries(series))); series++) pick -= here;
  return placement(slot, nthSetBit(fits & facesOfSeries(series), pick));
}
