// A finished board in which every contact matches. A puzzle is that board with some of its tiles lifted.
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { randomBelow } from '../../base/random';
import { FIRST_SLOT, fitsOfSlot, fitsWith, place, slotAt, truncate } from '../../rules/board';
import { EVERY_FACE, facesOfSet, Fits, fitsAround, onlyFace, seriesIn } from '../../rules/fits';
import { Cell, ORIGIN, writeCell } from '../../rules/grid';
import { Hand, heldIn, nthTile, oneTile, sizeOf, wholeBox, writeHand } from '../../rules/hand';
import { hands, Seat, setTurn } from '../../rules/round';
import { Face, jokers, MAX_TILES, Series, seriesOf, SeriesSet } from '../../rules/tiles';
import { distance } from '../distance';
import {
  addHole,
  allHoles,
  cellOfHole,
  holeCount,
  keepHoles,
  linkHoles,
  spread,
  writeHoles,
} from '../fill/holes';
import { countOf, firstOf, includes, Members, only } from '../sets';
import { boardSize, jokerShare } from './level';
import { addIfRoom, cellBeside, contactsOf, TRIES } from './shape';

/** A small board drifts as its outer tiles are moved. It must stay as near the origin as a setup has to. */
const MOST_DRIFT = 64;

export let everyTile: Members = 0;
const LIST_SIZE = MAX_TILES * sizeof<i32>();
const LAYOUT_SIZE = 2 * LIST_SIZE + 2 * sizeof<Hand>();
/** The three lists below in one block, then its marked copy. */
const layout = memory.data(2 * LAYOUT_SIZE, 8);
const cells = changetype<Fixed<Cell>>(layout);
const faces = changetype<Fixed<Face>>(layout + LIST_SIZE);
/** The two hands of a `win`. */
const dealt = changetype<Fixed<Hand>>(layout + 2 * LIST_SIZE);
const choices = changetype<Fixed<Fits>>(memory.data(MAX_TILES * sizeof<Fits>(), 8));
/** The tiles that are still in the box. */
let box: Hand = 0;
let markedBox: Hand = 0;
let lifted: Members = 0;

/** The rules stay as they were read, so only the slots in use need clearing. */
function emptyBoard(): void {
  truncate(FIRST_SLOT, 0);
}

export function randomMember(members: Members): i32 {
  for (let skip = randomBelow(countOf(members)); skip; skip--) members &= members - 1;
  return firstOf(members);
}

/** Takes one of some faces from the box, which must hold one. */
function takeFromBox(wanted: Fits): Face {
  const held = wanted & facesOfSet(heldIn(box));
  const liked = held & facesOfSet(randomBelow(100) < jokerShare ? jokers : ~jokers & 0xff);
  const face = randomMember(liked ? liked : held);
  box -= oneTile(seriesOf(face));
  return face;
}

/** Covers the shape with tiles of one box. Returns false when a ring cannot be closed. */
export function coverShape(): bool {
  box = wholeBox();
  dealt[0] = dealt[1] = 0;
  emptyBoard();
  linkHoles(choices);
  for (let hole = 0; hole < holeCount; hole++) {
    if (!(choices[hole] & facesOfSet(heldIn(box)))) return false;
    cells[hole] = cellOfHole[hole];
    choices[hole] = onlyFace((faces[hole] = takeFromBox(choices[hole])));
    spread(choices, only(hole), allHoles, true);
  }
  everyTile = allHoles;
  return true;
}

/** Lays tiles wherever they fit. It makes a less regular board than `coverShape`, but can use nearly a whole box. */
export function layFreely(): bool {
  box = wholeBox();
  dealt[0] = dealt[1] = 0;
  emptyBoard();
  keepHoles(0);
  for (let left = TRIES; left && holeCount < boardSize; left--) {
    const tile = holeCount;
    const cell = tile ? cellBeside(randomBelow(tile)) : ORIGIN;
    const fits = fitsWith(slotAt(cell), EVERY_FACE) & facesOfSet(heldIn(box));
    if (!fits || !addIfRoom(cell)) continue;
    place((cells[tile] = cell), (faces[tile] = takeFromBox(fits)));
  }
  everyTile = only(holeCount) - 1;
  return holeCount == boardSize;
}

