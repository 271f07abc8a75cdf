// @module-tag slow
import { getEventListeners } from 'node:events';
import threads from 'node:worker_threads';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { playedGame } from '../support/games.js';
import { ENDLESS, LONG_PUZZLE } from '../support/long-puzzle.js';

const view = playedGame({ players: 3, seed: 2 }, 6).view(0);

/** A new engine, with an empty pool, and the workers that it starts. */
async function freshEngine(start = (Worker, ...args) => new Worker(...args)) {
  vi.resetModules();
  const { Worker } = threads;
  const started = [];
  vi.spyOn(threads, 'Worker').mockImplementation(function (...args) {
    started.push(start(Worker, ...args));
    return started.at(-1);
  });
  return { ...(await import('../../../src/index.js')), started };
}

afterEach(() => vi.restoreAllMocks());

it('the same seed gives the same hint on no worker, one, two or three', async () => {
  const { hint, hintAsync, chooseMoveAsync, started } = await freshEngine();
  const options = { seed: 7, playouts: 3001 };
  const plain = hint(view, options);
  for (const workers of [0, 1, 2, 3]) {
    expect(await hintAsync(view, { ...options, workers })).toEqual(plain);
    expect(started).toHaveLength(workers);
  }
  expect(await chooseMoveAsync(view, { ...options, level: 'expert' })).toEqual(plain.move);
});

it.each([
  [
    'cannot be made',
    () => {
      throw new Error('Forbidden');
    },
  ],
  ['fail later', (Worker) => new Worker('throw new Error("Forbidden")', { eval: true })],
])('a search still answers when workers %s', async (_, start) => {
  const { hint, hintAsync } = await freshEngine(start);
  expect(await hintAsync(view, { seed: 1, playouts: 500, workers: 2 })).toEqual(
    hint(view, { seed: 1, playouts: 500 }),
  );
});

describe.each([0, 2])('with %i workers', (workers) => {
  it('searches that overlap each other and plain calls do not disturb one another', async () => {
    const { hint, hintAsync, simulate } = await freshEngine();
    const noise = setInterval(() => simulate({ players: 6, rounds: 3, rules: { contact: 'any' } }), 1);
    const seeds = [1, 2, 3];
    const hints = await Promise.all(seeds.map((seed) => hintAsync(view, { seed, workers })));
    clearInterval(noise);
    expect(hints).toEqual(seeds.map((seed) => hint(view, { seed })));
  });

  it('progress rises to 1', async () => {
    const { hintAsync } = await freshEngine();
    const shares = [];
    await hintAsync(view, { workers, onProgress: (share) => shares.push(share) });
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares.length > 1, shares[0] > 0, shares.at(-1)]).toEqual([true, true, 1]);
  });

  it('an abort stops the search, which then says nothing more, and the next one works', async () => {
    const { hint, hintAsync } = await freshEngine();
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort(new Error('Enough')));
    const search = hintAsync(view, { workers, playouts: 10_000_000, signal: controller.signal, onProgress });
    await expect(search).rejects.toThrow('Enough');
    await expect(hintAsync(view, { workers, signal: controller.signal })).rejects.toThrow('Enough');
    expect(await hintAsync(view, { workers, seed: 1 })).toEqual(hint(view, { seed: 1 }));
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  it('an error in the progress callback rejects the search', async () => {
    const { hintAsync } = await freshEngine();
    const onProgress = () => {
      throw new Error('Mine');
    };
    await expect(hintAsync(view, { workers, playouts: 10_000_000, onProgress })).rejects.toThrow('Mine');
  });
});

