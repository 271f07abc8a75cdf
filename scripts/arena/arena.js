// Runs a match on several threads. The results do not depend on how many.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { margin, mean } from '../../tests/bench/stats.js';

/** Returns `deals[deal][seating][bot]`. Each deal is played from every seat, because the opener wins most rounds. */
export async function runArena({
  lineUp,
  games,
  seed = 1,
  rules,
  threads = availableParallelism(),
  onProgress,
}) {
  const count = Math.ceil(games / lineUp.length);
  const deals = [];
  let started = 0;
  let finished = 0;
  const workers = Array.from(
    { length: Math.min(threads, count) },
    () => new Worker(new URL('worker.js', import.meta.url), { workerData: { lineUp, seed, rules } }),
  );
  const keepBusy = async (worker) => {
    while (started < count) {
      const deal = started++;
      worker.postMessage(deal);
      [deals[deal]] = await once(worker, 'message');
      onProgress?.(++finished / count, deals.filter(Boolean));
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.on('error', () => {}).terminate()));
  }
  return deals;
}

/** The mean and its 95% margin for some bots of the line-up. The rounds of one deal count as one sample. */
export function summarise(deals, indices, measure) {
  const samples = deals.map((rounds) =>
    mean(rounds.flatMap((round) => indices.map((index) => measure(round[index])))),
  );
  return { mean: mean(samples), margin: margin(samples) };
}

export function formatWins(deals, indices = [0]) {
  const wins = summarise(deals, indices, ({ won }) => 100 * won);
  return `${wins.mean.toFixed(1)}% ± ${wins.margin.toFixed(1)}`;
}

/** Reports on stderr: on one line in a terminal, and at each tenth elsewhere. */
export function progressLine(name) {
  let shown = 0;
  return (done, deals) => {
    const step = Math.floor(done * (process.stderr.isTTY ? 100 : 10));
    if (step === shown || deals.length < 2) return;
    shown = step;
    const line = `${Math.floor(done * 100)}% played: ${name} wins ${formatWins(deals)}`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}${done === 1 ? '\n' : ''}` : `${line}\n`);
  };
}
