// The random numbers of an even deal. They are frozen (see deal.ts), so the solver's generator cannot serve.
const MULTIPLIER: u64 = 6364136223846793005;
const INCREMENT: u64 = 1442695040888963407;

let state: u64 = 0;

/** The seed must be well mixed already. */
export function seedDice(seed: u64): void {
  state = seed;
}

/** A whole number from 0 to `sides - 1`. */
export function roll(sides: i32): i32 {
  state = state * MULTIPLIER + INCREMENT;
  return <i32>(((state >> 32) * <u64>sides) >> 32);
}
