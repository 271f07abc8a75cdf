import { Game, hint, hintAsync, solvePuzzleAsync } from 'hexacodo';
import { ENDLESS, LONG_PUZZLE } from '../../engine/support/long-puzzle.js';
import { expect, until } from '../support/index.js';

describe('searches on one page', () => {
  for (const workers of [0, 1]) {
    it(`let a hint pass three long ones, on ${workers} workers`, async () => {
      const controller = new AbortController();
      const running = new Set();
      const long = [1, 2, 3].map((search) =>
        solvePuzzleAsync(LONG_PUZZLE, {
          ...ENDLESS,
          workers,
          signal: controller.signal,
          onProgress: () => running.add(search),
        }).catch((error) => error.name),
      );
      try {
        await until(() => running.size === 3);
        const view = new Game({ players: 2, seed: 1 }).view(0);
        const options = { seed: 1, playouts: 1000 };
        expect(await hintAsync(view, { ...options, workers })).to.deep.equal(hint(view, options));
      } finally {
        controller.abort();
      }
      expect(await Promise.all(long)).to.deep.equal(['AbortError', 'AbortError', 'AbortError']);
    });
  }
});
