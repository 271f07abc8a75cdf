import { describe, expect, it } from 'vitest';
import { messagesOf } from '../../components/locales/registry.js';
import '../../components/locales/preload.js';
import { puzzleHintSteps } from '../../components/views/puzzle/hint.js';
import { gridOver } from '../../src/grid.js';
import { KINDS as KIND_RULES } from '../../src/puzzles/kinds/index.js';
import { defaultTiles, generatePuzzle } from '../../src/index.js';
import { followHints, KINDS } from '../engine/puzzles/support.js';

it.each(KINDS)('words every step of the hints of a %s, and gives the move only in the last', (kind) => {
  const hints = followHints(generatePuzzle({ kind, level: 4, seed: 1 })).map(({ hint }) => hint);
  for (const hint of hints.filter(({ move, reason }) => move && reason.code !== 'defence')) {
    for (const language of ['en', 'fr']) {
      const steps = puzzleHintSteps(
        messagesOf(language),
        KIND_RULES[kind],
        { tiles: defaultTiles(), placed: [] },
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
