// Plays a wrong tile out to a dead end, and keeps only the tiles that lead there.
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { firstFace } from '../../rules/fits';
import { Face, MAX_TILES } from '../../rules/tiles';
import { countOf, firstOf, Members, only } from '../sets';
import {
  choicesOf,
  Deduction,
  fillHole,
  findDeadEnd,
  findForcedTile,
  forcedFace,
  forcedHole,
  isForcedTile,
  jokerHoles,
  open,
  rewindHoles,
  seenHoles,
  seenSeries,
} from './deductions';
import { Hole, writeHoles, writePlacement } from './holes';
import { MOST_CHOICES } from './reasoning';

/** The tiles of the line. A set of `Members` picks some of them by their index. */
const holes = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const faces = changetype<Fixed<u8>>(memory.data(MAX_TILES));
let length = 0;
let guessedHole: Hole = 0;
let guessedFace: Face = 0;

/**
 * Writes the tiles from the wrong one on, how many in a row are forced, and the dead end.
 * The holes are as `markHoles` left them, both before and after.
 */
export function writeLine(hole: Hole, face: Face): void {
  let guesses = only(0);
  for (let index = 0; !follow(index, hole, face); hole = guessedHole, face = guessedFace) {
    index = length;
    guesses |= only(index);
    guess();
  }
  let kept = only(length) - 1;
  for (let index = length - 1; index > 0; index--) {
    const fewer = kept & only(index) ? replay(kept ^ only(index), guesses) : 0;
    if (fewer) kept = fewer;
  }

  write(countOf(kept));
  for (let rest = kept; rest; rest &= rest - 1) writePlacement(holes[firstOf(rest)], faces[firstOf(rest)]);
  const laterGuesses = (kept & guesses) ^ only(0);
  write(countOf(laterGuesses ? kept & (only(firstOf(laterGuesses)) - 1) : kept) - 1);
  replay(kept, guesses);
  const deadEnd = findDeadEnd();
  write(deadEnd);
  if (deadEnd == Deduction.NoPlace) write(seenSeries);
  writeHoles(seenHoles);
  if (deadEnd == Deduction.TooFewJokers) writeHoles(jokerHoles);
  rewindHoles();
}

function cutLine(count: i32): void {
  rewindHoles();
  for (length = 0; length < count; length++) fillHole(holes[length], faces[length]);
}

/** Puts a tile at an index of the line, then those that it forces. Returns whether they come to a dead end. */
function follow(index: i32, hole: Hole, face: Face): bool {
  cutLine(index);
  for (; ; hole = forcedHole, face = forcedFace) {
    holes[length] = <u8>hole;
    faces[length++] = <u8>face;
    fillHole(hole, face);
    if (findDeadEnd() != Deduction.Nothing) return true;
    if (findForcedTile() == Deduction.Nothing) break;
  }
  return false;
}

/** Where nothing is forced, picks the hole whose tiles fail soonest, and there the tile that lasts longest. */
function guess(): void {
  const index = length;
  let lowestCost = i32.MAX_VALUE;
  for (let rest = open; rest; rest &= rest - 1) {
    cutLine(index);
    const hole = firstOf(rest);
    const choices = choicesOf(hole);
    let face = firstFace(choices);
    let cost = countOf(choices) > MOST_CHOICES ? countOf(choices) * MAX_TILES * MAX_TILES : 0;
    let longest = 0;
    for (let left = cost ? 0 : choices; left; left &= left - 1) {
      const lifespan = follow(index, hole, firstFace(left)) ? length - index : MAX_TILES * MOST_CHOICES;
      cost += lifespan;
      if (lifespan <= longest) continue;
      longest = lifespan;
      face = firstFace(left);
    }
    if (cost >= lowestCost) continue;
    lowestCost = cost;
    guessedHole = hole;
    guessedFace = face;
  }
}

/**
 * Lays some tiles of the line, and returns those that it took to reach a dead end.
 * It returns no tile if they reach no dead end, or if a tile that was forced no longer is.
 */
function replay(tiles: Members, guesses: Members): Members {
  rewindHoles();
  for (let rest = tiles; rest; rest &= rest - 1) {
    const index = firstOf(rest);
    if (!(guesses & only(index)) && !isForcedTile(holes[index], faces[index])) return 0;
    fillHole(holes[index], faces[index]);
    if (findDeadEnd() != Deduction.Nothing) return tiles ^ (rest & (rest - 1));
  }
  return 0;
}