/** Moves a given tile from the end of a branch to some other free cell, and maybe changes it. */
export function moveLeaf(): bool {
  const leaf = randomMember(everyTile ^ lifted);
  emptyBoard();
  keepHoles(0);
  for (let rest = everyTile ^ only(leaf); rest; rest &= rest - 1) {
    addHole(cells[firstOf(rest)]);
    place(cells[firstOf(rest)], faces[firstOf(rest)]);
  }
  const cell = cellBeside(randomBelow(holeCount));
  const fits = fitsOfSlot[slotAt(cell)] & facesOfSet(heldIn(box));
  if (contactsOf(cells[leaf]) > 1 || !fits || distance(cell, ORIGIN) > MOST_DRIFT || !addIfRoom(cell))
    return false;
  box += oneTile(seriesOf(faces[leaf]));
  cells[leaf] = cell;
  faces[leaf] = takeFromBox(fits);
  return true;
}

/** Swaps one of a seat's dealt tiles for one from the box. */
export function swapDealtTile(seat: Seat): bool {
  const tile = oneTile(nthTile(dealt[seat], randomBelow(sizeOf(dealt[seat]))));
  dealt[seat] -= tile;
  box += tile;
  return deal(seat, 1);
}

/** Returns false when the box runs out of tiles that the seat could use. */
export function deal(seat: Seat, count: i32): bool {
  // Seat 0 has to lay its whole hand, whereas its opponent may hold anything.
  const wanted = seat ? EVERY_FACE : facesOfSet(seriesLinkedTo(seriesOf(faces[0])));
  for (; count; count--) {
    if (!(wanted & facesOfSet(heldIn(box)))) return false;
    dealt[seat] += oneTile(seriesOf(takeFromBox(wanted)));
  }
  return true;
}

/** The series that a chain of tiles can lead to from one. Without jokers, that may be itself alone. */
function seriesLinkedTo(first: Series): SeriesSet {
  const inSet = heldIn(wholeBox());
  let linked = 1 << first;
  for (let followed = 0; followed != linked && linked != inSet;) {
    const series = ctz(linked & ~followed);
    followed |= 1 << series;
    linked |= seriesIn(fitsAround(series)) & inSet;
  }
  return linked;
}

export function markLayout(): void {
  memory.copy(layout + LAYOUT_SIZE, layout, LAYOUT_SIZE);
  markedBox = box;
}

/** Undoes every change since `markLayout`. */
export function rewindLayout(): void {
  memory.copy(layout, layout + LAYOUT_SIZE, LAYOUT_SIZE);
  box = markedBox;
}

/** Sets the puzzle up. The lifted tiles join the hand of seat 0, and their cells the holes. */
export function setUp(tiles: Members): void {
  lifted = tiles;
  emptyBoard();
  keepHoles(0);
  setTurn(0, 0);
  hands.copy(dealt, 2);
  for (let rest = everyTile; rest;) {
    const tile = firstInRows(rest);
    rest ^= only(tile);
    if (includes(lifted, tile)) {
      addHole(cells[tile]);
      hands[0] += oneTile(seriesOf(faces[tile]));
    } else {
      place(cells[tile], faces[tile]);
    }
  }
}

/** Writes the board, the holes and both hands of the puzzle that was last set up. */
export function writePuzzle(): void {
  write(countOf(everyTile ^ lifted));
  for (let rest = everyTile ^ lifted; rest;) {
    const tile = firstInRows(rest);
    rest ^= only(tile);
    write(faces[tile]);
    writeCell(cells[tile]);
  }
  writeHoles(only(holeCount) - 1);
  writeHand(hands[0]);
  writeHand(hands[1]);
}

/** A puzzle is graded and written in reading order. The order in which it grew would give its solution away. */
function firstInRows(tiles: Members): i32 {
  let first = firstOf(tiles);
  for (; tiles; tiles &= tiles - 1) if (cells[firstOf(tiles)] < cells[first]) first = firstOf(tiles);
  return first;
}
