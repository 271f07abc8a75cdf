export const SCRAMBLER: u64 = 0xd6e8feb86659fd93;

/** Spreads a number over all 64 bits. Close numbers give unrelated results, so sums of results can stand for sets. */
export function scramble(value: u64): u64 {
  value = (value ^ (value >> 32)) * SCRAMBLER;
  value = (value ^ (value >> 32)) * SCRAMBLER;
  return value ^ (value >> 32);
}
