import { arena } from '../../../dist/arena/node.js';
import { releaseAt } from '../baseline.js';
import { percent, printTable } from '../stats.js';

const PILOT_SHARE = 0.02;

const winsOf = ({ winRates, margins }) => `${percent(winRates[0])} ± ${(100 * margins[0]).toFixed(1)}`;
const timeRatio = ({ msPerMove }) => msPerMove[0] / msPerMove[1];

function play(bots, rounds, options) {
  console.error(bots.join(' v '));
  return arena({ bots, rounds, seed: 'bench', ...options });
}

/** Each built-in bot against the one below, and the lowest against a child who lays whatever fits. */
export async function measureLadder({ rounds = 3000, playouts }) {
  const expert = `expert:${playouts}`;
  const rows = [];
  for (const [bot, opponent, share] of [
    [expert, 'medium', 1 / 3],
    [expert, 'random', 1 / 3],
    [expert, 'monte-carlo', 1 / 3],
    ['medium', 'random', 1],
    ['medium', 'easy', 1],
    ['random', 'easy', 1],
  ]) {
    const result = await play([bot, opponent], Math.ceil(rounds * share));
    rows.push([bot, opponent, result.rounds, winsOf(result)]);
  }
  printTable(['Bot', 'Against', 'Rounds', 'Wins'], rows);
}

/** Today's expert against that of the baseline, with a share of its time. */
export async function measureDuel({ rounds = 10_000, playouts, baseline, share }) {
  const old = `${releaseAt(baseline)}:expert:${playouts}`;
  // Two short matches find the budget that takes this share of the time. A budget, unlike a clock, repeats.
  let budget = Math.ceil(playouts * share);
  for (const seed of ['pilot', 'second pilot']) {
    const pilot = await play([`expert:${budget}`, old], Math.ceil(rounds * PILOT_SHARE), { seed });
    budget = Math.max(1, Math.floor((budget * share) / timeRatio(pilot)));
  }
  const result = await play([`expert:${budget}`, old], rounds);
  printTable(
    [`Playouts of ${baseline}`, 'Today’s', 'Time taken', 'Rounds', 'Wins'],
    [[playouts, budget, `${timeRatio(result).toFixed(2)}×`, result.rounds, winsOf(result)]],
  );
}

/** The sequential test that a change must pass: does it win 52% against the baseline, rather than 50%? */
export async function measureSequentially({ rounds = 100_000, playouts, baseline }) {
  const bots = [`expert:${playouts}`, `${releaseAt(baseline)}:expert:${playouts}`];
  const result = await play(bots, rounds, { sprt: { low: 0.5, high: 0.52 } });
  printTable(
    ['Verdict', 'Rounds', 'Wins', 'Time taken'],
    [[result.sprt.verdict, result.rounds, winsOf(result), `${timeRatio(result).toFixed(2)}×`]],
  );
}

/** Today's expert and the baseline's, each against a table of thrifty bots, on the same deals. */
async function measureAgainstThrifty(tables, { playouts, baseline }) {
  const rows = [];
  for (const [players, contact, rounds] of tables) {
    const results = [];
    for (const source of [`${releaseAt(baseline)}:`, '']) {
      const bots = [`${source}expert:${playouts}`, 'thrifty'];
      results.push(await play(bots, rounds, { players, rules: { contact } }));
    }
    rows.push([players, contact, results[0].rounds, percent(1 / players), ...results.map(winsOf)]);
    console.error(rows.at(-1).join(', '));
  }
  printTable(['Players', 'Contact', 'Rounds', 'An even share', baseline, 'Today'], rows);
}

/** The two usual tables. */
export function measureThrifty({ rounds = 2000, ...options }) {
  const tables = [
    [2, 'all', rounds],
    [4, 'all', rounds / 2],
  ];
  return measureAgainstThrifty(tables, options);
}

/** Every size of table, and the other contact rule. */
export function measureTables({ rounds = 800, ...options }) {
  const tables = [
    ...[3, 4, 5, 6].map((players) => [players, 'all', rounds]),
    ...[2, 4].map((players) => [players, 'any', rounds]),
  ];
  return measureAgainstThrifty(tables, options);
}
