// The ways in which a seat may play a round out.
import { Fixed } from '../base/fixed';
import { fillOutlook, Outlook } from '../policy/features';
import { considerHand, listOptions, options, pickOption, rateOptions } from '../policy/policy';
import { sparse } from '../rules/board';
import { copiesIn, Hand, heldIn, sizeOf } from '../rules/hand';
import { DRAW, Move } from '../rules/move';
import { hands, MAX_PLAYERS, moveWhenStuck, Seat, seatAfter } from '../rules/round';
import { SeriesSet, standards } from '../rules/tiles';
import { randomMove } from './scan';

export const enum Style {
  /** Every legal move is equally likely. */
  Careless,
  /** Keeps its jokers while a standard tile fits. */
  Thrifty,
  /** Lays its longest series, as the medium bot does. */
  Casual,
  /** Follows the learnt policy, which is about closing cells. On a board that is not sparse, it is only casual. */
  Skilled,
}
export const STYLES = 4;

export const styleOf = changetype<Fixed<Style>>(memory.data(MAX_PLAYERS * sizeof<Style>(), 4));
/** The outlook of the seat that was rated last. */
export const outlook = changetype<Outlook>(memory.data(offsetof<Outlook>(), 8));

/** Lists and rates the seat's placements on a sparse board, and returns how many there are. */
export function rateTurn(seat: Seat): i32 {
  const count = listOptions(heldIn(hands[seat]));
  fillOutlook(outlook, seat, styleOf[seatAfter(seat)] == Style.Skilled);
  considerHand(outlook, hands[seat]);
  rateOptions(count, outlook.race);
  return count;
}

/** A last tile wins wherever it goes, so it needs no rating. */
export function followsPolicy(seat: Seat): bool {
  return styleOf[seat] == Style.Skilled && sparse && sizeOf(hands[seat]) > 1;
}

/** @param fitting The series that fit somewhere. */
export function styledMove(seat: Seat, fitting: SeriesSet): Move {
  const hand = hands[seat];
  const playable = heldIn(hand) & fitting;
  if (!playable) return moveWhenStuck();
  const style = styleOf[seat];
  if (style == Style.Careless) return randomMove(playable);
  if (style == Style.Thrifty) return randomMove(jokersLast(playable));
  if (followsPolicy(seat)) return options[pickOption(rateTurn(seat))];

  const longest = longestSeries(hand, playable);
  let move = DRAW;
  while (move == DRAW) move = randomMove(longest);
  return move;
}

export function jokersLast(playable: SeriesSet): SeriesSet {
  return playable & standards || playable;
}

/** The standard series of which the hand has the most copies or, if none is playable, the jokers. */
export function longestSeries(hand: Hand, playable: SeriesSet): SeriesSet {
  let longest = playable;
  let most = 0;
  for (let left = playable & standards; left; left &= left - 1) {
    const copies = copiesIn(hand, ctz(left));
    if (copies > most) longest = 0;
    if (copies >= most) longest |= left & -left;
    most = max(most, copies);
  }
  return longest;
}
