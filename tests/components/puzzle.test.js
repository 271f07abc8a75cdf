import { expect, it } from 'vitest';
import { messagesOf } from '../../components/locales/registry.js';
import '../../components/locales/preload.js';
import { puzzleHintSteps } from '../../components/views/puzzle/hint.js';
import { describeFailure, groupByCause } from '../../components/views/puzzle/hint/cause.js';
import { describeLine, failingLine } from '../../components/views/puzzle/hint/line.js';
import { gridOver } from '../../src/grid.js';
import { groupsOf, shortWay } from '../../src/puzzles/lines/groups.js';
import { playMoves } from '../../src/puzzles/played.js';
import { readPuzzle } from '../../src/puzzles/puzzle.js';
import { generatePuzzle, judgePuzzleMove, parsePuzzle, puzzleHint } from '../../src/index.js';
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
      for (const { line } of steps.filter((step) => step.line))
        expect(describeLine(messagesOf(language), line()).join(' ')).not.toMatch(/undefined|NaN| {2}/);
      expect(steps.map(({ ghost }) => ghost === hint.move).indexOf(true)).toBe(steps.length - 1);
    }
  }
});

it('groups the tries of a win by cause, and blames the opponent only for what the opponent does', () => {
  const puzzle = parsePuzzle('p1.win..c57f80328080c27e81557d82527c83.56-1.2.iq5ab');
  const from = readPuzzle(puzzle);
  const groups = groupByCause(from, puzzleHint(puzzle).tries);
  expect(groups.map((group) => describeFailure(messagesOf('en'), from, group))).toEqual([
    'With each of these 3 moves, your opponent can go out first.',
    'If you lay this series 5 tile, you close the last place of your series 6 tile.',
  ]);
});

it('counts the gaps and the jokers of a fill, and names the cells of each gap', () => {
  const puzzle = {
    kind: 'fill',
    board: '2r5@1,-2 2r5@2,-1 4r4@-1,0 Pr1@-3,1 Pr4@-1,2 5r5@1,2',
    cells: '2,-3 0,-2 -1,-1 1,-1 0,0 2,0 -2,1 0,1 1,1 -2,2',
    hand: '2224455PPP',
  };
  const { refutation } = judgePuzzleMove(puzzle, [], 'Pr1@0,1');
  expect(describeLine(messagesOf('en'), failingLine(readPuzzle(puzzle), [refutation]))).toEqual([
    expect.stringContaining('3 gaps, 2 jokers. Gap 1: 0,-2; -1,-1. Gap 2: 1,-1; 0,0. Gap 3: 2,0; 1,1.'),
  ]);
});

it('finds a way that joins the groups of a bridge', () => {
  const { board } = readPuzzle(generatePuzzle({ kind: 'bridge', level: 5, seed: 1 }));
  expect(groupsOf([...board, ...shortWay(board)])).toHaveLength(1);
  expect(
    shortWay([
      { q: 0, r: 0 },
      { q: 4, r: -2 },
    ]),
  ).toHaveLength(3);
});

it('lays a grid over the rectangle of some cells, unless they are far-flung', () => {
  const cells = (far) => [
    { q: 0, r: 0 },
    { q: far, r: far },
  ];
  expect(gridOver(cells(2))).toHaveLength(11);
  expect(gridOver(cells(60))).toEqual([]);
});
