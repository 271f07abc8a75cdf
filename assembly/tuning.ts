// The module behind `npm run tune`, which learns the policy's weights by self-play. It is never shipped.
import { read, write } from './base/exchange';
import { Fixed } from './base/fixed';
import { randomBelow, seedRandom } from './base/random';
import { Style, styledMove, styleOf } from './playout/playout';
import { dealRound, startDealing } from './playout/simulate';
import { considerSeries, creditWeights, rate, WEIGHTS } from './policy/features';
import { remember, setPublicKnowledge } from './policy/public-knowledge';
import { placesAround, placesAroundFace, placesOnBoard } from './policy/places';
import { listOptions, oddsOf, options, pickOption, totalOdds } from './policy/policy';
import { weights } from './policy/weights';
import { wholeBox } from './rules/hand';
import { faceOfMove, slotOfMove } from './rules/move';
import { MAX_PLAYERS, moveWhenStuck, play, players, Seat, turn, winners } from './rules/round';
import { seriesOf } from './rules/tiles';

export { openInput, outputAddress, outputLength } from './base/exchange';

/** How fast the usual result of a seat follows its latest results. */
const BASELINE_RATE: f32 = 0.001;
/** Options whose share of the gradient is smaller than this are not worth rating again. */
const NEGLIGIBLE: f32 = 0.001;
/** One share is careless, one is thrifty, and the rest are skilled. */
const STYLE_SHARES = 4;

/** For each weight, how much raising it would have favoured the moves that the learner made in this round. */
const trace = changetype<Fixed<f32>>(memory.data(WEIGHTS * sizeof<f32>(), 4));
const gradient = changetype<Fixed<f32>>(memory.data(WEIGHTS * sizeof<f32>(), 4));
const baselines = changetype<Fixed<f32>>(memory.data(MAX_PLAYERS * MAX_PLAYERS * sizeof<f32>(), 4));

export const weightCount = WEIGHTS;

/** Plays rounds with the weights that it is given, and writes the gradient of winning (REINFORCE), as floats. */
export function selfPlay(): void {
  startDealing();
  const rounds = read();
  seedRandom(0, read());
  for (let index = 0; index < WEIGHTS; index++) {
    weights[index] = <i8>read();
    gradient[index] = 0;
  }
  for (let round = 0; round < rounds; round++) {
    dealRound();
    setPublicKnowledge(wholeBox(), 0);
    memory.fill(changetype<usize>(trace), 0, WEIGHTS * sizeof<f32>());
    // One seat learns. The others have any style, as the people and bots that the solver meets do.
    const learner = round % players;
    for (let seat = 0; seat < players; seat++) styleOf[seat] = min(Style.Skilled, randomBelow(STYLE_SHARES));
    while (!(turn == learner ? playTraced(turn) : play(styledMove(turn))));
    learn(learner);
  }
  for (let index = 0; index < WEIGHTS; index++) write(reinterpret<i32>(gradient[index]));
}

function playTraced(seat: Seat): bool {
  const count = listOptions(seat);
  const picked = pickOption(count);
  const places = placesOnBoard();
  for (let index = 0; index < count; index++) {
    const share = <f32>(index == picked ? 1 : 0) - oddsOf[index] / totalOdds;
    if (abs(share) < NEGLIGIBLE) continue;
    const slot = slotOfMove(options[index]);
    const face = faceOfMove(options[index]);
    creditWeights(trace, share);
    considerSeries(seriesOf(face));
    rate(seriesOf(face), places - placesAround(slot) + placesAroundFace(slot, face));
  }
  creditWeights(trace, 0);
  const move = count ? options[picked] : moveWhenStuck();
  remember(seat, move);
  return play(move);
}

function learn(seat: Seat): void {
  const usual = (players - 1) * MAX_PLAYERS + seat;
  const surprise = <f32>((winners() >> seat) & 1) - baselines[usual];
  baselines[usual] += surprise * BASELINE_RATE;
  for (let index = 0; index < WEIGHTS; index++) gradient[index] += trace[index] * surprise;
}
