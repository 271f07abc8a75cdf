// One round: whose turn it is, what a move changes, when it ends and who wins.
import { read } from '../base/exchange';
import { Fixed } from '../base/fixed';
import { lay, readBoard, tileCount } from './board';
import { readTileSet } from './fits';
import { Hand, oneTile, readHand, scoreOf } from './hand';
import { DRAW, faceOfMove, isPlacement, Move, PASS, slotOfMove } from './move';
import { drawTile, readReserve, reserveSize } from './reserve';
import { seriesOf } from './tiles';

export const MAX_PLAYERS = 6;
export type Seat = i32;
/** A bit for each seat. */
export type SeatSet = i32;

export let players = 0;
export let turn: Seat = 0;
/** How many seats have just passed in a row. */
export let passes = 0;
/** Whether a seat that could lay may draw instead. */
export let freeDraws = false;
export const hands = changetype<Fixed<Hand>>(memory.data(MAX_PLAYERS * sizeof<Hand>(), 8));

/** Reads what everyone at the table sees: the rules, the board, the seats and whose turn it is. */
export function readTable(): void {
  readTileSet();
  const allMustMatch = read() != 0;
  freeDraws = read() != 0;
  readBoard(allMustMatch);
  players = read();
  turn = read();
  passes = read();
}

/** Reads a whole position: the table, then every hand and the reserve. */
export function readRound(): void {
  readTable();
  for (let seat = 0; seat < players; seat++) hands[seat] = readHand();
  readReserve();
}

export function setTurn(seat: Seat, passesBefore: i32): void {
  turn = seat;
  passes = passesBefore;
}

export function seatAfter(seat: Seat): Seat {
  return select<Seat>(0, seat + 1, seat + 1 == players);
}

/** Whether a seat that could lay may draw now. */
export function mayChooseToDraw(): bool {
  return freeDraws && tileCount > 0 && reserveSize() > 0;
}

/** The only move of a seat that cannot lay. */
export function moveWhenStuck(): Move {
  return reserveSize() ? DRAW : PASS;
}

/** Makes a legal move, and returns whether it ends the round. */
export function play(move: Move): bool {
  const seat = turn;
  turn = seatAfter(seat);
  if (move == PASS) return ++passes == players;

  passes = 0;
  if (!isPlacement(move)) {
    hands[seat] += oneTile(drawTile());
    return false;
  }
  const face = faceOfMove(move);
  const hand = hands[seat] - oneTile(seriesOf(face));
  hands[seat] = hand;
  lay(slotOfMove(move), face);
  return hand == 0;
}

export function seatsOut(): SeatSet {
  let out: SeatSet = 0;
  for (let seat = 0; seat < players; seat++) out |= (<i32>(hands[seat] == 0)) << seat;
  return out;
}

export function isOver(): bool {
  return passes >= players || seatsOut() != 0;
}

/** In a round that is over: whoever went out or, if it is blocked, every seat with the lowest score. */
export function winners(): SeatSet {
  let best = seatsOut();
  if (best) return best;
  let lowest = i32.MAX_VALUE;
  for (let seat = 0; seat < players; seat++) {
    const score = scoreOf(hands[seat]);
    if (score < lowest) best = 0;
    lowest = min(lowest, score);
    if (score == lowest) best |= 1 << seat;
  }
  return best;
}
