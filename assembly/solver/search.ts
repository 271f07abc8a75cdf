// The solver's two calls: which moves are worth trying, and how they fare on some deals.
import { Bytes } from '../base/bytes';
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import { playOut } from '../playout/playout';
import { lacks, offBoard, remember, setPublicKnowledge } from '../policy/public-knowledge';
import { listOptions, oddsOf } from '../policy/policy';
import { FIRST_SLOT, slotEnd, sparse, tileCount } from '../rules/board';
import { sameAllRound } from '../rules/fits';
import { Hand, scoreOf } from '../rules/hand';
import { listMoves, MAX_MOVES, moves } from '../rules/legal';
import { faceOfMove, isPlacement, Move, readMove, slotOfMove, writeMove } from '../rules/move';
import { refillReserve, reserveSize } from '../rules/reserve';
import { hands, passes, play, setTurn, winners } from '../rules/round';
import { rotationOf } from '../rules/tiles';
import { markBoard, rewindBoard } from '../rules/undo';
import { dealHidden, readView, restoreHands, viewer } from './deal';

/** A playout costs about its turns times its slots. This much takes under a millisecond. */
const WORK_A_SLICE = 50_000;

const candidates = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
const wins = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
const scores = changetype<Fixed<i32>>(memory.data(MAX_MOVES * sizeof<i32>(), 4));
let candidateCount = 0;
let seed: u64 = 0;
let styled = true;
let firstDeal = 0;
/** A trial is one move on one deal. They are numbered deal by deal. */
let trial = 0;
let trialCount = 0;

/** Reads a view, and writes its legal moves with their odds, less those that only turn the whole board. */
export function listCandidates(): void {
  readView();
  dealHidden();
  const count = listMoves(0);
  // The policy lists the same placements in the same order.
  const rated = sparse ? listOptions(viewer) : 0;
  for (let index = 0; index < count; index++) {
    if (hasTwin(moves[index])) continue;
    writeMove(moves[index]);
    // The bits of positive floats sort as the floats do.
    write(index < rated ? reinterpret<i32>(oddsOf[index]) : 0);
  }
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
  firstDeal = read();
  const deals = read() - firstDeal;
  candidateCount = read();
  for (let index = 0; index < candidateCount; index++) {
    candidates[index] = readMove();
    wins[index] = scores[index] = 0;
  }
  styled = read() != 0;
  trial = 0;
  trialCount = deals * candidateCount;
  markBoard();
  return resume();
}

export function resume(): f64 {
  for (let work = 0; trial < trialCount; trial++) {
    if (work >= WORK_A_SLICE) return 1 - <f64>trial / <f64>trialCount;
    work += tryCandidate(trial % candidateCount, firstDeal + trial / candidateCount);
  }
  for (let index = 0; index < candidateCount; index++) {
    write(wins[index]);
    write(scores[index]);
  }
  return 0;
}

/** Plays one move out on one deal, and returns the work that this took. */
function tryCandidate(index: i32, deal: i32): i32 {
  // 1. Every move meets the same hands, styles and reserve, so most luck cancels out of their difference.
  if (index == 0) {
    seedRandom(seed, 2 * deal);
    dealHidden();
  }
  seedRandom(seed, 2 * deal + 1);
  const tiles: Hand = offBoard;
  const lacked: Bytes = lacks;
  const passesBefore = passes;
  const reserveBefore = reserveSize();

  // 2. Play to the end.
  remember(viewer, candidates[index]);
  const turns = 1 + (play(candidates[index]) ? 0 : playOut(styled));
  const work = turns * slotEnd;
  wins[index] += (winners() >> viewer) & 1;
  scores[index] += scoreOf(hands[viewer]);

  // 3. Put everything back.
  rewindBoard();
  restoreHands();
  refillReserve(reserveBefore);
  setTurn(viewer, passesBefore);
  setPublicKnowledge(tiles, lacked);
  return work;
}
