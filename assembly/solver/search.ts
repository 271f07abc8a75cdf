// The solver's two calls: which moves are worth trying, and how they fare on some deals.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import { playOut } from '../playout/playout';
import { FIRST_SLOT, tileCount } from '../rules/board';
import { sameAllRound } from '../rules/fits';
import { scoreOf } from '../rules/hand';
import { listMoves, MAX_MOVES, moves } from '../rules/legal';
import { faceOfMove, isPlacement, Move, readMove, slotOfMove, writeMove } from '../rules/move';
import { refillReserve, reserveSize } from '../rules/reserve';
import { hands, passes, play, setTurn, winners } from '../rules/round';
import { rotationOf } from '../rules/tiles';
import { markBoard, rewindBoard } from '../rules/undo';
import { dealHidden, readView, restoreHands, viewer } from './deal';

/** A slice of this many takes well under a millisecond. */
const PLAYOUTS_A_SLICE = 64;

const candidates = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
const wins = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
const scores = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
let candidateCount = 0;
let seed: u64 = 0;
let firstDeal = 0;
let nextDeal = 0;
let dealEnd = 0;

/** Reads a view, and writes its legal moves, less those that only turn the whole board. */
export function listCandidates(): void {
  readView();
  dealHidden();
  const count = listMoves(0);
  for (let index = 0; index < count; index++) if (!hasTwin(moves[index])) writeMove(moves[index]);
}

function hasTwin(move: Move): bool {
  if (!isPlacement(move)) return false;
  if (tileCount == 0) return rotationOf(faceOfMove(move)) > 0;
  // A lone tile has the first slot, and its neighbours the next six.
  return tileCount == 1 && sameAllRound && slotOfMove(move) > FIRST_SLOT + 1;
}

/** Reads a view, a seed, a range of deals and some moves. Ends by writing each move's wins and total score. */
export function tryCandidates(): f64 {
  readView();
  seed = readLong();
  nextDeal = firstDeal = read();
  dealEnd = read();
  candidateCount = read();
  for (let index = 0; index < candidateCount; index++) {
    candidates[index] = readMove();
    wins[index] = scores[index] = 0;
  }
  markBoard();
  return resume();
}

export function resume(): f64 {
  for (let played = 0; nextDeal < dealEnd; played += candidateCount) {
    if (played >= PLAYOUTS_A_SLICE) return <f64>(dealEnd - nextDeal) / <f64>(dealEnd - firstDeal);
    tryDeal(nextDeal++);
  }
  for (let index = 0; index < candidateCount; index++) {
    write(wins[index]);
    write(scores[index]);
  }
  return 0;
}

/** Every move meets the same hands and the same reserve, so luck cancels out of their difference. */
function tryDeal(deal: i32): void {
  seedRandom(seed, 2 * deal);
  dealHidden();
  const passesBefore = passes;
  const reserveBefore = reserveSize();
  for (let index = 0; index < candidateCount; index++) {
    seedRandom(seed, 2 * deal + 1);
    if (!play(candidates[index])) playOut();
    wins[index] += (winners() >> viewer) & 1;
    scores[index] += scoreOf(hands[viewer]);
    rewindBoard();
    restoreHands();
    refillReserve(reserveBefore);
    setTurn(viewer, passesBefore);
  }
}
