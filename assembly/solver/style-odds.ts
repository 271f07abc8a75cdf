// How likely each style was to make one placement with one hand.
import { sumOfBytes } from '../base/bytes';
import { Fixed } from '../base/fixed';
import { GOLDEN_RATIO } from '../base/random';
import { jokersLast, longestSeries, Style, STYLES } from '../playout/styles';
import { rate } from '../policy/network';
import { openSeries } from '../policy/places';
import { considerHand, oddsOf, rowsAfter } from '../policy/policy';
import { Hand, heldIn, onlySeries } from '../rules/hand';
import { seriesOf, SeriesSet } from '../rules/tiles';
import { choiceAt, Clue } from './evidence';

/** How often a seat that has a habit breaks it. */
const HABIT_BREAKS: f32 = 0.02;
/** How often a skilled seat lays what the policy would not: it searches, and many moves make no difference. */
const POLICY_BREAKS: f32 = 0.15;
/** A skilled seat is less sure of its moves than the policy is. Ratings are divided by this. */
const RATING_DIVISOR = 2;

/** The sampler meets the same hands again and again, so their odds are kept. */
@unmanaged
class Answer {
  /** The odds of each style fill the first bytes. */
  odds: u64 = 0;
  moreOdds: u64 = 0;
  hand: Hand = 0;
  clue: usize = 0;
  view: i32 = 0;
}

const ANSWER_BITS = 13;
const answers = memory.data(offsetof<Answer>() << ANSWER_BITS, 8);
/** Counts the views read, so that the answers of an earlier one are never used. */
let view = 0;

export function forgetOdds(): void {
  view++;
}

/** @param mayBeSkilled Rating moves takes most of the time, so it is left out where it cannot matter. */
export function oddsByStyle(clue: Clue, hand: Hand, mayBeSkilled: bool): Fixed<f32> {
  const address = changetype<usize>(clue);
  const hash = <usize>(((hand + <u64>address * GOLDEN_RATIO) * GOLDEN_RATIO) >> (64 - ANSWER_BITS));
  const answer = changetype<Answer>(answers + hash * offsetof<Answer>());
  const odds = changetype<Fixed<f32>>(answer);
  if (answer.hand == hand && answer.clue == address && answer.view == view) return odds;
  answer.hand = hand;
  answer.clue = address;
  answer.view = view;

  const playable = heldIn(hand) & openSeries(clue.places);
  const careless = chanceAmong(clue, playable);
  // A wrong contact on a real table says nothing about the hand.
  if (!careless) {
    for (let style = 0; style < STYLES; style++) odds[style] = 1;
    return odds;
  }
  const casual = chanceAmong(clue, longestSeries(hand, playable));
  const skilled = mayBeSkilled && clue.endOfChoices > clue.firstChoice ? chanceByPolicy(clue, hand) : casual;
  odds[Style.Careless] = careless;
  odds[Style.Thrifty] = mixed(chanceAmong(clue, jokersLast(playable)), careless, HABIT_BREAKS);
  odds[Style.Casual] = mixed(casual, careless, HABIT_BREAKS);
  odds[Style.Skilled] = mixed(skilled, careless, POLICY_BREAKS);
  return odds;
}

function mixed(chance: f32, careless: f32, share: f32): f32 {
  return chance + (careless - chance) * share;
}

/** The chance of the placement for a seat that takes any cell for any of these series. */
function chanceAmong(clue: Clue, set: SeriesSet): f32 {
  if (!((set >> seriesOf(clue.action)) & 1)) return 0;
  return <f32>1 / <f32>max(1, sumOfBytes(onlySeries(clue.places, set)));
}

function chanceByPolicy(clue: Clue, hand: Hand): f32 {
  considerHand(clue, hand);
  const held = heldIn(hand);
  let taken = 0;
  let total: f32 = 0;
  for (let index = clue.firstChoice; index < clue.endOfChoices; index++) {
    const choice = choiceAt(index);
    if (!((held >> choice.series) & 1)) continue;
    const rating = rate(clue.race, rowsAfter[choice.series] + choice.room);
    if (index == clue.firstChoice) taken = rating;
    total += oddsOf((rating - taken) / RATING_DIVISOR) * <f32>choice.cells;
  }
  return 1 / total;
}
