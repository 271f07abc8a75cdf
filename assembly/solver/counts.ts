// What is counted in the playouts of a move. src/wasm/solver.ts reads the counts in the same order.
import { Fixed } from '../base/fixed';
import { heldIn, scoreOf, sizeOf } from '../rules/hand';
import { hands, Seat } from '../rules/round';
import { jokers, MAX_SERIES, SeriesSet } from '../rules/tiles';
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
export const COUNTS = HAD_PLACE + MAX_SERIES;

let counts = changetype<Fixed<i32>>(0);
let turns = 0;
let viewerTurns = 0;
let othersStuck = 0;
let viewerStuck = 0;
let jokerLast = false;

/** Starts a playout, just after the move that it tries. */
export function startCounting(target: Fixed<i32>): void {
  counts = target;
  turns = viewerTurns = othersStuck = viewerStuck = 0;
  jokerLast = false;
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

/** Ends a playout, and returns its number of turns. */
export function countResult(won: bool): i32 {
  counts[WINS] += <i32>won;
  counts[SCORE] += scoreOf(hands[viewer]);
  counts[JOKER_LAST] += <i32>jokerLast;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    counts[OTHERS_STUCK + draws] += <i32>(othersStuck > draws);
    counts[VIEWER_STUCK + draws] += <i32>(viewerStuck > draws);
  }
  return turns + 1;
}
