// The one loop that plays a round to its end, for `simulate` and for the solver.
import { Fixed } from '../base/fixed';
import { fittingSeries, remember } from '../policy/public-knowledge';
import { listOptions, options, pickOption } from '../policy/policy';
import { sparse } from '../rules/board';
import { heldIn } from '../rules/hand';
import { Move } from '../rules/move';
import { hands, MAX_PLAYERS, moveWhenStuck, play, Seat, turn } from '../rules/round';
import { standards } from '../rules/tiles';
import { randomMove } from './scan';

/** How a seat chooses its moves. */
export const enum Style {
  /** Every legal move is equally likely. */
  Careless,
  /** Keeps its jokers while a standard tile fits. */
  Thrifty,
  /** Follows the tuned policy, which is about closing cells. On a board that is not sparse, it is only thrifty. */
  Skilled,
}

export const styleOf = changetype<Fixed<Style>>(memory.data(MAX_PLAYERS * sizeof<Style>(), 4));

/**
 * Plays a round that is not over to its end, and returns how many turns that took.
 * @param styled Whether seats follow `styleOf`, and the public knowledge is kept. Otherwise all are careless.
 */
export function playOut(styled: bool): i32 {
  let turns = 0;
  for (let over = false; !over; turns++) {
    const move = styled ? styledMove(turn) : inline.always(randomMove(heldIn(hands[turn])));
    over = inline.always(play(move));
  }
  return turns;
}

export function styledMove(seat: Seat): Move {
  let move: Move;
  if (styleOf[seat] == Style.Skilled && sparse) {
    const count = listOptions(seat);
    move = count ? options[pickOption(count)] : moveWhenStuck();
  } else {
    const held = heldIn(hands[seat]);
    const keepsJokers = styleOf[seat] != Style.Careless && (held & standards & fittingSeries()) != 0;
    move = randomMove(keepsJokers ? held & standards : held);
  }
  remember(seat, move);
  return move;
}
