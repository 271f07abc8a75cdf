import { parseArgs } from 'node:util';
import { Game } from '../../dist/index.js';
import { printTable } from '../../tests/bench/stats.js';
import { formatWins, progressLine, runArena, summarise } from './arena.js';
import { BUILT_IN } from './bots.js';

const USAGE = `Usage: npm run arena -- [BOT BOT...] [options]

A bot is ${BUILT_IN.join(', ')}, or the path of a module whose default export is a bot.
expert:N and monte-carlo:N set the playouts a move. With no bots, expert:1000 plays medium.

  --games N       at least this many rounds (default 200)
  --players N     the last bot fills the other seats (default: one seat a bot)
  --seed TEXT     decides the deals and the built-in bots' moves (default 1)
  --contact all|any, --draw forced|free, --hand-size N
  --threads N     default: one a core`;

function readCount(text, name, least) {
  if (text !== undefined && !(/^\d+$/.test(text) && text >= least)) {
    throw new Error(`--${name} must be a whole number of at least ${least}, not "${text}".`);
  }
  return text === undefined ? undefined : Number(text);
}

function readArguments() {
  const names = ['games', 'players', 'seed', 'contact', 'draw', 'hand-size', 'threads'];
  const options = {
    help: { type: 'boolean' },
    ...Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return undefined;

  const bots = positionals.length ? positionals : ['expert:1000', 'medium'];
  if (bots.length < 2) throw new Error('Name at least two bots.');
  const players = readCount(values.players, 'players', bots.length) ?? bots.length;
  const rules = {
    contact: values.contact,
    draw: values.draw,
    handSize: readCount(values['hand-size'], 'hand-size', 2),
  };
  // The engine's own errors name what is wrong with the rules.
  new Game({ players, rules });
  return {
    bots,
    lineUp: Array.from({ length: players }, (_, seat) => bots[seat] ?? bots.at(-1)),
    // An interval needs two deals.
    games: readCount(values.games, 'games', 2 * players) ?? 200,
    threads: readCount(values.threads, 'threads', 1),
    seed: values.seed,
    rules,
  };
}

async function main() {
  const match = readArguments();
  if (!match) return console.log(USAGE);
  const { bots, lineUp } = match;
  const deals = await runArena({ ...match, onProgress: progressLine(bots[0]) });
  console.log(
    `\n${deals.length} deals, each from every seat: ${deals.length * lineUp.length} rounds. 95% intervals.`,
  );
  printTable(
    ['Bot', 'Seats', 'Wins, for each seat', 'Score'],
    bots.map((name, index) => {
      const seats = [...lineUp.keys()].filter((seat) => Math.min(seat, bots.length - 1) === index);
      const score = summarise(deals, seats, (round) => round.score);
      return [
        name,
        seats.length,
        formatWins(deals, seats),
        `${score.mean.toFixed(2)} ± ${score.margin.toFixed(2)}`,
      ];
    }),
  );
}

await main().catch((error) => {
  console.error(`${error.message}\nFor the options: npm run arena -- --help`);
  process.exitCode = 1;
});
