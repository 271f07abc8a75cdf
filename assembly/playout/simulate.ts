// Whole rounds, from the deal on.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import { forgoFastPaths } from '../rules/board';
import { Hand, heldIn, oneTile, sizeOf, wholeBox } from '../rules/hand';
import { drawTile, shuffleReserve, stackReserve } from '../rules/reserve';
import {
  hands,
  MAX_PLAYERS,
  play,
  players,
  readTable,
  seatsOut,
  setTurn,
  turn,
  winners,
} from '../rules/round';
import { markBoard, rewindBoard } from '../rules/undo';
import { randomMove } from './scan';

const wins = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));
let handSize = 0;
let boxSize = 0;

/** Reads an empty table and a hand size. */
export function startDealing(): void {
  readTable();
  handSize = read();
  boxSize = sizeOf(wholeBox());
  stackReserve(wholeBox());
  markBoard();
}

/** Clears the table and deals again. Seat 0 opens. */
export function dealRound(): void {
  rewindBoard();
  shuffleReserve(boxSize);
  for (let seat = 0; seat < players; seat++) {
    let hand: Hand = 0;
    for (let left = handSize; left > 0; left--) hand += oneTile(inline.always(drawTile()));
    hands[seat] = hand;
  }
  setTurn(0, 0);
}

/** Plays a round to its end, and returns how many turns that took. */
function playAtRandom(): i32 {
  let turns = 0;
  for (let over = false; !over; turns++) {
    const move = inline.always(randomMove(heldIn(hands[turn])));
    over = inline.always(play(move));
  }
  return turns;
}

/** Plays rounds at random, and writes the totals. */
export function simulate(): void {
  startDealing();
  const rounds = read();
  const seed = readLong();
  seedRandom(seed, read());
  if (read()) forgoFastPaths();

  for (let seat = 0; seat < players; seat++) wins[seat] = 0;
  let turns = 0;
  let blocked = 0;
  for (let round = 0; round < rounds; round++) {
    dealRound();
    turns += playAtRandom();
    blocked += <i32>(seatsOut() == 0);
    for (let left = winners(); left; left &= left - 1) wins[ctz(left)]++;
  }

  write(turns);
  write(blocked);
  for (let seat = 0; seat < players; seat++) write(wins[seat]);
}
