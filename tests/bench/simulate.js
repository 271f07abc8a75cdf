// Times `simulate`, that of an earlier commit and the native yardstick by turns, on one core, and prints median ratios.
// Usage: node tests/bench/simulate.js [commit]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '../../dist/index.js';
import { releaseAt } from './baseline.js';
import { formatRatios, machine, median, printTable } from './stats.js';

const BASELINE = process.argv[2] ?? 'ae50568';
const RUNS = 21;
const ROUNDS = 200_000;
const YARDSTICK = 'build/yardstick';

function buildYardstick() {
  const compiler = process.env.CXX ?? 'g++';
  try {
    execFileSync(compiler, ['-O3', '-march=native', '-o', YARDSTICK, 'tests/bench/yardstick.cpp']);
  } catch (error) {
    console.error(
      `The yardstick needs a C++ compiler. Install g++, or name another in CXX. (${error.message})`,
    );
    process.exit(1);
  }
}

function timeNative(players, seed) {
  return JSON.parse(execFileSync(YARDSTICK, [players, ROUNDS, seed].map(String)));
}

function timeWasm({ simulate }, players, seed) {
  const start = performance.now();
  const { turns } = simulate({ players, rounds: ROUNDS, seed });
  return { roundsPerSecond: (ROUNDS * 1000) / (performance.now() - start), turns: turns / ROUNDS };
}

const earlier = await import(pathToFileURL(join(releaseAt(BASELINE), 'dist/index.js')));
const TIMERS = [
  ['native', timeNative],
  ['wasm', (players, seed) => timeWasm(current, players, seed)],
  ['baseline', (players, seed) => timeWasm(earlier, players, seed)],
];

function timeEach(players, seed) {
  // Each goes first in turn, so that a drifting clock speed favours none.
  const order = TIMERS.map((_, index) => TIMERS[(index + seed) % TIMERS.length]);
  return Object.fromEntries(order.map(([side, time]) => [side, time(players, seed)]));
}

buildYardstick();
timeEach(2, 0);
console.log(`${machine()}. ${RUNS} runs of ${ROUNDS} rounds. Ratios are medians, with 95% intervals.`);
printTable(
  [
    'Players',
    'Wasm, rounds/s',
    'Native, rounds/s',
    'Against native',
    `${BASELINE} against native`,
    `Against ${BASELINE}`,
    'Turns a round, Wasm and native',
  ],
  [2, 4].map((players) => {
    const runs = Array.from({ length: RUNS }, (_, seed) => timeEach(players, seed));
    const middle = (side, key) => median(runs.map((run) => run[side][key]));
    const ratio = (side, other) =>
      formatRatios(runs.map((run) => run[side].roundsPerSecond / run[other].roundsPerSecond));
    return [
      players,
      ...['wasm', 'native'].map((side) => Math.round(middle(side, 'roundsPerSecond')).toLocaleString('en')),
      ratio('wasm', 'native'),
      ratio('baseline', 'native'),
      ratio('wasm', 'baseline'),
      ['wasm', 'native'].map((side) => middle(side, 'turns').toFixed(2)).join(' and '),
    ];
  }),
);
// A speed-up must leave this number alone.
console.log(`Signature: ${current.simulate({ players: 4, rounds: ROUNDS, seed: 'signature' }).turns}`);
