// The rules between rounds.
import { read, write } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { MAX_PLAYERS } from './round';

const totals = changetype<Fixed<i32>>(memory.data(MAX_PLAYERS * sizeof<i32>(), 4));

/** Reads the totals, and writes each seat's rank. The lowest total is first, and equal totals share a rank. */
export function rankSeats(): void {
  const seats = read();
  for (let seat = 0; seat < seats; seat++) totals[seat] = read();
  for (let seat = 0; seat < seats; seat++) {
    let rank = 1;
    for (let other = 0; other < seats; other++) rank += <i32>(totals[other] < totals[seat]);
    write(rank);
  }
}

/** Writes who opens next: the first winner clockwise after the last opener or, in rotation, the next seat. */
export function chooseOpener(): void {
  const seats = read();
  const lastOpener = read();
  const rotate = read() != 0;
  const winners = read();
  let seat = (lastOpener + 1) % seats;
  while (!rotate && seat != lastOpener && !(winners & (1 << seat))) seat = (seat + 1) % seats;
  write(seat);
}
