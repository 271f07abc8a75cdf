import { expect, it } from 'vitest';
import { messagesOf } from '../../components/locales/registry.js';
import '../../components/locales/preload.js';
import { puzzleHintSteps } from '../../components/views/puzzle/hint.js';
import { gridOver } from '../../src/grid.js';
import { playMoves } from '../../src/puzzles/played.js';
import { readPuzzle } from '../../src/puzzles/puzzle.js';
import { generatePuzzle } from '../../src/index.js';
import { followHints, KINDS } from '../engine/puzzles/support.js';

it.each(KINDS)('words every step of the hints of a %s, and gives the move only in the last', (kind) => {
  const puzzle = generatePuzzle({ kind, level: 4, seed: 1 });
  for (const { hint, played } of followHints(puzzle)) {
    if (!hint.move || hint.reason.code === 'defence') continue;
    for (const language of ['en', 'fr']) {
      const steps = puzzleHintSteps(
        messagesOf(language),
        playMoves(readPuzzle(puzzle), played).position,
        hint,
      );
      for (const { text } of steps) expect(text).toMatch(/^(?!.*(undefined|NaN| {2}))[\p{Lu}\d].*[.?]$/u);
      expect(steps.map(({ ghost }) => ghost === hint.move).indexOf(true)).toBe(steps.length - 1);
    }
  }
});

it('lays a grid over the rectangle of some cells, unless they are far-flung', () => {
  const cells = (far) => [
    { q: 0, r: 0 },
    { q: far, r: far },
  ];
  expect(gridOver(cells(2))).toHaveLength(11);
  expect(gridOver(cells(60))).toEqual([]);
});
