// Rates the position that a move would leave. Eight features each pick one weight from a small table, and
// the rating is their sum. `npm run tune` learns the weights by self-play.
import { byteAt, EACH_BYTE, sumOfBytes } from '../base/bytes';
import { Fixed } from '../base/fixed';
import { copiesIn, Hand, heldIn, oneTile, onlySeries, sizeOf } from '../rules/hand';
import { hands, Seat, seatAfter } from '../rules/round';
import { jokers, MAX_SERIES, MAX_TILES, Series, SeriesSet, standards } from '../rules/tiles';
import { lacks, offBoard } from './public-knowledge';
import { openSeries, Places, safeSeries } from './places';
import { weights } from './weights';

// Where each table starts. Its size is the product of the ranges in the comment above it.
/** Joker or not (2), copies of it kept (3), phase (4). */
const TILE = 0;
/** Jokers kept (4), standard series kept (6). */
const VARIETY = TILE + 24;
/** Jokers kept (4), standard series kept with no place (5), whether any has one (2). */
const STRANDED = VARIETY + 24;
/** Jokers kept (3), standard series kept that could be shut out (4) and that could not (3). */
const FRAGILE = STRANDED + 40;
/** Jokers kept (3), last tile or not (2), places for the standard series kept (6). */
const ROOM = FRAGILE + 36;
/** Pairs of other series left open (4), other series left safe (4), whether a joker kept is safe (2). */
const OPENNESS = ROOM + 36;
/** The next seat's tiles (4), how unlikely it is to have to draw (8). */
const BLOCK = OPENNESS + 32;
/** Phase (4), how unlikely the next seat is to have no standard tile that fits (8). */
const SQUEEZE = BLOCK + 32;
/** A seat that leads the race and one that trails it play differently, so each has its own tables. */
const STANCE = SQUEEZE + 32;
export const WEIGHTS = 2 * STANCE;

/** What is the same for every placement of one series, worked out once a turn. */
@unmanaged
class Plan {
  /** Every bit of the bytes of the standard series kept. */
  keptMask: u64 = 0;
  kept: SeriesSet = 0;
  keptJokers: SeriesSet = 0;
  jokerCount: i32 = 0;
  rating: i32 = 0;
}

const plans = memory.data(MAX_SERIES * offsetof<Plan>(), 8);

/** Sixteen times the base-2 logarithm, near enough: the bits of a float are close to its logarithm. */
const logs = changetype<Fixed<u8>>(memory.data(MAX_TILES + 1));
for (let count = 1; count <= MAX_TILES; count++)
  logs[count] = <u8>(96 + ((reinterpret<i32>(<f32>count) - 0x3f800000) >> 19));

let hand: Hand = 0;
let stance = 0;
/** From 0, with one tile left after the move, to 3. */
let phase = 0;
let nextSize = 0;
/** The tiles that the next seat may hold. */
let nextPool: Hand = 0;

/** Only the tuner sets this. It then learns, through `credits`, which weights a rating used. */
let credit: f32 = 0;
let credits = changetype<Fixed<f32>>(0);

export function creditWeights(table: Fixed<f32>, amount: f32): void {
  credits = table;
  credit = amount;
}

function weigh(index: i32): i32 {
  if (reinterpret<i32>(credit)) credits[stance + index] += credit;
  return weights[stance + index];
}

function planOf(series: Series): Plan {
  return changetype<Plan>(plans + series * offsetof<Plan>());
}

/** Looks at what the seat can see: its own hand, the size of the others, and the public knowledge. */
export function considerTurn(seat: Seat): void {
  hand = hands[seat];
  const next = seatAfter(seat);
  nextSize = sizeOf(hands[next]);
  let fewest = nextSize;
  for (let other = seatAfter(next); other != seat; other = seatAfter(other))
    fewest = min(fewest, sizeOf(hands[other]));
  stance = <i32>(sizeOf(hand) <= fewest) * STANCE;
  phase = min(3, (sizeOf(hand) - 1) >> 1);

  // A series that it lacked counts for a quarter, since its draw may have brought one.
  const unseen = offBoard - hand;
  const lacked = onlySeries(unseen, byteAt(lacks, next));
  nextPool = unseen - lacked + (((lacked + EACH_BYTE) >> 2) & (EACH_BYTE * 0x3f));
}

export function considerSeries(series: Series): void {
  const plan = planOf(series);
  const kept = hand - oneTile(series);
  plan.kept = heldIn(kept) & standards;
  plan.keptJokers = heldIn(kept) & jokers;
  plan.keptMask = onlySeries(~0, plan.kept);
  plan.jokerCount = min(3, sizeOf(kept & ~plan.keptMask));
  const kind = ((jokers >> series) & 1) * 3 + min(2, copiesIn(kept, series));
  plan.rating =
    weigh(TILE + kind * 4 + phase) + weigh(VARIETY + plan.jokerCount * 6 + min(5, popcnt(plan.kept)));
}

/** Rates laying a series that has been considered, given the places that this would leave. */
export function rate(series: Series, places: Places): i32 {
  const plan = planOf(series);
  const kept = plan.kept;
  const others = standards & ~kept;
  const open = openSeries(places);
  const safe = safeSeries(places);
  const someJokers = min(2, plan.jokerCount);

  const stranded = (plan.jokerCount * 5 + min(4, popcnt(kept & ~open))) * 2 + <i32>((kept & open) != 0);
  const fragile = (someJokers * 4 + min(3, popcnt(kept & ~safe))) * 3 + min(2, popcnt(kept & safe));
  const room = (someJokers * 2 + <i32>(phase > 0)) * 6 + min(5, sumOfBytes(places & plan.keptMask));
  const othersOpen = min(3, (popcnt(others & open) + 1) >> 1) * 4 + min(3, popcnt(others & safe));
  return (
    plan.rating +
    weigh(STRANDED + stranded) +
    weigh(FRAGILE + fragile) +
    weigh(ROOM + room) +
    weigh(OPENNESS + othersOpen * 2 + <i32>((plan.keptJokers & safe) != 0)) +
    weigh(BLOCK + min(3, nextSize - 1) * 8 + inline.always(surpriseOfLacking(open))) +
    weigh(SQUEEZE + phase * 8 + inline.always(surpriseOfLacking(open & standards)))
  );
}

/** From 0, where the next seat surely holds none of these series, to 7, where it surely holds one. */
function surpriseOfLacking(set: SeriesSet): i32 {
  const outside = nextPool - onlySeries(nextPool, set);
  const bits = (<i32>logs[sizeOf(nextPool)] - <i32>logs[sizeOf(outside)]) * nextSize;
  return min(7, 32 - clz(bits >> 2));
}
