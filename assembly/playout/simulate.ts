// Whole rounds of random play, from the deal on.
import { read, readLong, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { seedRandom } from '../base/random';
import { forgoFastPaths } from '../rules/board';
import { Hand, oneTile, sizeOf, wholeBox } from '../rules/hand';
import { drawTile, shuffleReserve, stackReserve } from '../rules/reserve';
import { hands, MAX_PLAYERS, players, readTable, seatsOut, setTurn, winners } from '../rules/round';
import { markBoard, rewindBoard } from '../rules/undo';
import { playOut } from './playout';

const wins = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));

export function simulate(): void {
  readTable();
  const handSize = read();
  const rounds = read();
  const seed = readLong();
  seedRandom(seed, read());
  if (read()) forgoFastPaths();

  const box = wholeBox();
  stackReserve(box);
  markBoard();
  for (let seat = 0; seat < players; seat++) wins[seat] = 0;
  let turns = 0;
  let blocked = 0;
  for (let round = 0; round < rounds; round++) {
    shuffleReserve(sizeOf(box));
    for (let seat = 0; seat < players; seat++) hands[seat] = dealHand(handSize);
    setTurn(0, 0);
    turns += playOut();
    blocked += <i32>(seatsOut() == 0);
    for (let left = winners(); left; left &= left - 1) wins[ctz(left)]++;
    rewindBoard();
  }

  write(turns);
  write(blocked);
  for (let seat = 0; seat < players; seat++) write(wins[seat]);
}

function dealHand(size: i32): Hand {
  let hand: Hand = 0;
  for (let left = size; left > 0; left--) hand += oneTile(inline.always(drawTile()));
  return hand;
}
