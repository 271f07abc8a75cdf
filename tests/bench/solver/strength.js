import { arena } from '../../../dist/arena/node.js';
import { hint, legalMoves } from '../../../dist/index.js';
import { mean, printTable } from '../stats.js';

const BANDS = 5;
const EXPERT_PLAYOUTS = 10_000;

async function playMatches(lineUps, rounds) {
  const rows = [];
  for (const bots of lineUps) {
    console.error(bots.join(' v '));
    const result = await arena({ bots, rounds, seed: 'bench' });
    rows.push([
      bots[0],
      bots.length > 2 ? `${bots.length - 1} × ${bots[1]}` : bots[1],
      result.rounds,
      `${(100 * result.winRates[0]).toFixed(1)}% ± ${(100 * result.margins[0]).toFixed(1)}`,
      [0, 1].map((bot) => result.scores[bot].toFixed(2)).join(' and '),
    ]);
  }
  printTable(['Bot', 'Against', 'Rounds', 'Wins (95% interval)', 'Score, its own and the next seat’s'], rows);
}

/** Each built-in bot against the one below, and the lowest against a child who lays whatever fits. */
export async function measureLadder(games) {
  await playMatches(
    [
      ['random', 'easy'],
      ['medium', 'easy'],
      ['medium', 'random'],
    ],
    5 * games,
  );
  await playMatches([['expert', 'medium']], games / 2);
}

export async function measureStrength(games) {
  const opponents = ['random', 'thrifty', 'monte-carlo'];
  await playMatches(
    opponents.map((opponent) => ['expert', opponent]),
    games,
  );
  await measureCalibration(opponents, games);
}

/** A round of four costs about three of two, so there are fewer. */
export async function measureFourPlayers(games) {
  await playMatches([['expert', 'thrifty', 'thrifty', 'thrifty']], games / 2);
}

/** The chance that the expert gave itself at each choice, and whether it then won. */
async function decisionsAgainst(opponent, rounds) {
  const chances = new Map();
  const expert = (view, { seed }) => {
    const moves = legalMoves(view);
    if (moves.length === 1) return moves[0];
    const { move, candidates } = hint(view, { seed, playouts: EXPERT_PLAYOUTS });
    chances.set(`${view.hand} ${view.board}`, candidates[0].winRate);
    return move;
  };
  const decisions = [];
  const onRound = (game, bots) => {
    const seat = bots.indexOf(0);
    const won = game.result.winners.includes(seat);
    while (game.history.length) {
      game.undo();
      const { hand, board } = game.view(seat);
      const chance = chances.get(`${hand} ${board}`);
      if (game.turn === seat && chance !== undefined) decisions.push({ chance, won });
    }
  };
  await arena({ bots: [expert, opponent], rounds, seed: 'bench', onRound });
  return decisions;
}

/** Groups the expert's decisions by the chance that it showed, and counts how often it then won. */
async function measureCalibration(opponents, rounds) {
  const decisions = [];
  for (const opponent of opponents) decisions.push(await decisionsAgainst(opponent, rounds));
  const percent = (group, key) => `${(100 * mean(group.map((decision) => decision[key]))).toFixed(1)}%`;
  printTable(
    ['Chance shown', ...opponents.map((opponent) => `Against ${opponent}: shown, won (hints)`)],
    Array.from({ length: BANDS }, (_, band) => [
      `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
      ...decisions.map((all) => {
        const group = all.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
        return `${percent(group, 'chance')}, ${percent(group, 'won')} (${group.length})`;
      }),
    ]),
  );
}
