// What is counted in the playouts of a move. src/wasm/solver.ts reads the counts in the same order.
import { Fixed } from '../base/fixed';
import { heldIn, scoreOf, sizeOf } from '../rules/hand';
import { hands, Seat } from '../rules/round';
import { jokers, MAX_SERIES, SeriesSet } from '../rules/tiles';
import { chanceOf } from '../policy/network';
import { viewer } from './deal';

const MOST_DRAWS = 3;
const WINS = 0;
const SCORE = 1;
/** The next seat could not lay. */
const NEXT_STUCK = 2;
/** The viewer came down to one tile, a joker. */
const JOKER_LAST = 3;
/** The other seats could not lay on at least one turn, two turns or three. Then the same for the viewer. */
const OTHERS_STUCK = 4;
const VIEWER_STUCK = OTHERS_STUCK + MOST_DRAWS;
/** For each series, it had a place at the viewer's next turn. */
const HAD_PLACE = VIEWER_STUCK + MOST_DRAWS;
/** The result, blended with the network's forecasts on the way. It is less exact, but luck sways it less. */
const FORECAST = HAD_PLACE + MAX_SERIES;
export const COUNTS = FORECAST + 1;

/** What a whole win adds to the forecast's count. */
const FORECAST_UNIT: f32 = 1024;
/** Each forecast takes this share of the weight that earlier ones have left. */
const FORECAST_SHARE: f32 = 0.2;

let counts = changetype<Fixed<i32>>(0);
let turns = 0;
let viewerTurns = 0;
let othersStuck = 0;
let viewerStuck = 0;
let jokerLast = false;
let forecast: f32 = 0;
let weightLeft: f32 = 1;

/** Starts a playout, just after the move that it tries. */
export function startCounting(target: Fixed<i32>): void {
  counts = target;
  turns = viewerTurns = othersStuck = viewerStuck = 0;
  jokerLast = false;
  forecast = 0;
  weightLeft = 1;
}

/** Call this before each turn. */
export function countTurn(seat: Seat, fitting: SeriesSet): void {
  const stuck = <i32>!(heldIn(hands[seat]) & fitting);
  if (!turns++) counts[NEXT_STUCK] += stuck;
  if (seat != viewer) {
    othersStuck += stuck;
    if (sizeOf(hands[viewer]) == 1 && heldIn(hands[viewer]) & jokers) jokerLast = true;
    return;
  }
  viewerStuck += stuck;
  if (viewerTurns++) return;
  for (let series = 0; series < MAX_SERIES; series++) counts[HAD_PLACE + series] += (fitting >> series) & 1;
}

/** Call this with the rating of the viewer's best move, at each turn where it has one. */
export function countForecast(rating: i32): void {
  forecast += weightLeft * FORECAST_SHARE * chanceOf(rating);
  weightLeft *= <f32>1 - FORECAST_SHARE;
}

/** Ends a playout, and returns its number of turns. */
export function countResult(won: bool): i32 {
  counts[WINS] += <i32>won;
  counts[FORECAST] += <i32>(FORECAST_UNIT * (forecast + weightLeft * <f32>won));
  counts[SCORE] += scoreOf(hands[viewer]);
  counts[JOKER_LAST] += <i32>jokerLast;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    counts[OTHERS_STUCK + draws] += <i32>(othersStuck > draws);
    counts[VIEWER_STUCK + draws] += <i32>(viewerStuck > draws);
  }
  return turns + 1;
}
