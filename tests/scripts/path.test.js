// @module-tag slow
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { currentChapter } from '../../demo/path/progress.js';
import { CHAPTERS } from '../../scripts/path/chapters.js';
import { reasoningOf } from '../../scripts/path/reasoning.js';
import { formatPuzzle, parsePuzzleSet, puzzleHint, solvePuzzle } from '../../src/index.js';
import { checksumOf, readSet } from '../../src/puzzles/set.js';
import { winningMoves } from '../engine/puzzles/cached.js';
import { prunedSolutions } from '../engine/puzzles/pruned.js';
import { solutionsAsText } from '../engine/puzzles/support.js';

const SETS = JSON.parse(readFileSync('demo/path/sets.json', 'utf8'));
const PINNED = JSON.parse(readFileSync('tests/fixtures/path-chapters-1.json', 'utf8'));

const PATH = CHAPTERS.map(({ idea, kind }) => {
  const { puzzles } = parsePuzzleSet(SETS[idea]);
  return { idea, kind, puzzles, reasonings: puzzles.map((puzzle) => reasoningOf(puzzle, puzzleHint)) };
});
const isLargeWin = ({ moves }) => moves > 3;
const ofKind = (kind) => PATH.filter((chapter) => chapter.kind === kind);
const totalEffort = ({ reasonings }) => reasonings.reduce((sum, { effort }) => sum + effort, 0);

describe('the path', () => {
  it('keeps its chapters in their order, and the checksum under which the progress of each is saved', () => {
    const chapters = Object.entries(SETS).map(([idea, set]) => [
      idea,
      checksumOf(readSet(parsePuzzleSet(set))),
    ]);
    expect(chapters).toEqual(Object.entries(PINNED));
    expect(Object.keys(SETS)).toEqual(CHAPTERS.map(({ idea }) => idea));
  });

  it('has 120 different puzzles of the first tile set', () => {
    const puzzles = PATH.flatMap((chapter) => chapter.puzzles);
    expect(new Set(puzzles.map(formatPuzzle)).size).toBe(120);
    expect(puzzles.filter(({ tiles }) => tiles)).toEqual([]);
  });

  it('starts with one standard tile for one cell', () => {
    expect(PATH[0].puzzles[0]).toMatchObject({ kind: 'fill', hand: expect.stringMatching(/^[1-6]$/) });
  });

  it.each([
    ['fill', 25, 3],
    ['bridge', 7, 4],
    ['win', 5, 4],
  ])(
    'ends its %s puzzles with %i tiles, and a try that fails %i moves later or more',
    (kind, tiles, moves) => {
      const { steps, lookAhead } = ofKind(kind).at(-1).reasonings.at(-1);
      expect(steps.filter(({ move }) => move.kind === 'place')).toHaveLength(tiles);
      expect(lookAhead).toBeGreaterThanOrEqual(moves);
    },
  );

  it.each(['fill', 'bridge', 'win'])('takes more effort with each chapter of %s', (kind) => {
    const efforts = ofKind(kind).map(totalEffort);
    expect(efforts).toEqual([...new Set(efforts)].sort((a, b) => a - b));
  });
});

it('the reference for large wins agrees with the plain one on small ones, whichever seat has which hand', () => {
  const small = ofKind('win').flatMap(({ puzzles }) => puzzles.filter((puzzle) => !isLargeWin(puzzle)));
  const swapped = small.map(({ hands: [own, other], ...rest }) => ({
    ...rest,
    hands: [other, own],
    moves: other.length,
  }));
  for (const puzzle of [...small, ...swapped])
    expect(winningMoves(puzzle), formatPuzzle(puzzle)).toEqual(prunedSolutions(puzzle));
});

describe.each(PATH)('the chapter $idea', ({ idea, puzzles, reasonings }) => {
  it('has puzzles with one solution each, by the reference', () => {
    for (const puzzle of puzzles) {
      const solutions = isLargeWin(puzzle) ? winningMoves(puzzle) : prunedSolutions(puzzle);
      expect(solutions, formatPuzzle(puzzle)).toHaveLength(1);
      expect(solutionsAsText(solvePuzzle(puzzle))).toEqual(solutions);
    }
  });

  it('needs its idea in every puzzle, nothing from a later chapter, and no search', () => {
    expect(reasonings).toMatchObject(puzzles.map(() => ({ idea, isExplained: true })));
  });

  it('rises in effort', () => {
    const efforts = reasonings.map(({ effort }) => effort);
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
    expect(efforts.at(-1)).toBeGreaterThan(3 * efforts[0]);
  });
});

describe('the chapter to go on with', () => {
  const MARKS = { '*': 'star', v: 'tick', '.': 'open' };

  it.each([
    ['is the first for a newcomer', '.. .. ..', 0],
    ['is the one that was begun', '** v. ..', 1],
    ['is the next once that is finished', '** v* ..', 2],
    ['follows someone who skips ahead', '*. .. *.', 2],
    ['goes back to what was skipped', '** *. **', 1],
    ['is none once all is solved', '** *v vv', undefined],
  ])('%s', (_, text, index) => {
    expect(currentChapter(text.split(' ').map((chapter) => [...chapter].map((sign) => MARKS[sign])))).toBe(
      index,
    );
  });
});
