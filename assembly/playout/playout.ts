import { heldIn } from '../rules/hand';
import { hands, play, turn } from '../rules/round';
import { randomMove } from './scan';

/** Plays a round that is not over to its end, and returns how many turns that took. */
export function playOut(): i32 {
  let turns = 1;
  while (!inline.always(play(inline.always(randomMove(heldIn(hands[turn])))))) turns++;
  return turns;
}
