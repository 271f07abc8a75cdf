// Plays some moves out on some deals, and counts what happens.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import { followsPolicy, Style, styledMove, styleOf } from '../playout/styles';
import { lacks, offBoard, remember, setPublicKnowledge, shown } from '../policy/public-knowledge';
import { bestRating } from '../policy/policy';
import { fittingSeries, slotEnd } from '../rules/board';
import { writeHand } from '../rules/hand';
import { MAX_MOVES } from '../rules/legal';
import { isPlacement, Move, readMove, writeMove } from '../rules/move';
import { refillReserve, reserveSize } from '../rules/reserve';
import { hands, passes, play, players, setTurn, turn, winners } from '../rules/round';
import { markBoard, rewindBoard } from '../rules/undo';
import { countForecast, countResult, COUNTS, countTurn, startCounting } from './counts';
import { dealHidden, readView, restoreHands, viewer } from './deal';
import { Outcome } from './ending';

/** A playout costs about its turns times its slots. This much takes under a millisecond. */
const WORK_A_SLICE = 50_000;

const enum Mode {
  Usual,
  /** Every seat plays at random, as the arena's baseline does. */
  Careless,
  /** Also writes the hands before each turn and the move, so that a test can replay the playouts. */
  Traced,
}

const candidates = changetype<Fixed<Move>>(memory.data(MAX_MOVES * sizeof<Move>(), 4));
const outcomes = changetype<Fixed<Outcome>>(memory.data(MAX_MOVES * sizeof<Outcome>(), 4));
const counts = changetype<Fixed<i32>>(memory.data(MAX_MOVES * COUNTS * sizeof<i32>(), 4));
let candidateCount = 0;
let seed: u64 = 0;
let mode = Mode.Usual;
let firstDeal = 0;
/** A trial is one move on one deal. They are numbered deal by deal. */
let trial = 0;
let trialCount = 0;

/**
 * Reads a view, a seed, a mode, a range of deals and some moves with their outcomes. Ends by writing each move's
 * counts. Where another seat is to play, one move must be given, and is ignored.
 */
export function tryCandidates(): f64 {
  readView();
  seed = readLong();
  mode = read();
  firstDeal = read();
  const deals = read() - firstDeal;
  candidateCount = read();
  for (let index = 0; index < candidateCount; index++) {
    candidates[index] = readMove();
    outcomes[index] = read();
  }
  for (let index = 0; index < candidateCount * COUNTS; index++) counts[index] = 0;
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
  for (let index = 0; index < candidateCount * COUNTS; index++) write(counts[index]);
  return 0;
}

/** Plays one move out on one deal, and returns the work that this took. */
function tryCandidate(index: i32, deal: i32): i32 {
  // 1. Every move meets the same hands, styles and reserve, so most luck cancels out of their difference.
  if (index == 0) {
    seedRandom(seed, 2 * deal);
    dealHidden();
    if (mode == Mode.Careless) for (let seat = 0; seat < players; seat++) styleOf[seat] = Style.Careless;
  }
  seedRandom(seed, 2 * deal + 1);
  const tiles = offBoard;
  const lacked = lacks;
  const laid = shown;
  const turnBefore = turn;
  const passesBefore = passes;
  const reserveBefore = reserveSize();

  // 2. Play to the end.
  let over = turn == viewer && makeMove(candidates[index], fittingSeries());
  startCounting(changetype<Fixed<i32>>(changetype<usize>(counts) + index * COUNTS * sizeof<i32>()));
  while (!over) {
    const fitting = fittingSeries();
    countTurn(turn, fitting);
    const move = styledMove(turn, fitting);
    if (turn == viewer && isPlacement(move) && followsPolicy(turn) && !outcomes[index])
      countForecast(bestRating);
    over = makeMove(move, fitting);
  }
  const work = countResult(hasWon(outcomes[index])) * slotEnd;

  // 3. Put everything back.
  rewindBoard();
  restoreHands();
  refillReserve(reserveBefore);
  setTurn(turnBefore, passesBefore);
  setPublicKnowledge(tiles, lacked, laid);
  return work;
}

/** Returns whether the move ends the round. */
function makeMove(move: Move, fitting: i32): bool {
  if (mode == Mode.Traced) {
    writeMove(move);
    for (let seat = 0; seat < players; seat++) writeHand(hands[seat]);
  }
  remember(turn, move, fitting);
  return play(move);
}

/** A solved ending overrules the playout, but only a skilled seat is sure to find its own forced win. */
function hasWon(outcome: Outcome): bool {
  if (outcome == Outcome.Lost && styleOf[viewer ^ 1] == Style.Skilled) return false;
  return outcome == Outcome.Won || ((winners() >> viewer) & 1) != 0;
}
