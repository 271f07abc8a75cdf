// The board keeps, for every cell that holds or touches a tile, the faces that fit there. Laying a tile
// updates six neighbours from a table, so finding moves never compares edges.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { EVERY_FACE, Fits, fitsBeside, oneRotationFits, seriesIn, seriesInSparse } from './fits';
import {
  Cell,
  CELLS,
  EAST,
  neighbourOf,
  NORTH_EAST,
  NORTH_WEST,
  ORIGIN,
  readCell,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
} from './grid';
import { EDGES, Face, MAX_TILES, SeriesSet } from './tiles';

/** Cells get a slot when a tile first touches them, and keep it when they close or fill. */
export type Slot = i32;
/** The slot of every cell that no tile touches. Nothing fits it. */
export const UNTOUCHED: Slot = 0;
export const FIRST_SLOT: Slot = 1;
/** Enough for 64 scattered tiles, with room for scans that read past the last slot. */
export const MAX_SLOTS = MAX_TILES * (EDGES + 1) + 64;
export const EMPTY: Face = -1;

const slotOfCell = changetype<Fixed<u16>>(memory.data(CELLS * sizeof<u16>(), 2));
export const cellOfSlot = changetype<Fixed<Cell>>(memory.data(MAX_SLOTS * sizeof<Cell>(), 4));
export const fitsOfSlot = changetype<Fixed<Fits>>(memory.data(MAX_SLOTS * sizeof<Fits>(), 8));
/** The series in `fitsOfSlot`, a byte for each slot, so that a scan reads eight slots at once. */
export const seriesOfSlot = changetype<Fixed<u8>>(memory.data(MAX_SLOTS, 16));
export const SLOTS_IN_WORD = 8;
export const faceOfSlot = changetype<Fixed<i8>>(memory.data(MAX_SLOTS));

/** One past the last slot in use. */
export let slotEnd: Slot = FIRST_SLOT;
export let tileCount = 0;
/** Whether every touching edge must match. Otherwise one is enough. */
export let allMustMatch = true;
/** Whether a series fits a cell that touches a tile in at most one rotation, which allows the fast paths. */
export let sparse = true;
/** What fits a cell before its first neighbour is taken into account. Unused slots always hold this. */
let freshFits: Fits = EVERY_FACE;

export function slotAt(cell: Cell): Slot {
  return slotOfCell[cell];
}

export function faceAt(cell: Cell): Face {
  return faceOfSlot[slotAt(cell)];
}

/** The series that fit somewhere. It reads eight slots at once. */
export function fittingSeries(): SeriesSet {
  let fitting: u64 = 0;
  for (let slot = 0; slot < slotEnd; slot += SLOTS_IN_WORD)
    fitting |= load<u64>(changetype<usize>(seriesOfSlot) + slot);
  fitting |= fitting >> 32;
  fitting |= fitting >> 16;
  return (<SeriesSet>(fitting | (fitting >> 8))) & 0xff;
}

/** Empties the board. Nothing fits anywhere until a tile is placed or the origin is opened. */
export function clearBoard(everyContactMatches: bool): void {
  allMustMatch = everyContactMatches;
  sparse = allMustMatch && oneRotationFits;
  freshFits = allMustMatch ? EVERY_FACE : 0;
  slotEnd = MAX_SLOTS;
  truncate(FIRST_SLOT, 0);
  faceOfSlot[UNTOUCHED] = <i8>EMPTY;
}

/** Turns the fast paths off until the board is cleared, so that a test can compare them with the general ones. */
export function forgoFastPaths(): void {
  sparse = false;
}

/** The opening tile goes on the origin, in any rotation. */
function openOrigin(): void {
  setFits(claim(ORIGIN), EVERY_FACE);
}

/** Reads the tiles of a board, which may be in pieces or hold wrong contacts. */
export function readBoard(everyContactMatches: bool): void {
  clearBoard(everyContactMatches);
  for (let left = read(); left > 0; left--) {
    const face = read();
    place(readCell(), face);
  }
  if (!tileCount) openOrigin();
}

/** Puts a tile on any empty cell, whether or not it fits. */
export function place(cell: Cell, face: Face): void {
  lay(claim(cell), face);
}

export function lay(slot: Slot, face: Face): void {
  const cell = cellOfSlot[slot];
  faceOfSlot[slot] = <i8>face;
  setFits(slot, 0);
  tileCount++;
  if (sparse) inline.always(narrowNeighbours(cell, face));
  else updateNeighbours(cell, face);
}

export function setFits(slot: Slot, fits: Fits): void {
  fitsOfSlot[slot] = fits;
  seriesOfSlot[slot] = <u8>seriesIn(fits);
}

/** What would fit a slot if it got one more neighbour, which allows `allowed`. */
export function fitsWith(slot: Slot, allowed: Fits): Fits {
  if (faceOfSlot[slot] != EMPTY) return 0;
  const fits = slot == UNTOUCHED ? freshFits : fitsOfSlot[slot];
  return allMustMatch ? fits & allowed : fits | allowed;
}

/** Forgets the latest slots and tiles. The caller restores the slots that remain. */
export function truncate(end: Slot, tiles: i32): void {
  const fresh = freshFits;
  for (let slot = slotEnd - 1; slot >= end; slot--) {
    slotOfCell[cellOfSlot[slot]] = <u16>UNTOUCHED;
    fitsOfSlot[slot] = fresh;
    seriesOfSlot[slot] = 0;
    faceOfSlot[slot] = <i8>EMPTY;
  }
  slotEnd = end;
  tileCount = tiles;
}

/** The slot of a cell, which gets one if it has none. */
export function claim(cell: Cell): Slot {
  if (slotAt(cell) == UNTOUCHED) {
    cellOfSlot[slotEnd] = cell;
    slotOfCell[cell] = <u16>slotEnd;
    slotEnd++;
  }
  return slotAt(cell);
}

function updateNeighbours(cell: Cell, face: Face): void {
  for (let direction = 0; direction < EDGES; direction++) {
    const slot = claim(neighbourOf(cell, direction));
    setFits(slot, fitsWith(slot, fitsBeside(face, direction)));
  }
}

/** `updateNeighbours` for a sparse board, unrolled and with no branch: this is the playouts' hot path. */
function narrowNeighbours(cell: Cell, face: Face): void {
  let end = slotEnd;
  end = inline.always(narrow(cell + NORTH_EAST, fitsBeside(face, 0), end));
  end = inline.always(narrow(cell + EAST, fitsBeside(face, 1), end));
  end = inline.always(narrow(cell + SOUTH_EAST, fitsBeside(face, 2), end));
  end = inline.always(narrow(cell + SOUTH_WEST, fitsBeside(face, 3), end));
  end = inline.always(narrow(cell + WEST, fitsBeside(face, 4), end));
  slotEnd = inline.always(narrow(cell + NORTH_WEST, fitsBeside(face, 5), end));
}

/** A new neighbour only takes faces away, so filled and closed cells need no test. Returns the new end. */
function narrow(cell: Cell, allowed: Fits, end: Slot): Slot {
  const known = slotAt(cell);
  const slot = select<Slot>(known, end, known != UNTOUCHED);
  const left = fitsOfSlot[slot] & allowed;
  slotOfCell[cell] = <u16>slot;
  cellOfSlot[slot] = cell;
  fitsOfSlot[slot] = left;
  seriesOfSlot[slot] = <u8>seriesInSparse(left);
  return end + <i32>(known == UNTOUCHED);
}
