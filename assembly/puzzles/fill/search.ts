// The exact solver of `fill`: narrow the choices as far as they go, then try one face and, after it, the others.
import { Bytes, nonZeroBytes, TOP_BITS, unitsOf } from '../../base/bytes';
import { write } from '../../base/exchange';
import { Fixed } from '../../base/fixed';
import { facesOfSet, firstFace, Fits, onlyFace, seriesIn } from '../../rules/fits';
import { copiesIn, Hand, heldIn } from '../../rules/hand';
import { MAX_TILES, SeriesSet } from '../../rules/tiles';
import { countNode, countSolution, interruption, mayGoOn, Status } from '../budget';
import { countOf, firstOf, Members, only } from '../sets';
import { allHoles, Hole, holeCount, linkHoles, NO_HOLE, spread, writePlacement } from './holes';

const FRAME_SIZE = MAX_TILES * sizeof<Fits>();
/** The choices of every hole at each depth. Each depth settles one more hole. */
const frames = memory.data((MAX_TILES + 1) * FRAME_SIZE, 8);
/** At each depth, the holes whose choices have changed since their neighbours were last narrowed. */
const changes = changetype<Fixed<Members>>(memory.data((MAX_TILES + 1) * sizeof<Members>(), 8));
/** At each depth, the holes that may yet take several series, and the tiles that are left for them. */
const undecided = changetype<Fixed<Members>>(memory.data((MAX_TILES + 1) * sizeof<Members>(), 8));
const hands = changetype<Fixed<Hand>>(memory.data((MAX_TILES + 1) * sizeof<Hand>(), 8));
let depth = 0;

function choicesAt(level: i32): Fixed<Fits> {
  return changetype<Fixed<Fits>>(frames + level * FRAME_SIZE);
}

export function startFillSearch(hand: Hand): void {
  const choices = choicesAt((depth = 0));
  linkHoles(choices);
  for (let hole = 0; hole < holeCount; hole++) choices[hole] &= facesOfSet(heldIn(hand));
  changes[0] = undecided[0] = allHoles;
  hands[0] = hand;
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
    changes[depth + 1] = changes[depth] = only(hole);
    undecided[depth + 1] = undecided[depth];
    hands[depth + 1] = hands[depth];
    depth++;
  }
  return Status.Complete;
}

/** Takes turns at matching neighbours and at counting tiles. Returns false when no solution is left. */
function narrow(choices: Fixed<Fits>, changed: Members): bool {
  do {
    if (!spread(choices, changed, allHoles, true)) return false;

    // Holes that are down to one series take their tile, and the others say which series they could take.
    let hand = hands[depth];
    let open = undecided[depth];
    let possible: Bytes = 0;
    for (let rest = open; rest; rest &= rest - 1) {
      const set = inline.always(seriesIn(choices[firstOf(rest)]));
      if (set & (set - 1)) {
        possible += unitsOf(set);
      } else {
        if (!copiesIn(hand, ctz(set))) return false;
        hand -= unitsOf(set);
        open ^= only(firstOf(rest));
      }
    }
    hands[depth] = hand;
    undecided[depth] = open;
    if (isAnyBelow(possible, hand)) return false;
    changed = applyCounts(choices, open, heldIn(hand), ~nonZeroBytes(possible - hand));
  } while (changed);
  return true;
}

/** Compares eight counts at once: a byte borrows its top bit only if it is the smaller. */
function isAnyBelow(counts: Bytes, wanted: Bytes): bool {
  return (~((counts | TOP_BITS) - wanted) & TOP_BITS) != 0;
}

/** An undecided hole takes a series that is still held and, if it can, one that has no hole to spare. */
function applyCounts(choices: Fixed<Fits>, open: Members, held: SeriesSet, short: SeriesSet): Members {
  const heldFaces = facesOfSet(held);
  const shortFaces = facesOfSet(short & held);
  let changed: Members = 0;
  for (; open; open &= open - 1) {
    const hole = firstOf(open);
    const before = choices[hole];
    const left = before & select<Fits>(shortFaces, heldFaces, (before & shortFaces) != 0);
    choices[hole] = left;
    changed |= (<Members>(left != before)) << hole;
  }
  return changed;
}

/** The hole with the fewest choices among those that have several. */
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
