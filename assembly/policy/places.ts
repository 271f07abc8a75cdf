// Counts the cells where each series fits, now and after a move, without making the move.
import { Bytes, nonZeroBytes, unitsOf } from '../base/bytes';
import {
  cellOfSlot,
  FIRST_SLOT,
  fitsOfSlot,
  seriesOfSlot,
  Slot,
  slotAt,
  slotEnd,
  UNTOUCHED,
} from '../rules/board';
import { EVERY_FACE, fitsBeside, seriesInSparse } from '../rules/fits';
import { Cell, EAST, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST, WEST } from '../rules/grid';
import { Direction, Face, SeriesSet } from '../rules/tiles';

/**
 * A byte for each series, which counts its cells. Only a very scattered setup overflows one, and that
 * makes the policy play worse, never illegally.
 */
export type Places = Bytes;

export function openSeries(places: Places): SeriesSet {
  return nonZeroBytes(places);
}

export function placesOn(slot: Slot): Places {
  return unitsOf(seriesOfSlot[slot]);
}

export function placesOnBoard(): Places {
  let places: Places = 0;
  for (let slot = FIRST_SLOT; slot < slotEnd; slot++) places += placesOn(slot);
  return places;
}

/** The places that a tile on this slot could change: its own and its neighbours'. */
export function placesAround(slot: Slot): Places {
  const cell = cellOfSlot[slot];
  return (
    placesOn(slot) +
    placesOn(slotAt(cell + NORTH_EAST)) +
    placesOn(slotAt(cell + EAST)) +
    placesOn(slotAt(cell + SOUTH_EAST)) +
    placesOn(slotAt(cell + SOUTH_WEST)) +
    placesOn(slotAt(cell + WEST)) +
    placesOn(slotAt(cell + NORTH_WEST))
  );
}

/** What `placesAround` would be with this face on the slot, on a sparse board. */
export function placesAroundFace(slot: Slot, face: Face): Places {
  const cell = cellOfSlot[slot];
  return (
    inline.always(placesLeft(cell + NORTH_EAST, face, 0)) +
    inline.always(placesLeft(cell + EAST, face, 1)) +
    inline.always(placesLeft(cell + SOUTH_EAST, face, 2)) +
    inline.always(placesLeft(cell + SOUTH_WEST, face, 3)) +
    inline.always(placesLeft(cell + WEST, face, 4)) +
    inline.always(placesLeft(cell + NORTH_WEST, face, 5))
  );
}

function placesLeft(neighbour: Cell, face: Face, direction: Direction): Places {
  const slot = slotAt(neighbour);
  const fits = select<u64>(fitsOfSlot[slot], EVERY_FACE, slot != UNTOUCHED);
  return unitsOf(seriesInSparse(fits & fitsBeside(face, direction)));
}
