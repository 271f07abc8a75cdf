import { expect, it } from 'vitest';
import { generatePuzzle, generatePuzzleAsync, solvePuzzle, solvePuzzleAsync } from '../../../src/index.js';

const KINDS = ['fill', 'bridge', 'win'];

// Searches in slices reuse their instances, so one may start where another was cut off.
it.each(KINDS)('making a %s that is aborted midway leaves no trace in later searches', async (aborted) => {
  for (const [seed, kind] of KINDS.entries()) {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = () => controller.abort();
    await expect(
      generatePuzzleAsync({ kind: aborted, level: 5, seed, workers: 0, signal, onProgress }),
    ).rejects.toThrow();

    const puzzle = generatePuzzle({ kind, level: 3, seed });
    expect(await generatePuzzleAsync({ kind, level: 3, seed, workers: 0 })).toEqual(puzzle);
    expect(await solvePuzzleAsync(puzzle, { workers: 0 })).toEqual(solvePuzzle(puzzle));
  }
});
