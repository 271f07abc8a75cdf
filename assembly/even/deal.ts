// An even deal: the box is shuffled again until every seat wins about as often as the others.
//
// A seed's even deal must be the same in every release, so this folder is frozen, constants included. It uses
// the rules, and no policy, weights, playouts or random numbers that may be tuned. tests/fixtures/even-deals.json
// pins its answers.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { slotEnd } from '../rules/board';
import { oneTile } from '../rules/hand';
import { PASS } from '../rules/move';
import {
  hands,
  MAX_PLAYERS,
  play,
  players,
  readTable,
  seatAfter,
  setTurn,
  turn,
  winners,
} from '../rules/round';
import { copiesOf, MAX_TILES, seriesCount } from '../rules/tiles';
import { markBoard, rewindBoard } from '../rules/undo';
import { roll, seedDice } from './dice';
import { choosePlacement } from './player';

/** A deal is even if it lasts this many rounds with every seat near its share. */
const ROUNDS = 256;
/** How far a seat's wins may stray from its share: a part of the rounds, and an allowance for luck. */
const TOLERANCE: f64 = 0.04;
const LUCK: f64 = 0.7;

/** Work is counted in cells looked at, so that a crowded board takes no longer than an empty one. */
const BUDGET = 6_000_000;
const WORK_OF_TURN = 40;
const WORK_OF_SHUFFLE = 200;
/** Even deals for three are too rare for whole shuffles alone. After this much work, the best one is varied. */
const WORK_BEFORE_SWAPS = 1_000_000;
const SWAPS = 2;

/** The hands, from the opener's on, and then the reserve. */
const box = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const bestBox = changetype<Fixed<u8>>(memory.data(MAX_TILES));
const wins = changetype<Fixed<f64>>(memory.data(MAX_PLAYERS * sizeof<f64>(), 8));
let boxSize = 0;
let handSize = 0;
let work = 0;

/** Reads an empty table, a hand size and a seed. Writes the series of every tile, in the order of `box`. */
export function dealEvenly(): void {
  readTable();
  markBoard();
  handSize = read();
  seedDice(readLong());
  fillBox();

  let longest = 0;
  for (work = 0; longest < ROUNDS && work < BUDGET; work += WORK_OF_SHUFFLE) {
    if (work < WORK_BEFORE_SWAPS) shuffleBox();
    else varyBestBox();
    const lasted = roundsWhileEven();
    if (lasted > longest) bestBox.copy(box, boxSize);
    longest = max(longest, lasted);
  }
  for (let index = 0; index < boxSize; index++) write(bestBox[index]);
}

function fillBox(): void {
  boxSize = 0;
  for (let series = 0; series < seriesCount; series++) {
    for (let left = copiesOf[series]; left > 0; left--) box[boxSize++] = <u8>series;
  }
}

function shuffleBox(): void {
  for (let last = boxSize - 1; last > 0; last--) swap(last, roll(last + 1));
}

function varyBestBox(): void {
  box.copy(bestBox, boxSize);
  for (let left = SWAPS; left > 0; left--) swap(roll(players * handSize), roll(boxSize));
}

function swap(one: i32, other: i32): void {
  const series = box[one];
  box[one] = box[other];
  box[other] = series;
}

/** Plays the deal until a seat strays from its share. The opener's first wins end most deals in a few rounds. */
function roundsWhileEven(): i32 {
  for (let seat = 0; seat < players; seat++) wins[seat] = 0;
  for (let rounds = 1; rounds < ROUNDS; rounds++) {
    playRound();
    const won = winners();
    for (let left = won; left; left &= left - 1) wins[ctz(left)] += 1 / <f64>popcnt(won);

    const share = <f64>rounds / players;
    const allowed = TOLERANCE * rounds + LUCK * sqrt<f64>(rounds);
    for (let seat = 0; seat < players; seat++) {
      if (abs(wins[seat] - share) > allowed) return rounds;
    }
  }
  return ROUNDS;
}

function playRound(): void {
  rewindBoard();
  let next = 0;
  for (let seat = 0; seat < players; seat++) {
    hands[seat] = 0;
    for (let left = handSize; left > 0; left--) hands[seat] += oneTile(box[next++]);
  }
  setTurn(0, 0);

  for (let over = false; !over; work += WORK_OF_TURN + slotEnd) {
    const move = choosePlacement(hands[turn]);
    if (move != PASS || next == boxSize) over = play(move);
    else {
      // The reserve is the rest of `box`, in the order in which it will really be drawn.
      hands[turn] += oneTile(box[next++]);
      setTurn(seatAfter(turn), 0);
    }
  }
}
