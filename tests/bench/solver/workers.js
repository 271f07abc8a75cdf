import { hintAsync } from '../../../dist/index.js';
import { formatRatios, median, printTable } from '../stats.js';
import { sampleViews } from './views.js';

const PAIRS = 21;

async function playoutsASecond(view, playouts, workers) {
  const start = performance.now();
  const hint = await hintAsync(view, { seed: 1, playouts, workers });
  return (1000 * hint.playouts) / (performance.now() - start);
}

/** The same hints on one worker and on two, in interleaved pairs. */
export async function measureWorkers() {
  const views = sampleViews(2, 4).filter(({ hand }) => hand.length > 4);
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
