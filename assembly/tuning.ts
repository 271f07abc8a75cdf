// The module behind `npm run tune`, which learns the policy's weights by self-play. It is never shipped, so
// it may use SIMD.
import { byteAt } from './base/bytes';
import { read, write } from './base/exchange';
import { Fixed } from './base/fixed';
import { randomBelow, seedRandom } from './base/random';
import { dealRound, startDealing } from './playout/simulate';
import { outlook, rateTurn, Style, styledMove, styleOf } from './playout/styles';
import { RACE_FACTS, RACE_ROWS, RaceRows, SERIES_ROWS, SeriesRows } from './policy/features';
import { beliefWeights, copiesWeights, FIRST_RACE, loadWeights, UNITS, WEIGHTS } from './policy/network';
import { bestRating, oddsOf, options, pickOption, ratingOf, roomOf, rowsAfter } from './policy/policy';
import { fittingSeries, remember, setPublicKnowledge } from './policy/public-knowledge';
import { weights } from './policy/weights';
import { heldIn, onlySeries, sizeOf, wholeBox } from './rules/hand';
import { faceOfMove, Move } from './rules/move';
import { hands, play, players, Seat, seatAfter, turn, winners } from './rules/round';
import { jokers, MAX_SERIES, seriesOf, standards } from './rules/tiles';

export { openInput, outputAddress, outputLength } from './base/exchange';

export const weightCount = WEIGHTS;

/** How fast the usual result of a kind of position follows its latest results. */
const BASELINE_RATE: f32 = 0.005;
/** An option whose share of the gradient is smaller than this is left out. */
const NEGLIGIBLE: f32 = 0.01;
/** Of this many seats, one is careless, one thrifty and one casual. The rest are skilled. */
const STYLE_SHARES = 7;
const ROWS = SERIES_ROWS + RACE_ROWS;
const FLOAT_ROW = UNITS * sizeof<f32>();

/** An option that a seat had. It waits for the end of the round to be judged. */
@unmanaged
class Trace {
  rows: SeriesRows = 0;
  race: RaceRows = 0;
  seat: Seat = 0;
  /** How much a higher rating for it would have favoured the move that was made. */
  share: f32 = 0;
  /** The pull towards even odds, which keeps the seat trying other moves. */
  spread: f32 = 0;
  kind: i32 = 0;
  wasPicked: bool = false;
}

const MAX_TRACES = 1 << 14;
const KINDS = 1 << 20;
const traces = memory.data(MAX_TRACES * offsetof<Trace>() + 8, 8);
let traceCount = 0;
let curiosity: f32 = 0;
/** The usual result of each kind of position, less a half. */
const baselines = changetype<Fixed<f32>>(memory.data(KINDS * sizeof<f32>(), 4));
/** The network's table again, as floats, and the gradient of each of its rows. */
const table = changetype<Fixed<f32>>(memory.data(ROWS * FLOAT_ROW, 16));
const rowGradient = changetype<Fixed<f32>>(memory.data(ROWS * FLOAT_ROW, 16));
const gradient = changetype<Fixed<f32>>(memory.data(WEIGHTS * sizeof<f32>(), 4));
const offsets = changetype<Fixed<usize>>(memory.data((MAX_SERIES + RACE_FACTS) * sizeof<usize>(), 4));

/** Plays rounds with the weights that it is given, and writes the gradient of winning (REINFORCE), as floats. */
export function selfPlay(): void {
  startDealing();
  const rounds = read();
  seedRandom(0, read());
  curiosity = reinterpret<f32>(read());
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
    const row = index / UNITS;
    const unit = index % UNITS;
    rowGradient[index] = 0;
    table[index] =
      row < SERIES_ROWS
        ? <f32>weights[copiesWeights(row) + unit] + <f32>weights[beliefWeights(row) + unit]
        : <f32>weights[(FIRST_RACE + row - SERIES_ROWS) * UNITS + unit];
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
    } else gradient[(FIRST_RACE + row - SERIES_ROWS) * UNITS + unit] += slope;
  }
  for (let index = 0; index < WEIGHTS; index++) write(reinterpret<i32>(gradient[index]));
}

function playTurn(seat: Seat): bool {
  const fitting = fittingSeries();
  const learns =
    styleOf[seat] == Style.Skilled && sizeOf(hands[seat]) > 1 && (heldIn(hands[seat]) & fitting) != 0;
  const move = learns ? tracedMove(seat) : styledMove(seat, fitting);
  remember(seat, move, fitting);
  return play(move);
}

function traceAt(index: i32): Trace {
  return changetype<Trace>(traces + index * offsetof<Trace>());
}

function tracedMove(seat: Seat): Move {
  const count = rateTurn(seat);
  const picked = pickOption(count);
  const kind = kindOfPosition(seat);
  let total: f32 = 0;
  let mean: f32 = 0;
  for (let index = 0; index < count; index++) {
    const odds = oddsOf(ratingOf[index] - bestRating);
    total += odds;
    mean += odds * <f32>ratingOf[index];
  }
  mean /= total;
  for (let index = 0; index < count && traceCount < MAX_TRACES; index++) {
    const chance = oddsOf(ratingOf[index] - bestRating) / total;
    if (index != picked && chance < NEGLIGIBLE) continue;
    const trace = traceAt(traceCount++);
    trace.rows = rowsAfter[seriesOf(faceOfMove(options[index]))] + roomOf[index];
    trace.race = outlook.race;
    trace.seat = seat;
    trace.kind = kind;
    trace.wasPicked = index == picked;
    trace.share = <f32>trace.wasPicked - chance;
    trace.spread = chance * (mean - <f32>ratingOf[index]);
  }
  return options[picked];
}

/** The baseline may look at the next hand: that takes luck out of the result, and favours no move. */
function kindOfPosition(seat: Seat): i32 {
  const next = seatAfter(seat);
  const company = min(2, players - 2) * 2 + <i32>(styleOf[next] == Style.Skilled);
  return (((company << 8) | kindOfHand(seat)) << 8) | kindOfHand(next);
}

function kindOfHand(seat: Seat): i32 {
  const hand = hands[seat];
  const stranded = min(3, popcnt(heldIn(hand) & standards & ~fittingSeries()));
  return (min(15, sizeOf(hand)) << 4) | (min(3, sizeOf(onlySeries(hand, jokers))) << 2) | stranded;
}

function learn(): void {
  const won = winners();
  for (let index = 0; index < traceCount; index++) {
    const trace = traceAt(index);
    credit(trace, trace.share * surpriseOf(trace, won) + trace.spread * curiosity);
  }
  for (let index = 0; index < traceCount; index++) {
    const trace = traceAt(index);
    if (trace.wasPicked) baselines[trace.kind] += surpriseOf(trace, won) * BASELINE_RATE;
  }
}

function surpriseOf(trace: Trace, won: i32): f32 {
  return <f32>((won >> trace.seat) & 1) - 0.5 - baselines[trace.kind];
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
