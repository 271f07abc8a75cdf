// The questions that the facade asks about a position. Each reads its input and writes its answer.
import { read, write } from '../base/exchange';
import { claim } from './board';
import { differenceAt, Refusal, refusalOfMove, refusalOfPlacement } from './check';
import { Cell, readCell } from './grid';
import { scoreOf, writeHand } from './hand';
import { countSequences, listMoves, moves } from './legal';
import { isPlacement, Move, placement, writeMove } from './move';
import { reserveSize } from './reserve';
import { hands, isOver, passes, play, players, readRound, readTable, seatsOut, turn, winners } from './round';
import { EDGES, Face } from './tiles';

export function legalMoves(): void {
  readRound();
  const count = isOver() ? 0 : listMoves(0);
  for (let index = 0; index < count; index++) writeMove(moves[index]);
}

export function checkPlacement(): void {
  readTable();
  const face = read();
  const cell = readCell();
  writeVerdict(refusalOfPlacement(cell, face), cell, face);
}

/** Writes the verdict on a move and, if it is legal, what it changes. */
export function tryMove(): void {
  readRound();
  const action = read();
  const cell = readCell();
  const refusal = refusalOfMove(cell, action);
  writeVerdict(refusal, cell, action);
  if (refusal != Refusal.None) return;
  makeMove(cell, action);
}

/** Writes what a move changes, even an illegal one at a real table. The seat must hold the tile, and the cell be free. */
export function forceMove(): void {
  readRound();
  const action = read();
  makeMove(readCell(), action);
}

function makeMove(cell: Cell, action: Move): void {
  const seat = turn;
  play(isPlacement(action) ? placement(claim(cell), action) : action);
  write(turn);
  write(passes);
  write(reserveSize());
  writeHand(hands[seat]);
  write(<i32>isOver());
}

/** Writes nothing until the round is over. */
export function roundResult(): void {
  readRound();
  if (!isOver()) return;
  write(winners());
  write(<i32>(seatsOut() == 0));
  for (let seat = 0; seat < players; seat++) write(scoreOf(hands[seat]));
}

export function perft(): void {
  readRound();
  const depth = read();
  const count: u64 = depth == 0 ? 1 : isOver() ? 0 : countSequences(depth);
  write(<i32>(count >> 32));
  write(<i32>count);
}

function writeVerdict(refusal: Refusal, cell: Cell, face: Face): void {
  write(refusal);
  if (refusal != Refusal.Mismatch) return;
  for (let direction = 0; direction < EDGES; direction++) write(differenceAt(cell, face, direction));
}
