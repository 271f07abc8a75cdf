import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatPuzzle,
  generatePuzzle,
  HexacodoError,
  parsePuzzle,
  puzzleHint,
  solvePuzzle,
  solvePuzzleAsync,
} from '../../../src/index.js';
import { sealLink } from '../../../src/notation/link.js';
import links from '../../fixtures/puzzle-links.json';
import { check, expectError } from '../support/games.js';
import { KINDS, randomPuzzles, solutionsAsText } from './support.js';

/** Set `FUZZ_RUNS` for a longer run. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const [FILL, BRIDGE, WIN] = links.map(({ puzzle }) => puzzle);
const [{ text: LINK }] = links;
const anyPuzzle = fc.oneof(...KINDS.map((kind) => randomPuzzles(kind, 5)));

describe('a link', () => {
  it.each(links)('of version 1 still reads, and is still written: $text', ({ text, puzzle }) => {
    expect(parsePuzzle(text)).toEqual(puzzle);
    expect(formatPuzzle(puzzle)).toBe(text);
  });

  it('holds any puzzle, in characters that an address leaves alone', () => {
    const survives = (puzzle) => {
      const text = formatPuzzle(puzzle);
      const read = parsePuzzle(text);
      expect(encodeURIComponent(text)).toBe(text);
      expect([read.board, read.cells, read.moves]).toEqual([puzzle.board, puzzle.cells, puzzle.moves]);
      expect(solvePuzzle(read, { nodes: 500 })).toEqual(solvePuzzle(puzzle, { nodes: 500 }));
    };
    check(fc.property(anyPuzzle, survives), 150);
  });

  it.each([
    LINK.toUpperCase(),
    `\ufeff “${LINK}”\r\n`,
    `${LINK.slice(0, 20)}\u200b\n${LINK.slice(20)}<br>`,
    `https://example.org/puzzles.html#puzzle=${LINK}`,
  ])('reads as it is pasted: %j', (text) => {
    expect(parsePuzzle(text)).toEqual(FILL);
  });

  it('is refused when it is cut anywhere, or has any character changed', () => {
    for (let at = 3; at < LINK.length; at++) {
      const altered = LINK.slice(0, at) + (LINK[at] === '1' ? '2' : '1') + LINK.slice(at + 1);
      for (const text of [LINK.slice(0, at), altered])
        expectError(() => parsePuzzle(text), 'bad-puzzle', /cut or altered/);
    }
  });

  it('is refused, with the cause, when it is newer, of another thing or too long', () => {
    expectError(() => parsePuzzle(LINK.replace('p1', 'p2')), 'unknown-version', /version 2/);
    expectError(() => parsePuzzle('r1.all.forced'), 'bad-puzzle', /is not a puzzle/);
    expectError(() => parsePuzzle(LINK.repeat(1e5)), 'too-large', /limit/);
  });
});

it('reads notation as it is pasted', () => {
  const pasted = { ...FILL, board: ' pR5@2, 0;\t6r1@0,0 ', cells: '3,0\n2,−1\n1,–1\n１,-2', hand: 'c 6 1 1' };
  expect(parsePuzzle(formatPuzzle(pasted))).toEqual(FILL);
});

it.each([
  [null, 'bad-puzzle', /A puzzle must be an object/],
  [{ ...FILL, kind: 'maze' }, 'bad-puzzle', /kind of a puzzle must be/],
  [{ ...FILL, hand: '11C' }, 'bad-puzzle', /it has 3 for 4/],
  [{ ...FILL, hand: '' }, 'bad-puzzle', /The hand is empty/],
  [{ ...FILL, hand: '11X6' }, 'bad-notation', /tile 3: "X" is not a series/],
  [{ ...FILL, cells: '3,0 3,0 1,-1 1,-2' }, 'bad-puzzle', /3,0 is listed twice/],
  [{ ...FILL, cells: '0,0 3,0 1,-1 1,-2' }, 'bad-puzzle', /0,0 .* already has a tile/],
  [{ ...FILL, cells: '128,0 3,0 1,-1 1,-2' }, 'out-of-range', /128,0 is more than 127 steps/],
  [{ ...BRIDGE, board: '' }, 'bad-puzzle', /needs a tile on the board/],
  [{ ...BRIDGE, hand: 'CCCCCCCC' }, 'bad-setup', /9 tiles of series C/],
  [{ ...BRIDGE, hand: '1'.repeat(63) }, 'too-large', /65 tiles, and the limit is 64/],
  [{ ...BRIDGE, board: '1r0@0,0 '.repeat(1e6) }, 'too-large', /limit/],
  [{ ...BRIDGE, tiles: [] }, 'bad-tiles', /tiles must be/],
  [{ ...WIN, hands: ['55'] }, 'bad-puzzle', /hands must be a list of 2/],
  [{ ...WIN, hands: ['55', ''] }, 'bad-puzzle', /Hand 1 is empty/],
  [{ ...WIN, moves: 0 }, 'bad-puzzle', /moves must be a whole number from 1 to 64/],
])('refuses a bad puzzle everywhere: %#', async (puzzle, code, words) => {
  for (const use of [solvePuzzle, puzzleHint, formatPuzzle]) expectError(() => use(puzzle), code, words);
  await expect(solvePuzzleAsync(puzzle)).rejects.toMatchObject({ code });
});

it.each([{ limit: 0 }, { limit: 1.5 }, { nodes: -1 }, { nodes: NaN }, { nodes: 1e10 }, null])(
  'refuses the budget %j',
  (options) => expectError(() => solvePuzzle(FILL, options), 'bad-option', /must be/),
);

it('solves at the edge of the grid', () => {
  const board = Array.from({ length: 62 }, (_, index) => `Ar0@${64 + index},0`).join(' ');
  const tiles = [{ series: 'A', copies: 64, penalty: 1, pips: [1, 1, 1, 1, 1, 1] }];
  expect(
    solvePuzzle({ kind: 'fill', tiles, board, cells: '127,0 0,-127', hand: 'AA' }).solutions,
  ).toHaveLength(36);
  expect(solvePuzzle({ kind: 'bridge', tiles, board, hand: 'AA' }).solutions).toHaveLength(100);
  expect(solvePuzzle({ kind: 'win', tiles, board, hands: ['A', 'A'], moves: 1 }).solutions).toHaveLength(100);
});

describe('fuzzing gives only answers and HexacodoErrors, and the engine survives', { tags: 'slow' }, () => {
  const outcomes = (arbitrary, use, runs = RUNS) => {
    const seen = new Set();
    const survives = (input) => {
      try {
        use(input);
        seen.add('answer');
      } catch (error) {
        if (!(error instanceof HexacodoError)) throw error;
        seen.add('error');
      }
    };
    check(fc.property(arbitrary, survives), runs);
    expect(solutionsAsText(solvePuzzle(BRIDGE))).toEqual(['1r4@-2,2 Cr1@-1,1 Pr1@-3,3']);
    return [...seen].sort();
  };
  const edit = fc.tuple(fc.nat(200), fc.nat(3), fc.stringMatching(/^[0-9a-fpcr@,. -]{0,3}$/));
  const edited = (text, [at, length, added]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + added + text.slice(start + length);
  };
  const useFully = (puzzle) => [
    solvePuzzle(puzzle, { nodes: 2000 }),
    puzzleHint(puzzle, []),
    formatPuzzle(puzzle),
  ];

  it('for links that are edited, then given a right checksum', () => {
    const resealed = fc.tuple(fc.constantFrom(...links), edit).map(([{ text }, change]) => {
      return sealLink({ kind: 'p', version: 1 }, [edited(text.slice(3, -6), change)]);
    });
    expect(outcomes(resealed, (text) => useFully(parsePuzzle(text)))).toEqual(['answer', 'error']);
  });

  it('for puzzles with a field edited, or replaced by anything', () => {
    const field = fc.constantFrom('kind', 'board', 'cells', 'hand', 'hands', 'moves', 'tiles');
    const puzzles = fc
      .tuple(fc.constantFrom(FILL, BRIDGE, WIN), field, edit, fc.anything(), fc.boolean())
      .map(([puzzle, name, change, junk, edits]) => ({
        ...puzzle,
        [name]: edits ? edited(String(puzzle[name]), change) : junk,
      }));
    expect(outcomes(puzzles, useFully)).toEqual(['answer', 'error']);
  });

  it('for played moves', () => {
    const move = fc.record({
      kind: fc.constantFrom('place', 'place', 'place', 'pass'),
      series: fc.constantFrom(...'156PCX'),
      rotation: fc.nat(5),
      q: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(1, 2, 127, -128, 1e9)),
      r: fc.integer({ min: -2, max: 3 }),
    });
    const calls = fc.tuple(
      fc.constantFrom(FILL, BRIDGE, WIN),
      fc.array(fc.oneof(move, move, fc.anything()), { maxLength: 2 }),
    );
    expect(outcomes(calls, (call) => puzzleHint(...call))).toEqual(['answer', 'error']);
  });

  it('for anything as a link, a puzzle or options', () => {
    const uses = [parsePuzzle, solvePuzzle, generatePuzzle, (options) => solvePuzzle(FILL, options)];
    expect(outcomes(fc.tuple(fc.constantFrom(...uses), fc.anything()), ([use, junk]) => use(junk))).toContain(
      'error',
    );
  });
});
