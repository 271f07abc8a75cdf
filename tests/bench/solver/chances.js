// Whether the chances that hints show come true.
import { chooseMove, Game, hint } from '../../../dist/index.js';
import { margin, mean, percent, printTable } from '../stats.js';

const BANDS = 5;

/** Each chance shown to a seat that follows its hints, and whether it won. Against `skilled`, every seat does. */
function decisionsOfRound(opponents, players, round, playouts) {
  const game = new Game({ players, seed: `round ${round}` });
  const decisions = [];
  while (!game.result) {
    const seat = game.turn;
    const view = game.view(seat);
    const seed = `${round} ${game.history.length}`;
    const hasChoice = game.legalMoves().length > 1 && view.hand.length > 1;
    if (hasChoice && (opponents === 'skilled' || seat === round % players)) {
      const { move, candidates } = hint(view, { seed, playouts, opponents });
      decisions.push({ seat, round, chance: candidates[0].winRate });
      game.play(move);
    } else game.play(chooseMove(view, { level: 'medium', seed }));
  }
  return decisions.map((decision) => ({ ...decision, won: game.result.winners.includes(decision.seat) }));
}

/** The decisions of one round share its result, so the interval is taken over rounds. */
function describeBand(decisions) {
  const error = mean(decisions.map(({ won, chance }) => won - chance));
  const byRound = new Map();
  for (const { round, won, chance } of decisions)
    byRound.set(round, (byRound.get(round) ?? 0) + won - chance - error);
  const interval = (margin([...byRound.values()]) * byRound.size) / decisions.length;
  const [shown, won] = ['chance', 'won'].map((key) =>
    percent(mean(decisions.map((decision) => decision[key]))),
  );
  return `${shown}, ${won} ± ${(100 * interval).toFixed(1)}`;
}

export function measureChances({ rounds = 3000, playouts, players }) {
  const styles = ['casual', 'skilled'];
  const decisions = styles.map((style) =>
    Array.from({ length: rounds }, (_, round) => decisionsOfRound(style, players, round, playouts)).flat(),
  );
  const bandOf = ({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS));
  printTable(
    ['Chance shown', ...styles.map((style) => `${players} players, ${style}: shown, won`)],
    Array.from({ length: BANDS }, (_, band) => [
      `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
      ...decisions.map((all) => describeBand(all.filter((decision) => bandOf(decision) === band))),
    ]),
  );
}
