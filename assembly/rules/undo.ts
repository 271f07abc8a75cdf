// Undoes placements in two ways. A tree search lifts one tile at a time, and a playout goes straight back to a mark.
import { Fixed } from '../base/fixed';
import {
  cellOfSlot,
  EMPTY,
  faceOfSlot,
  fitsOfSlot,
  MAX_SLOTS,
  seriesOfSlot,
  setFits,
  Slot,
  slotAt,
  slotEnd,
  tileCount,
  truncate,
} from './board';
import { Fits } from './fits';
import { neighbourOf } from './grid';
import { EDGES, MAX_TILES } from './tiles';

/** A tile changes its six neighbours and its own cell. */
const CHANGES = EDGES + 1;
const fitsBefore = changetype<Fixed<Fits>>(memory.data(MAX_TILES * CHANGES * sizeof<Fits>(), 8));
const endBefore = changetype<Fixed<Slot>>(memory.data(MAX_TILES * sizeof<Slot>(), 4));

/** Call this just before laying a tile that `takeBack` will lift. */
export function prepareTakeBack(slot: Slot): void {
  const first = tileCount * CHANGES;
  for (let direction = 0; direction < EDGES; direction++) {
    fitsBefore[first + direction] = fitsOfSlot[slotAt(neighbourOf(cellOfSlot[slot], direction))];
  }
  fitsBefore[first + EDGES] = fitsOfSlot[slot];
  endBefore[tileCount] = slotEnd;
}

/** Lifts the latest tile, which lies on `slot`. */
export function takeBack(slot: Slot): void {
  const tiles = tileCount - 1;
  const first = tiles * CHANGES;
  for (let direction = 0; direction < EDGES; direction++) {
    setFits(slotAt(neighbourOf(cellOfSlot[slot], direction)), fitsBefore[first + direction]);
  }
  setFits(slot, fitsBefore[first + EDGES]);
  faceOfSlot[slot] = <i8>EMPTY;
  truncate(endBefore[tiles], tiles);
}

const markedFits = changetype<Fixed<Fits>>(memory.data(MAX_SLOTS * sizeof<Fits>(), 8));
const markedSeries = changetype<Fixed<u8>>(memory.data(MAX_SLOTS));
const markedFaces = changetype<Fixed<i8>>(memory.data(MAX_SLOTS));
let markedEnd: Slot = 0;
let markedTiles = 0;

export function markBoard(): void {
  markedEnd = slotEnd;
  markedTiles = tileCount;
  markedFits.copy(fitsOfSlot, markedEnd);
  markedSeries.copy(seriesOfSlot, markedEnd);
  markedFaces.copy(faceOfSlot, markedEnd);
}

/** Lifts every tile laid since `markBoard`. */
export function rewindBoard(): void {
  const end = markedEnd;
  truncate(end, markedTiles);
  for (let slot = 0; slot < end; slot++) {
    fitsOfSlot[slot] = markedFits[slot];
    seriesOfSlot[slot] = markedSeries[slot];
    faceOfSlot[slot] = markedFaces[slot];
  }
}
