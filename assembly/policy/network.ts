// A network with one hidden layer, which rates a seat's chance of winning from the rows of a position.
// It adds the rows up, keeps the units that are above zero, and subtracts the second half of them from the first.
// `npm run tune` learns its weights.
import { byteAt } from '../base/bytes';
import { Fixed } from '../base/fixed';
import { GOLDEN_RATIO } from '../base/random';
import { BELIEFS, COPIES, RACE_FACTS, RACE_ROWS, RaceRows, ROOMS, SERIES_ROWS, SeriesRows } from './features';
import { weights } from './weights';

export const UNITS = 32;
/** The weights of a series' row are the sum of two: those of its copies and room, and of its belief and room. */
const FIRST_BELIEF = 2 * COPIES * ROOMS;
const FIRST_RACE = FIRST_BELIEF + 2 * BELIEFS * ROOMS;
export const WEIGHTS = (FIRST_RACE + RACE_ROWS) * UNITS;

/** Four units of 16 bits in a word, so that one addition serves them all without SIMD. */
type Units = u64;
const EACH_UNIT: Units = 0x0001000100010001;
const WORDS = UNITS / 4;
const ROW_BYTES = WORDS * sizeof<Units>();
/** Added to every unit, so that its top bit says whether it is above zero. */
const ZERO: Units = EACH_UNIT << 15;

const table = changetype<Fixed<Units>>(memory.data((SERIES_ROWS + RACE_ROWS) * ROW_BYTES, 64));
/** The sum of the race's rows, which is the same for every move of a turn. */
const race = changetype<Fixed<Units>>(memory.data(ROW_BYTES, 64));

let summedRace: RaceRows = 0;

/** The playouts of one search meet the same positions again and again, so their ratings are kept. */
@unmanaged
class Known {
  rows: SeriesRows = 0;
  race: RaceRows = 0;
  rating: i32 = 0;
}

const KNOWN_BITS = 14;
const known = memory.data(offsetof<Known>() << KNOWN_BITS, 64);

export function copiesWeights(row: i32): i32 {
  return ((row / (BELIEFS * ROOMS)) * ROOMS + (row % ROOMS)) * UNITS;
}

export function beliefWeights(row: i32): i32 {
  const isJoker = row / (COPIES * BELIEFS * ROOMS);
  return (FIRST_BELIEF + isJoker * BELIEFS * ROOMS + (row % (BELIEFS * ROOMS))) * UNITS;
}

export function raceWeights(row: i32): i32 {
  return (FIRST_RACE + row - SERIES_ROWS) * UNITS;
}

export function weightOf(row: i32, unit: i32): i32 {
  return row < SERIES_ROWS
    ? <i32>weights[copiesWeights(row) + unit] + weights[beliefWeights(row) + unit]
    : weights[raceWeights(row) + unit];
}

export function loadWeights(): void {
  memory.fill(known, 0, offsetof<Known>() << KNOWN_BITS);
  summedRace = 0;
  for (let row = 0; row < SERIES_ROWS + RACE_ROWS; row++) {
    for (let unit = 0; unit < UNITS; unit++) {
      const weight: i64 = weightOf(row, unit);
      // A negative weight borrows from the next unit, and the sum with `ZERO` pays that back.
      const word = row * WORDS + (unit >> 2);
      table[word] = (unit & 3 ? table[word] : 0) + (weight << ((unit & 3) * 16));
    }
  }
}
loadWeights();

/** 256 points of rating multiply the odds of winning by e. */
export function chanceOf(rating: i32): f32 {
  // Squaring again and again comes close enough to the exponential, in far fewer bytes.
  let odds = <f32>1 + <f32>max(-4000, min(rating, 4000)) / (256 * 256);
  for (let left = 8; left > 0; left--) odds *= odds;
  return odds / (1 + odds);
}

export function rate(raceRows: RaceRows, rows: SeriesRows): i32 {
  const hash = <usize>(((rows + <u64>raceRows * GOLDEN_RATIO) * GOLDEN_RATIO) >> (64 - KNOWN_BITS));
  const entry = changetype<Known>(known + hash * offsetof<Known>());
  if ((entry.rows ^ rows) | (entry.race ^ raceRows)) {
    if (raceRows != summedRace) sumRace(raceRows);
    entry.rows = rows;
    entry.race = raceRows;
    entry.rating = evaluate(rows);
  }
  return entry.rating;
}

function sumRace(rows: RaceRows): void {
  summedRace = rows;
  for (let word = 0; word < WORDS; word++) {
    let sum = ZERO;
    for (let fact = 0; fact < RACE_FACTS; fact++)
      sum += table[(SERIES_ROWS + byteAt(rows, fact)) * WORDS + word];
    race[word] = sum;
  }
}

function evaluate(rows: SeriesRows): i32 {
  let sum0 = race[0];
  let sum1 = race[1];
  let sum2 = race[2];
  let sum3 = race[3];
  let sum4 = race[4];
  let sum5 = race[5];
  let sum6 = race[6];
  let sum7 = race[7];
  // The sums are named one by one so that they stay in registers.
  for (let left = 8; left > 0; left--, rows >>= 8) {
    const row = changetype<usize>(table) + ((<usize>rows) & 0xff) * ROW_BYTES;
    sum0 += load<Units>(row, 0);
    sum1 += load<Units>(row, 8);
    sum2 += load<Units>(row, 16);
    sum3 += load<Units>(row, 24);
    sum4 += load<Units>(row, 32);
    sum5 += load<Units>(row, 40);
    sum6 += load<Units>(row, 48);
    sum7 += load<Units>(row, 56);
  }
  const gain = aboveZero(sum0) + aboveZero(sum1) + aboveZero(sum2) + aboveZero(sum3);
  const loss = aboveZero(sum4) + aboveZero(sum5) + aboveZero(sum6) + aboveZero(sum7);
  return <i32>((gain * EACH_UNIT) >> 48) - <i32>((loss * EACH_UNIT) >> 48);
}

function aboveZero(units: Units): Units {
  const tops = units & ZERO;
  return units & (tops - (tops >> 15));
}
