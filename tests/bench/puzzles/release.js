// Makes the same levels with today's generator and with a release's, by turns, and compares time and variety.
import { pathToFileURL } from 'node:url';
import * as today from '../../../dist/index.js';
import { releaseAt } from '../baseline.js';
import { margin, mean, printTable, quantile } from '../stats.js';
import { processorMs } from './stopwatch.js';
import { AVERAGED, COUNTED } from './variety.js';

const RELEASE = 'ae50568';
const LEVELS = [
  ['bridge', 5],
  ['win', 4],
];
const WARM_UPS = 5;
const RESAMPLES = 2000;

/** The times and the puzzles of each engine. They take turns at going first. */
function makeByTurns(engines, kind, level, seeds) {
  const runs = engines.map((engine) => ({ engine, times: [], puzzles: [] }));
  for (let seed = -WARM_UPS; seed < seeds; seed++) {
    for (const { engine, times, puzzles } of seed % 2 ? runs : [...runs].reverse()) {
      const start = processorMs();
      const puzzle = engine.generatePuzzle({ kind, level, seed });
      if (seed < 0) continue;
      times.push(processorMs() - start);
      puzzles.push(puzzle);
    }
  }
  return runs;
}

/** The ratio of two quantiles, with a 95% interval from resampling the seeds. */
function formatSpeedUp(before, after, share) {
  const ratioOf = (seeds) => {
    const [old, current] = [before, after].map((times) =>
      quantile(
        seeds.map((seed) => times[seed]),
        share,
      ),
    );
    return old / current;
  };
  const seeds = [...before.keys()];
  const resample = () => seeds.map(() => Math.floor(Math.random() * seeds.length));
  const ratios = Array.from({ length: RESAMPLES }, () => ratioOf(resample()));
  const [low, high] = [0.025, 0.975].map((end) => quantile(ratios, end).toFixed(1));
  return `${ratioOf(seeds).toFixed(1)}× (${low} to ${high})`;
}

/** The margin is the jackknife's: leaving a value out changes the count only if it came once. */
function formatDistinct(values) {
  const cameOnce = values.map((value) => Number(values.indexOf(value) === values.lastIndexOf(value)));
  return `${new Set(values).size} ± ${(values.length * margin(cameOnce)).toFixed(0)}`;
}

function timeRow(name, share, [before, after]) {
  const times = [before, after].map((run) => quantile(run.times, share).toFixed(1));
  return [`${name}, ms`, ...times, formatSpeedUp(before.times, after.times, share)];
}

function varietyRows(kind, runs) {
  const solved = runs.map(({ puzzles }) =>
    puzzles.map((puzzle) => [puzzle, today.solvePuzzle(puzzle).solutions[0]]),
  );
  const row = (name, trait, sumUp) => [
    name,
    ...solved.map((all) => sumUp(all.map((both) => trait(...both)))),
    '',
  ];
  const formatMean = (values) => `${mean(values).toFixed(2)} ± ${margin(values).toFixed(2)}`;
  return [
    ...Object.entries(COUNTED).map(([name, trait]) => row(`Distinct ${name}`, trait, formatDistinct)),
    ...Object.entries(AVERAGED[kind]).map(([name, trait]) => row(name, trait, formatMean)),
  ];
}

export async function compareWithRelease(seeds, levels = LEVELS) {
  const release = await import(pathToFileURL(`${releaseAt(RELEASE)}/dist/index.js`));
  for (const [kind, level] of levels) {
    const runs = makeByTurns([release, today], kind, level, seeds);
    printTable(
      [`${kind} ${level}`, RELEASE, 'Today', 'Faster by'],
      [timeRow('Median', 0.5, runs), timeRow('95th percentile', 0.95, runs), ...varietyRows(kind, runs)],
    );
  }
}
