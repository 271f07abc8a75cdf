// Who wins random and even deals between `medium` bots, and how long an even deal takes.
// Usage: node tests/bench/even-deals.js [rounds]
import { execFileSync } from 'node:child_process';
import { chooseMove, Match } from '../../dist/index.js';
import { machine, margin, mean, median, printTable } from './stats.js';

const ROUNDS = Number(process.argv[2] ?? 4000);
const FIRST_CALLS = 10;
const ENGINE = new URL('../../dist/index.js', import.meta.url).href;

const TABLES = [2, 3].flatMap((players) => [
  { name: `${players} players`, players },
  { name: `${players}, contact "any"`, players, rules: { contact: 'any' } },
  { name: `${players}, hands of 4`, players, rules: { handSize: 4 } },
]);

/** The processor's time, which a busy machine does not stretch. It includes V8's compiling on other threads. */
function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The first deal of a new process, which also compiles the module. */
function firstCall(options) {
  const script = `import { Match } from '${ENGINE}';
    console.log((${milliseconds})(() => new Match(${JSON.stringify(options)}).nextRound()));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

function winnersOf(game, seed) {
  for (let turn = 0; !game.result; turn++) {
    game.play(chooseMove(game.view(game.turn), { level: 'medium', seed: `${seed}/${turn}` }));
  }
  return game.result.winners;
}

function shares({ players, rules }, deal) {
  const rounds = Array.from({ length: ROUNDS }, (_, seed) =>
    winnersOf(new Match({ players, rules, deal, seed }).nextRound(), seed),
  );
  return Array.from({ length: players }, (_, seat) => {
    const won = rounds.map((winners) => (winners.includes(seat) ? 100 / winners.length : 0));
    return `${mean(won).toFixed(1)} ± ${margin(won).toFixed(1)}`;
  }).join(', ');
}

function times({ players, rules }) {
  const options = (seed) => ({ players, rules, deal: 'even', seed });
  const later = Array.from({ length: ROUNDS }, (_, seed) =>
    milliseconds(() => new Match(options(seed)).nextRound()),
  );
  const first = Array.from({ length: FIRST_CALLS }, (_, seed) => firstCall(options(seed)));
  return [later, first].flatMap((all) => [median(all), Math.max(...all)]).map((time) => time.toFixed(1));
}

console.log(`${machine()}. ${ROUNDS} deals each. Wins are in %, from the opener on, and times in ms.`);
printTable(
  ['Table', 'Median', 'Worst', 'First call, median', 'First call, worst'],
  TABLES.map((table) => [table.name, ...times(table)]),
);
printTable(
  ['Table', 'Random deals', 'Even deals'],
  TABLES.map((table) => [table.name, shares(table, 'random'), shares(table, 'even')]),
);
