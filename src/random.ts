// Seeds and shuffles. A seed must give the same deal in every release, so nothing here may change.
import { reject } from './input.js';
import { MAX_TEXT } from './limits.js';

/** Returns a whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;
const WARM_UP = 16;

/** A caller's seed as text. Where there is none, a fresh one that nobody can guess. */
export function readSeed(seed: unknown): string {
  if (seed === undefined) return crypto.getRandomValues(new Uint32Array(4)).join('-');
  if (!(typeof seed === 'string' ? seed.length <= MAX_TEXT : Number.isFinite(seed))) {
    reject('bad-option', 'seed', `a finite number or a text of up to ${MAX_TEXT} characters`, seed);
  }
  return String(seed);
}

/** Chris Doty-Humphrey's SFC32 generator, with each character of the seed stirred into its state. */
export function seededRandom(seed: string): Random {
  let a = 0;
  let b = seed.length;
  let c = 0;
  let counter = 1;
  const next = (): number => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    next();
    next();
  }
  for (let turn = 0; turn < WARM_UP; turn++) next();
  return (bound) => Math.floor((next() / WORD) * bound);
}

/** The 64 bits that start the Wasm module's own generator. */
export function seedWords(seed: string): [number, number] {
  const random = seededRandom(seed);
  return [random(WORD) | 0, random(WORD) | 0];
}

export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = random(last + 1);
    [items[last], items[chosen]] = [items[chosen]!, items[last]!];
  }
  return items;
}
