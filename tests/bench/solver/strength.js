import { formatWins, progressLine, runArena, summarise } from '../../../scripts/arena/arena.js';
import { mean, printTable } from '../stats.js';

const BANDS = 5;

async function playMatches(lineUps, games) {
  const matches = [];
  for (const lineUp of lineUps) {
    const deals = await runArena({
      lineUp,
      games,
      seed: 'bench',
      onProgress: progressLine(lineUp.join(' v ')),
    });
    matches.push({ lineUp, deals });
  }
  printTable(
    ['Bot', 'Against', 'Rounds', 'Wins (95% interval)', 'Score, its own and the next seat’s'],
    matches.map(({ lineUp, deals }) => [
      lineUp[0],
      lineUp.length > 2 ? `${lineUp.length - 1} × ${lineUp[1]}` : lineUp[1],
      deals.length * lineUp.length,
      formatWins(deals),
      [0, 1].map((bot) => summarise(deals, [bot], ({ score }) => score).mean.toFixed(2)).join(' and '),
    ]),
  );
  return matches;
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
  const matches = await playMatches(
    ['random', 'thrifty', 'monte-carlo'].map((opponent) => ['expert', opponent]),
    games,
  );
  printCalibration(matches);
}

/** A round of four costs about three of two, so there are fewer. */
export async function measureFourPlayers(games) {
  await playMatches([['expert', 'thrifty', 'thrifty', 'thrifty']], games / 2);
}

/** Groups the expert's decisions by the chance that it showed, and counts how often it then won. */
function printCalibration(matches) {
  const decisions = matches.map(({ deals }) =>
    deals.flat().flatMap(([{ won, chances }]) => chances.map((chance) => ({ chance, won }))),
  );
  const percent = (group, key) => `${(100 * mean(group.map((decision) => decision[key]))).toFixed(1)}%`;
  printTable(
    ['Chance shown', ...matches.map(({ lineUp }) => `Against ${lineUp[1]}: shown, won (hints)`)],
    Array.from({ length: BANDS }, (_, band) => [
      `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
      ...decisions.map((all) => {
        const group = all.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
        return `${percent(group, 'chance')}, ${percent(group, 'won')} (${group.length})`;
      }),
    ]),
  );
}
