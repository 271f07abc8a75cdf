// The facade and the module talk through two lists of integers. A call reads its whole input in order
// and writes its answer in order, so no other address ever leaves the module.
import { Fixed } from './fixed';

/** The longest message is a list of moves, four integers each, which stays below this. */
const CAPACITY = 1 << 17;

const input = changetype<Fixed<i32>>(memory.data(CAPACITY * sizeof<i32>(), 8));
const output = changetype<Fixed<i32>>(memory.data(CAPACITY * sizeof<i32>(), 8));
let readCount = 0;
let writtenCount = 0;

/** Starts a call, and returns where its input goes. */
export function openInput(): usize {
  readCount = 0;
  writtenCount = 0;
  return changetype<usize>(input);
}

export function outputAddress(): usize {
  return changetype<usize>(output);
}

export function outputLength(): i32 {
  return writtenCount;
}

export function read(): i32 {
  return input[readCount++];
}

/** Reads two integers, the high half first. */
export function readLong(): u64 {
  const high = <u64>(<u32>read());
  return (high << 32) | (<u32>read());
}

export function write(value: i32): void {
  output[writtenCount++] = value;
}
