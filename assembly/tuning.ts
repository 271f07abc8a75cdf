// The module behind `npm run tune`, which learns the policy's weights by self-play. It is never shipped, so
// it may use SIMD.
import { byteAt } from './base/bytes';
import { read, write } from './base/exchange';
import { Fixed } from './base/fixed';
import { randomBelow, randomFraction, seedRandom } from './base/random';
import { dealRound, startDealing } from './playout/simulate';
import { followsPolicy, outlook, rateTurn, Style, styledMove, styleOf } from './playout/styles';
import { RACE_FACTS, RACE_ROWS, RaceRows, SERIES_ROWS, SeriesRows } from './policy/features';
import {
  beliefWeights,
  chanceOf,
  copiesWeights,
  loadWeights,
  raceWeights,
  UNITS,
  weightOf,
  WEIGHTS,
} from './policy/network';
import { bestRating, options, pickOption, ratingOf, roomOf, rowsAfter } from './policy/policy';
import { remember, setPublicKnowledge } from './policy/public-knowledge';
import { weights } from './policy/weights';
import { fittingSeries } from './rules/board';
import { heldIn, wholeBox } from './rules/hand';
import { faceOfMove, Move } from './rules/move';
import { hands, MAX_PLAYERS, play, players, Seat, turn, winners } from './rules/round';
import { MAX_SERIES, MAX_TILES, seriesOf } from './rules/tiles';

export { openInput, outputAddress, outputLength } from './base/exchange';

export const weightCount = WEIGHTS;

/** How often a learner lays any tile that fits, so that it also learns what bad moves are worth. */
const EXPLORATION: f32 = 0.06;
/** The share of a later move's error that is also put down to the move before it. */
const LAMBDA: f32 = 0.75;
/** Of this many seats, one is careless, one thrifty and one casual. The rest are skilled. */
const STYLE_SHARES = 7;
const ROWS = SERIES_ROWS + RACE_ROWS;
const FLOAT_ROW = UNITS * sizeof<f32>();

/** A move of a learner. It waits for the end of the round to be judged. */
@unmanaged
class Trace {
  rows: SeriesRows = 0;
  race: RaceRows = 0;
  seat: Seat = 0;
  /** The chance that the network gave to this move, and to the best one. */
  chance: f32 = 0;
  bestChance: f32 = 0;
}

const traces = memory.data(MAX_TILES * offsetof<Trace>(), 8);
let traceCount = 0;
const targets = changetype<Fixed<f32>>(memory.data(MAX_PLAYERS * sizeof<f32>(), 4));
/** The network's table again, as floats, and the gradient of each of its rows. */
const table = changetype<Fixed<f32>>(memory.data(ROWS * FLOAT_ROW, 16));
const rowGradient = changetype<Fixed<f32>>(memory.data(ROWS * FLOAT_ROW, 16));
const gradient = changetype<Fixed<f32>>(memory.data(WEIGHTS * sizeof<f32>(), 4));
const offsets = changetype<Fixed<usize>>(memory.data((MAX_SERIES + RACE_FACTS) * sizeof<usize>(), 4));

/** Plays rounds with the weights that it is given, and writes how each should change (TD learning), as floats. */
export function selfPlay(): void {
  startDealing();
  const rounds = read();
  seedRandom(0, read());
  readWeights();
  for (let round = 0; round < rounds; round++) {
    dealRound();
    setPublicKnowledge(wholeBox(), 0, 0);
    traceCount = 0;
    for (let seat = 0; seat < players; seat++) styleOf[seat] = min(Style.Skilled, randomBelow(STYLE_SHARES));
    styleOf[round % players] = Style.Skilled;
    while (!playTurn(turn));
    learn();
  }
  writeGradient();
}

function readWeights(): void {
  for (let index = 0; index < WEIGHTS; index++) weights[index] = <i8>read();
  loadWeights();
  for (let index = 0; index < ROWS * UNITS; index++) {
    rowGradient[index] = 0;
    table[index] = <f32>weightOf(index / UNITS, index % UNITS);
  }
}

function writeGradient(): void {
  for (let index = 0; index < WEIGHTS; index++) gradient[index] = 0;
  for (let index = 0; index < ROWS * UNITS; index++) {
    const row = index / UNITS;
    const unit = index % UNITS;
    const slope = unit < UNITS / 2 ? rowGradient[index] : -rowGradient[index];
    if (row < SERIES_ROWS) {
      gradient[copiesWeights(row) + unit] += slope;
      gradient[beliefWeights(row) + unit] += slope;
    } else gradient[raceWeights(row) + unit] += slope;
  }
  for (let index = 0; index < WEIGHTS; index++) write(reinterpret<i32>(gradient[index]));
}

function playTurn(seat: Seat): bool {
  const fitting = fittingSeries();
  const learns = followsPolicy(seat) && (heldIn(hands[seat]) & fitting) != 0;
  const move = learns ? tracedMove(seat) : styledMove(seat, fitting);
  remember(seat, move, fitting);
  return play(move);
}

function traceAt(index: i32): Trace {
  return changetype<Trace>(traces + index * offsetof<Trace>());
}

function tracedMove(seat: Seat): Move {
  const count = rateTurn(seat);
  const picked = randomFraction() < EXPLORATION ? randomBelow(count) : pickOption(count);
  const trace = traceAt(traceCount++);
  trace.rows = rowsAfter[seriesOf(faceOfMove(options[picked]))] + roomOf[picked];
  trace.race = outlook.race;
  trace.seat = seat;
  trace.chance = chanceOf(ratingOf[picked]);
  trace.bestChance = chanceOf(bestRating);
  return options[picked];
}

/** Goes back through the round. Each move should have foreseen the chance at the seat's next turn, or the result. */
function learn(): void {
  for (let seat = 0; seat < players; seat++) targets[seat] = <f32>((winners() >> seat) & 1);
  for (let index = traceCount - 1; index >= 0; index--) {
    const trace = traceAt(index);
    const error = targets[trace.seat] - trace.chance;
    credit(trace, error);
    targets[trace.seat] = trace.bestChance + LAMBDA * error;
  }
}

/** Adds an amount to the gradient of every unit that was above zero, in each row of a position. */
function credit(trace: Trace, amount: f32): void {
  for (let series = 0; series < MAX_SERIES; series++)
    offsets[series] = byteAt(trace.rows, series) * FLOAT_ROW;
  for (let fact = 0; fact < RACE_FACTS; fact++)
    offsets[MAX_SERIES + fact] = (SERIES_ROWS + byteAt(trace.race, fact)) * FLOAT_ROW;
  for (let part: usize = 0; part < <usize>FLOAT_ROW; part += 16) {
    let sum = f32x4.splat(0);
    for (let row = 0; row < MAX_SERIES + RACE_FACTS; row++)
      sum = f32x4.add(sum, v128.load(changetype<usize>(table) + offsets[row] + part));
    const change = v128.and(f32x4.gt(sum, f32x4.splat(0)), f32x4.splat(amount));
    for (let row = 0; row < MAX_SERIES + RACE_FACTS; row++) {
      const address = changetype<usize>(rowGradient) + offsets[row] + part;
      v128.store(address, f32x4.add(v128.load(address), change));
    }
  }
}
