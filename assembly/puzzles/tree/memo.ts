// For `win`: the verdicts on positions already searched. Most are reached in many orders.
import { Fixed } from '../../base/fixed';
import { cellOfSlot } from '../../rules/board';
import { faceOfMove, isPlacement, slotOfMove } from '../../rules/move';
import { hands, passes } from '../../rules/round';
import { FACES } from '../../rules/tiles';
import { line, MAX_PLIES, ply } from './line';

const SIZE_BITS = 15;
const SCRAMBLER: u64 = 0xd6e8feb86659fd93;

/** On a line of play, for seat 0 and up to the horizon. */
export const enum Verdict {
  Fails,
  Works,
  Open,
}

/** Each entry is a key, with the verdict in its lowest bit. */
const entries = changetype<Fixed<u64>>(memory.data((1 << SIZE_BITS) * sizeof<u64>(), 8));
/** The key of the laid tiles before each ply, and that of the whole position after it. */
const boardKeys = changetype<Fixed<u64>>(memory.data((MAX_PLIES + 1) * sizeof<u64>(), 8));
const keys = changetype<Fixed<u64>>(memory.data(MAX_PLIES * sizeof<u64>(), 8));

/** Marks the entries of this search, which costs less than emptying the table. */
let stamp: u64 = 0;

function scramble(value: u64): u64 {
  value = (value ^ (value >> 32)) * SCRAMBLER;
  value = (value ^ (value >> 32)) * SCRAMBLER;
  return value ^ (value >> 32);
}

export function forgetVerdicts(): void {
  stamp += SCRAMBLER << 1;
}

/** Call this after each move. */
export function recall(horizon: i32): Verdict {
  const move = line[ply];
  const tile = isPlacement(move) ? cellOfSlot[slotOfMove(move)] * FACES + faceOfMove(move) : 0;
  const board = (boardKeys[ply + 1] = boardKeys[ply] + scramble(tile));
  const clock = (horizon * MAX_PLIES + ply) * 2 + passes;
  const key = (keys[ply] = scramble(scramble(board + clock) + hands[0]) << 1);
  const difference = entries[indexOf(key)] ^ key ^ stamp;
  return difference > 1 ? Verdict.Open : <Verdict>difference;
}

export function remember(works: bool): void {
  entries[indexOf(keys[ply])] = (keys[ply] ^ stamp) | (<u64>works);
}

function indexOf(key: u64): i32 {
  return <i32>(key >> (64 - SIZE_BITS));
}
