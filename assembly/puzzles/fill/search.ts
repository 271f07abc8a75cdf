// The exact solver of `fill`: narrow the choices as far as they go, then try one face and, after it, the others.
import { Bytes, nonZeroBytes, unitsOf } from '../../base/bytes';
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { facesOfSet, firstFace, Fits, onlyFace, seriesIn } from '../../rules/fits';
import { copiesIn, Hand, heldIn } from '../../rules/hand';
import { MAX_SERIES, MAX_TILES, SeriesSet } from '../../rules/tiles';
import { countNode, countSolution, interruption, mayGoOn, Status } from '../budget';
import { countOf, Members, only } from '../sets';
import { allHoles, Hole, holeCount, linkHoles, NO_HOLE, spread, writePlacement } from './holes';

const FRAME_SIZE = MAX_TILES * sizeof<Fits>();
/** The choices of every hole at each depth. Each depth settles one more hole. */
const frames = memory.data((MAX_TILES + 1) * FRAME_SIZE, 8);
/** At each depth, the holes whose neighbours have yet to hear of a change. */
const changes = changetype<Fixed<Members>>(memory.data((MAX_TILES + 1) * sizeof<Members>(), 8));
let depth = 0;
let hand: Hand = 0;

function choicesAt(level: i32): Fixed<Fits> {
  return changetype<Fixed<Fits>>(frames + level * FRAME_SIZE);
}

export function startFillSearch(tiles: Hand): void {
  const choices = choicesAt((depth = 0));
  hand = tiles;
  linkHoles(choices);
  for (let hole = 0; hole < holeCount; hole++) choices[hole] &= facesOfSet(heldIn(hand));
  changes[0] = allHoles;
}

/** Writes each solution that it finds, as a list of moves. */
export function searchFill(): Status {
  while (depth >= 0) {
    if (!mayGoOn()) return interruption();
    countNode();
    const choices = choicesAt(depth);
    if (!narrow(choices, changes[depth])) {
      depth--;
      continue;
    }
    const hole = tightestHole(choices);
    if (hole == NO_HOLE) {
      writeSolution(choices);
      depth--;
      continue;
    }
    const tried = onlyFace(firstFace(choices[hole]));
    const deeper = choicesAt(depth + 1);
    deeper.copy(choices, holeCount);
    deeper[hole] = tried;
    choices[hole] ^= tried;
    changes[depth++] = only(hole);
    changes[depth] = only(hole);
  }
  return Status.Complete;
}

/** Takes turns at matching neighbours and at counting tiles. Returns false when no solution is left. */
function narrow(choices: Fixed<Fits>, changed: Members): bool {
  do {
    spread(choices, changed, allHoles);

    // For each series, how many holes could take it, and how many can take no other.
    let possible: Bytes = 0;
    let certain: Bytes = 0;
    for (let hole = 0; hole < holeCount; hole++) {
      const set = seriesIn(choices[hole]);
      if (!set) return false;
      possible += unitsOf(set);
      if (popcnt(set) == 1) certain += unitsOf(set);
    }
    for (let series = 0; series < MAX_SERIES; series++) {
      const copies = copiesIn(hand, series);
      if (copiesIn(possible, series) < copies || copiesIn(certain, series) > copies) return false;
    }
    changed = applyCounts(choices, nonZeroBytes(hand - certain), ~nonZeroBytes(possible - hand));
  } while (changed);
  return true;
}

/** An undecided hole takes a series that has tiles to spare and, if it can, one that has no hole to spare. */
function applyCounts(choices: Fixed<Fits>, spare: SeriesSet, short: SeriesSet): Members {
  let changed: Members = 0;
  for (let hole = 0; hole < holeCount; hole++) {
    const set = seriesIn(choices[hole]);
    const left = set & (set & short ? short : spare);
    if (popcnt(set) == 1 || left == set) continue;
    choices[hole] &= facesOfSet(left);
    changed |= only(hole);
  }
  return changed;
}

function tightestHole(choices: Fixed<Fits>): Hole {
  let tightest = NO_HOLE;
  let fewest = i32.MAX_VALUE;
  for (let hole = 0; hole < holeCount; hole++) {
    const count = countOf(choices[hole]);
    if (count == 1 || count >= fewest) continue;
    tightest = hole;
    fewest = count;
  }
  return tightest;
}

function writeSolution(choices: Fixed<Fits>): void {
  countSolution();
  write(holeCount);
  for (let hole = 0; hole < holeCount; hole++) writePlacement(hole, firstFace(choices[hole]));
}