it('an abort drops the job, and its worker then idles and takes the next', async () => {
  const { hint, hintAsync, solvePuzzleAsync, started } = await freshEngine();
  const controller = new AbortController();
  const onProgress = () => controller.abort();
  const search = solvePuzzleAsync(LONG_PUZZLE, {
    ...ENDLESS,
    workers: 1,
    signal: controller.signal,
    onProgress,
  });
  const unref = vi.spyOn(started[0], 'unref');
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => unref, { timeout: 60_000 }).toHaveBeenCalled();
  const { idle } = started[0].performance.eventLoopUtilization();
  await expect
    .poll(() => started[0].performance.eventLoopUtilization().idle, { timeout: 60_000 })
    .toBeGreaterThan(idle);
  expect(await hintAsync(view, { workers: 1, seed: 1 })).toEqual(hint(view, { seed: 1 }));
  expect(started).toHaveLength(1);
});

it.each([
  [0, 3],
  [0, 12],
  [1, 12],
  [2, 3],
])('on %i workers, a hint ends before %i long searches that started first', async (workers, count) => {
  const { hint, hintAsync, solvePuzzleAsync, started } = await freshEngine();
  const controller = new AbortController();
  const { signal } = controller;
  const running = new Set();
  const long = Array.from({ length: count }, (_, search) =>
    solvePuzzleAsync(LONG_PUZZLE, {
      ...ENDLESS,
      workers,
      signal,
      onProgress: () => running.add(search),
    }).catch((error) => error.name),
  );
  await expect.poll(() => running.size, { timeout: 60_000 }).toBeGreaterThanOrEqual(3);
  const options = { seed: 1, playouts: 1000 };
  const first = await Promise.race([hintAsync(view, { ...options, workers }), ...long]);
  controller.abort();
  expect(first).toEqual(hint(view, options));
  expect(await Promise.all(long)).toEqual(Array(count).fill('AbortError'));
  expect(started).toHaveLength(workers);
});

it.each([0, 1])(
  'on %i workers, more searches than instances give the answers of their plain twins',
  async (workers) => {
    const { hint, hintAsync } = await freshEngine();
    const searches = Array.from({ length: 11 }, (_, seed) => ({ seed, playouts: 12_000 }));
    const hints = await Promise.all(searches.map((options) => hintAsync(view, { ...options, workers })));
    expect(hints).toEqual(searches.map((options) => hint(view, options)));
  },
);

it.each([0, 11, 16])(
  '%i workers and many searches on one signal give no warning, and leave no listener',
  async (workers) => {
    const { hintAsync, started } = await freshEngine();
    const warn = vi.spyOn(process, 'emitWarning');
    const { signal } = new AbortController();
    await Promise.all(Array.from({ length: 20 }, () => hintAsync(view, { workers, playouts: 400, signal })));
    expect(started).toHaveLength(workers);
    expect(warn).not.toHaveBeenCalled();
    expect(getEventListeners(signal, 'abort')).toEqual([]);
    await Promise.all(started.map((worker) => worker.terminate()));
  },
);

it.each([0, 2])(
  'many searches on %i workers, aborted or not, do not each make an instance',
  async (workers) => {
    const { hintAsync } = await freshEngine();
    const { Instance } = WebAssembly;
    const instances = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module) {
      return new Instance(module);
    });
    for (let count = 0; count < 40; count++) {
      const controller = new AbortController();
      const search = hintAsync(view, { workers, playouts: 50, signal: controller.signal });
      if (count % 2) controller.abort();
      await search.catch((error) => expect(error.name).toBe('AbortError'));
    }
    expect(instances.mock.calls.length).toBeLessThanOrEqual(2);
  },
);

it('bad input rejects, and starts no worker', async () => {
  const { hintAsync, chooseMoveAsync, started } = await freshEngine();
  for (const options of [{ playouts: -1 }, { workers: 99 }, { signal: 1 }, { onProgress: 'yes' }, null]) {
    await expect(hintAsync(view, options)).rejects.toMatchObject({
      name: 'HexacodoError',
      code: 'bad-option',
    });
  }
  await expect(chooseMoveAsync({ ...view, turn: 1 }, { level: 'easy' })).rejects.toMatchObject({
    code: 'not-your-turn',
  });
  expect(started).toEqual([]);
});
