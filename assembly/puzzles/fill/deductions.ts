// What a person can deduce in a part-filled puzzle, with no pencil marks: a forced tile, or a dead end.
import { Fixed } from '../../base/fixed';
import { facesOfSeries, facesOfSet, firstFace, Fits, fitsBeside, onlyFace } from '../../rules/fits';
import { copiesIn, Hand, heldIn, oneTile, onlySeries, sizeOf } from '../../rules/hand';
import { Face, jokers, MAX_SERIES, MAX_TILES, Series, seriesOf } from '../../rules/tiles';
import { countOf, firstOf, Members, only } from '../sets';
import { allHoles, directionOf, Hole, holeCount, holesRound, linkHoles, spread } from './holes';

/** The facade lists its codes in the same order. */
export const enum Deduction {
  Nothing,
  /** Only one tile fits this hole. */
  OnlyTile,
  /** A series has just as many holes that take it as it has tiles. */
  OnlyPlace,
  /** No tile fits this hole. */
  DeadCell,
  /** A series has more tiles than holes that take it. */
  NoPlace,
  /** More gaps need a joker than there are jokers. */
  TooFewJokers,
}

export let open: Members = 0;
let hand: Hand = 0;
/** Every face of the series in hand. */
let held: Fits = 0;
/** What the laid tiles allow at each hole, whether or not the hand has it. */
const allowed = changetype<Fixed<Fits>>(memory.data(MAX_TILES * sizeof<Fits>(), 8));
let markedOpen: Members = 0;
let markedHand: Hand = 0;
const markedAllowed = changetype<Fixed<Fits>>(memory.data(MAX_TILES * sizeof<Fits>(), 8));
const withoutJokers = changetype<Fixed<Fits>>(memory.data(MAX_TILES * sizeof<Fits>(), 8));

/** What the last deduction was about: the holes, the series, and the tile that is forced. */
export let seenHoles: Members = 0;
export let seenSeries: Series = 0;
/** Of the holes where jokers are short, those that only a joker fits. */
export let jokerHoles: Members = 0;
export let forcedHole: Hole = 0;
export let forcedFace: Face = 0;

/** How many tiles were laid since the start, in trials too. */
export let holesFilled = 0;

export function startDeductions(tiles: Hand): void {
  holesFilled = 0;
  linkHoles(allowed);
  open = allHoles;
  setHand(tiles);
}

export function choicesOf(hole: Hole): Fits {
  return allowed[hole] & held;
}

export function fillHole(hole: Hole, face: Face): void {
  holesFilled++;
  open ^= only(hole);
  setHand(hand - oneTile(seriesOf(face)));
  for (let rest = holesRound[hole]; rest; rest &= rest - 1) {
    allowed[firstOf(rest)] &= fitsBeside(face, directionOf(hole, firstOf(rest)));
  }
}

export function markHoles(): void {
  markedOpen = open;
  markedHand = hand;
  markedAllowed.copy(allowed, holeCount);
}

/** Empties every hole filled since `markHoles`. */
export function rewindHoles(): void {
  open = markedOpen;
  setHand(markedHand);
  allowed.copy(markedAllowed, holeCount);
}

export function findForcedTile(): Deduction {
  for (let rest = open; rest; rest &= rest - 1) {
    seenHoles = only(firstOf(rest));
    if (isForced(firstOf(rest), choicesOf(firstOf(rest)))) return Deduction.OnlyTile;
  }
  for (seenSeries = 0; seenSeries < MAX_SERIES; seenSeries++) {
    if (sparePlaces()) continue;
    for (let rest = seenHoles; rest; rest &= rest - 1) {
      if (isForced(firstOf(rest), allowed[firstOf(rest)] & facesOfSeries(seenSeries)))
        return Deduction.OnlyPlace;
    }
  }
  return Deduction.Nothing;
}

/** Whether `findForcedTile` could come to this tile. */
export function isForcedTile(hole: Hole, face: Face): bool {
  if (choicesOf(hole) == onlyFace(face)) return true;
  seenSeries = seriesOf(face);
  return !sparePlaces() && (allowed[hole] & facesOfSeries(seenSeries)) == onlyFace(face);
}

export function findDeadEnd(): Deduction {
  for (let rest = open; rest; rest &= rest - 1) {
    seenHoles = only(firstOf(rest));
    if (!choicesOf(firstOf(rest))) return Deduction.DeadCell;
  }
  for (seenSeries = 0; seenSeries < MAX_SERIES; seenSeries++) if (sparePlaces() < 0) return Deduction.NoPlace;
  return jokersNeeded() > sizeOf(onlySeries(hand, jokers)) ? Deduction.TooFewJokers : Deduction.Nothing;
}

function setHand(tiles: Hand): void {
  hand = tiles;
  held = facesOfSet(heldIn(hand));
}

function isForced(hole: Hole, faces: Fits): bool {
  forcedHole = hole;
  forcedFace = firstFace(faces);
  return countOf(faces) == 1;
}

/** Finds the holes that take `seenSeries`, and returns how many more they are than its tiles. */
function sparePlaces(): i32 {
  const faces = facesOfSeries(seenSeries) & held;
  seenHoles = 0;
  for (let rest = open; rest; rest &= rest - 1) {
    if (allowed[firstOf(rest)] & faces) seenHoles |= only(firstOf(rest));
  }
  return countOf(seenHoles) - copiesIn(hand, seenSeries);
}

/** One for each hole that only a joker fits, and one for each other gap that standard tiles cannot span. */
function jokersNeeded(): i32 {
  seenHoles = 0;
  for (let rest = open; rest; rest &= rest - 1) {
    const hole = firstOf(rest);
    withoutJokers[hole] = choicesOf(hole) & ~facesOfSet(jokers);
    if (!withoutJokers[hole]) seenHoles |= only(hole);
  }
  jokerHoles = seenHoles;
  let needed = countOf(seenHoles);
  const others = open ^ seenHoles;
  spread(withoutJokers, others, others, false);
  for (let rest = others; rest; rest &= (rest - 1) & ~seenHoles) {
    if (withoutJokers[firstOf(rest)]) continue;
    seeGap(firstOf(rest));
    needed++;
  }
  return needed;
}

/** Adds a hole to those seen, with all the open holes that it leads to. */
function seeGap(hole: Hole): void {
  if (!(open & ~seenHoles & only(hole))) return;
  seenHoles |= only(hole);
  for (let rest = holesRound[hole]; rest; rest &= rest - 1) seeGap(firstOf(rest));
}
