import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '../../../dist/index.js';
import { ENDLESS, LONG_PUZZLE } from '../../engine/support/long-puzzle.js';
import { releaseAt } from '../baseline.js';
import { formatRatios, median, printTable } from '../stats.js';
import { sampleViews } from './views.js';

/** The last release whose workers ran each job to its end. */
const BASELINE = 'ae50568';
/** A hint that has waited this long is given up. */
const PATIENCE_MS = 3000;
const SETTLE_MS_A_SEARCH = 200;
const HINTS = 7;
const PAIRS = 21;

async function playoutsASecond(view, playouts, workers) {
  const start = performance.now();
  const hint = await current.hintAsync(view, { seed: 1, playouts, workers });
  return (1000 * hint.playouts) / (performance.now() - start);
}

export async function measureWorkers() {
  const views = sampleViews(2, 4).filter(({ hand }) => hand.length > 4);
  const baseline = await import(pathToFileURL(join(releaseAt(BASELINE), 'dist/index.js')));
  await measureSpeedUp(views);
  await measureWaits(views, [baseline, current]);
  await measureLoneSearch([baseline, current]);
}

/** The same hints on one worker and on two, in interleaved pairs. */
async function measureSpeedUp(views) {
  await playoutsASecond(views[0], 200_000, 2);
  const rows = [];
  for (const playouts of [10_000, 100_000]) {
    const pairs = [];
    for (const [index, view] of views.slice(0, PAIRS).entries()) {
      const pair = {};
      for (const workers of index % 2 ? [1, 2] : [2, 1])
        pair[workers] = await playoutsASecond(view, playouts, workers);
      pairs.push(pair);
    }
    const speeds = [1, 2].map((workers) =>
      Math.round(median(pairs.map((pair) => pair[workers]))).toLocaleString('en'),
    );
    rows.push([
      playouts.toLocaleString('en'),
      ...speeds,
      formatRatios(pairs.map((pair) => pair[2] / pair[1])),
    ]);
  }
  printTable(['Playouts a hint', 'One worker, a second', 'Two workers', 'Median ratio (95% interval)'], rows);
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of a hint while some endless searches run. */
async function waitBehind({ hintAsync, solvePuzzleAsync }, views, workers, count) {
  const controllers = Array.from({ length: count }, () => new AbortController());
  const long = controllers.map(({ signal }) =>
    solvePuzzleAsync(LONG_PUZZLE, { ...ENDLESS, workers, signal }).catch(() => {}),
  );
  // Until a search has run for a while, nothing tells it from a short one.
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS_A_SEARCH * count));
  const times = [];
  try {
    for (const view of views.slice(0, HINTS)) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      times.push(await timeOf(() => hintAsync(view, { seed: 1, playouts: 4000, workers, signal })));
    }
    return median(times).toFixed(0);
  } catch (error) {
    if (error.name !== 'TimeoutError') throw error;
    return `over ${PATIENCE_MS}`;
  } finally {
    for (const controller of controllers) controller.abort();
    await Promise.all(long);
  }
}

async function measureWaits(views, engines) {
  const rows = [];
  for (const workers of [2, 0]) {
    for (const count of [0, 1, 2, 8, 32]) {
      const row = [workers, count];
      for (const engine of engines) row.push(await waitBehind(engine, views, workers, count));
      rows.push(row);
    }
  }
  printTable(['Workers', 'Long searches', `A hint at ${BASELINE}, ms`, 'Now'], rows);
}

/** A puzzle, because its search is the same in both releases. */
async function measureLoneSearch(engines) {
  const rows = [];
  for (const workers of [1, 0]) {
    const ratios = [];
    for (let pair = 0; pair < PAIRS; pair++) {
      const times = [];
      for (const index of pair % 2 ? [0, 1] : [1, 0]) {
        times[index] = await timeOf(() =>
          engines[index].solvePuzzleAsync(LONG_PUZZLE, { nodes: 500_000, workers }),
        );
      }
      ratios.push(times[1] / times[0]);
    }
    rows.push([workers, formatRatios(ratios)]);
  }
  printTable(['Workers', `Time of a lone search, against ${BASELINE}`], rows);
}
