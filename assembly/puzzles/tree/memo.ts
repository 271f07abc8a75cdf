// For `win`: the verdicts on positions already searched. Most are reached in many orders.
import { Fixed } from '../../base/fixed';
import { scramble, SCRAMBLER } from '../../base/scramble';
import { cellOfSlot } from '../../rules/board';
import { faceOfMove, isPlacement, slotOfMove } from '../../rules/move';
import { hands } from '../../rules/round';
import { FACES } from '../../rules/tiles';
import { countLookUp } from '../counts';
import { line, MAX_PLIES, ply } from './line';

const SIZE = 1 << 15;

/** Whether a line of play works for seat 0, as far ahead as the search looks. */
export const enum Verdict {
  Fails,
  Works,
  Open,
}

/** The low bits of a key choose its entry. The entry holds the high bits, then a horizon, then one bit of verdict. */
const entries = changetype<Fixed<u64>>(memory.data(SIZE * sizeof<u64>(), 8));
/** The key of the laid tiles before each ply, and that of the whole position after it. */
const boardKeys = changetype<Fixed<u64>>(memory.data((MAX_PLIES + 1) * sizeof<u64>(), 8));
const keys = changetype<Fixed<u64>>(memory.data(MAX_PLIES * sizeof<u64>(), 8));

/** Marks the entries of this puzzle, which costs less than emptying the table. It leaves the low bits alone. */
let stamp: u64 = 0;

export function forgetVerdicts(): void {
  stamp += SCRAMBLER * SIZE;
}

/** Call this after a move, before any later one is made. */
export function recall(horizon: i32): Verdict {
  const move = line[ply];
  const tile = isPlacement(move) ? cellOfSlot[slotOfMove(move)] * FACES + faceOfMove(move) : 0;
  const board = (boardKeys[ply + 1] = boardKeys[ply] + scramble(tile));
  // The opponent's hand follows from the board and from that of seat 0.
  const key = (keys[ply] = scramble(scramble(board + 2 * ply + <u64>!tile) + hands[0]) ^ stamp);
  const entry = entries[indexOf(key)];
  const verdict = (<Verdict>entry) & 1;
  const judgedAt = indexOf(entry) >> 1;
  // What works also works up to a nearer horizon, and what fails also fails up to a further one.
  const isKnown =
    (entry ^ key) < <u64>SIZE && (verdict == Verdict.Works ? horizon <= judgedAt : horizon >= judgedAt);
  countLookUp(isKnown);
  return isKnown ? verdict : Verdict.Open;
}

/** Notes the verdict on the position that `recall` was last asked about at this ply. */
export function remember(works: bool, horizon: i32): void {
  const key = keys[ply];
  entries[indexOf(key)] = key - indexOf(key) + 2 * horizon + <u64>works;
}

function indexOf(key: u64): i32 {
  return (<i32>key) & (SIZE - 1);
}
