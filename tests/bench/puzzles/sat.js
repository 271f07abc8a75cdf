// Proves the same puzzles unique with our solver and with CaDiCaL, in interleaved pairs.
import { execFileSync } from 'node:child_process';
import { solvePuzzle } from '../../../dist/index.js';
import { formatRatios, median, printTable } from '../stats.js';
import { encodeFill } from './cnf.js';
import { stopwatch } from './stopwatch.js';

const COUNTER = 'build/count-solutions';
/** As many as count.cpp makes. */
const REPEATS = 3;
const WARM_UPS = 10;

function buildCounter() {
  try {
    execFileSync(process.env.CXX ?? 'g++', [
      '-O2',
      '-o',
      COUNTER,
      'tests/bench/puzzles/count.cpp',
      '-lcadical',
    ]);
  } catch (error) {
    console.error(`The comparison needs g++ and Debian's libcadical-dev. (${error.message})`);
    process.exit(1);
  }
}

function timeOurs(puzzle) {
  const runs = Array.from({ length: REPEATS }, () => {
    const [start, before] = [performance.now(), stopwatch.ms];
    const { solutions, complete } = solvePuzzle(puzzle);
    if (!complete || solutions.length !== 1) throw new Error(`Not proved unique: ${JSON.stringify(puzzle)}`);
    return { whole: performance.now() - start, search: stopwatch.ms - before };
  });
  return { whole: median(runs.map(({ whole }) => whole)), search: median(runs.map(({ search }) => search)) };
}

function timeSat(puzzle) {
  const { solutions, ms } = JSON.parse(execFileSync(COUNTER, { input: encodeFill(puzzle) }));
  if (solutions !== 1) throw new Error(`CaDiCaL counts ${solutions} solutions: ${JSON.stringify(puzzle)}`);
  return ms;
}

export function compareWithSat(puzzles) {
  buildCounter();
  for (let round = 0; round < WARM_UPS; round++) puzzles.forEach(timeOurs);
  const pairs = puzzles.map((puzzle) => ({ sat: timeSat(puzzle), ...timeOurs(puzzle) }));
  const row = (name, key) => [
    name,
    median(pairs.map((pair) => pair[key])).toFixed(3),
    Math.max(...pairs.map((pair) => pair[key])).toFixed(3),
    key === 'sat'
      ? ''
      : formatRatios(
          pairs.map((pair) => pair.sat / pair[key]),
          1,
        ),
  ];
  printTable(
    ['Proving a 25-cell fill unique', 'Median ms', 'Worst ms', 'Faster than CaDiCaL (95%)'],
    [
      row('CaDiCaL, solving alone', 'sat'),
      row('Ours, solving alone', 'search'),
      row('Ours, the whole of solvePuzzle', 'whole'),
    ],
  );
}
