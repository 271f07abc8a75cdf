// A 64-bit word used as eight small counters, so that one instruction works on all of them.
import { Fixed } from './fixed';

export type Bytes = u64;

/** Multiplying a byte by this repeats it. Multiplying a word by it gives the running sums of its bytes. */
export const EACH_BYTE: Bytes = 0x0101010101010101;
export const TOP_BITS: Bytes = EACH_BYTE << 7;
/** Multiplying by this gathers the top bit of each byte into the last byte. */
const GATHER_TOP_BITS: u64 = 0x0002040810204081;

export function byteAt(bytes: Bytes, index: i32): i32 {
  return (<i32>(bytes >> (index << 3))) & 0xff;
}

/** A 1 in the byte at `index`. */
export function unitAt(index: i32): Bytes {
  return (<u64>1) << (index << 3);
}

/** The sum must be below 256. */
export function sumOfBytes(bytes: Bytes): i32 {
  return <i32>((bytes * EACH_BYTE) >> 56);
}

/** A bit for each byte that is not zero. Each byte must be at most 128. */
export function nonZeroBytes(bytes: Bytes): i32 {
  return <i32>((((bytes + ~TOP_BITS) & TOP_BITS) * GATHER_TOP_BITS) >> 56);
}

/** A 1 in each byte that is at least `least`. All must be below 128. */
export function bytesFrom(bytes: Bytes, least: i32): Bytes {
  return ((bytes + EACH_BYTE * <u64>(0x80 - least)) >> 7) & EACH_BYTE;
}

/** How many bytes are no greater than `limit`. All must be below 128. */
export function bytesAtMost(bytes: Bytes, limit: i32): i32 {
  return <i32>popcnt((((<u64>limit * EACH_BYTE) | TOP_BITS) - bytes) & TOP_BITS);
}

/** For each value of a byte: the places of its set bits, lowest first, and a 1 in the byte at each place. */
const setBitsOfByte = changetype<Fixed<u8>>(memory.data(256 * 8, 8));
const unitsOfByte = changetype<Fixed<Bytes>>(memory.data(256 * sizeof<Bytes>(), 8));
for (let value = 0; value < 256; value++) {
  for (let rest = value, n = 0; rest; rest &= rest - 1) {
    setBitsOfByte[value * 8 + n++] = <u8>ctz(rest);
    unitsOfByte[value] += unitAt(ctz(rest));
  }
}

/** A 1 in each byte whose bit is set. */
export function unitsOf(bits: i32): Bytes {
  return unitsOfByte[bits];
}

function bitCounts(word: u64): Bytes {
  const pairs = word - ((word >> 1) & (EACH_BYTE * 0x55));
  const nibbles = (pairs & (EACH_BYTE * 0x33)) + ((pairs >> 2) & (EACH_BYTE * 0x33));
  return (nibbles + (nibbles >> 4)) & (EACH_BYTE * 0x0f);
}

/** The place of set bit number `n`. It has no branch, because the processor could not predict one. */
export function nthSetBit(word: u64, n: i32): i32 {
  const runningCounts = inline.always(bitCounts(word)) * EACH_BYTE;
  const index = bytesAtMost(runningCounts, n);
  const skipped = byteAt(runningCounts << 8, index);
  return (index << 3) + setBitsOfByte[byteAt(word, index) * 8 + n - skipped];
}
