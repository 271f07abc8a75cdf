// A 64-bit linear congruential generator with Knuth's constants. Only its high half is used.
import { scramble } from './scramble';

const MULTIPLIER: u64 = 6364136223846793005;
const INCREMENT: u64 = 1442695040888963407;
export const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;

let state: u64 = 0;

/** Starts one of the independent streams of a seed, so that work can be split without changing it. */
export function seedRandom(seed: u64, stream: i32): void {
  state = scramble(seed + <u64>stream * GOLDEN_RATIO);
}

/** A whole number from 0 to `bound - 1`. */
export function randomBelow(bound: i32): i32 {
  state = state * MULTIPLIER + INCREMENT;
  return <i32>(((state >> 32) * <u64>(<u32>bound)) >> 32);
}

const FRACTION_STEPS = 1 << 24;

/** A number from 0 up to, but not including, 1. */
export function randomFraction(): f32 {
  return <f32>randomBelow(FRACTION_STEPS) * (<f32>1 / <f32>FRACTION_STEPS);
}
