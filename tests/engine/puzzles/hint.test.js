import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatMove,
  generatePuzzle,
  parseMove,
  parsePuzzle,
  puzzleHint,
  solvePuzzle,
} from '../../../src/index.js';
import { seededRandom, shuffle } from '../../../src/random.js';
import { asText, check, expectError } from '../support/games.js';
import { expectTrueRefutation } from './lines.js';
import { expectTrueReason } from './reasons.js';
import { gameOf, wins } from './slow.js';
import { EVERY_LEVEL, followHints, KINDS, LEVELS, randomPuzzles, solutionsAsText } from './support.js';

const FILL = { kind: 'fill', board: 'Pr5@2,0 6r1@0,0', cells: '3,0 2,-1 1,-1 1,-2', hand: '116C' };
const BRIDGE = { kind: 'bridge', board: 'Cr4@0,0 6r3@-4,4', hand: '1PC' };
const WIN = {
  kind: 'win',
  board: '4r1@0,0 Cr4@-1,1 Cr4@1,-1 1r1@-1,2 2r1@2,-1 1r1@1,-2 2r4@2,0',
  hands: ['55', '11'],
  moves: 2,
};

describe('generated puzzles', { tags: 'slow' }, () => {
  const codes = new Set();

  it.each(EVERY_LEVEL)(
    'are solved by the hints alone, each with a true reason: %s, level %i',
    (kind, level) => {
      for (let seed = 0; seed < (level < 4 ? 8 : 2); seed++) {
        const puzzle = generatePuzzle({ kind, level, seed });
        const steps = followHints(puzzle);
        for (const { hint, played } of steps) {
          expectTrueReason(puzzle, played, hint);
          expect(hint.reason.code).not.toBe('search');
          for (const { code } of [hint.reason, ...hint.tries]) codes.add(code);
          for (const { cause } of hint.tries) codes.add(cause.code);
        }
        const { hint, played } = steps.at(-1);
        expect(hint.reason.code).toBe('solved');
        const solution = kind === 'win' ? played[0] : [...played].sort().join(' ');
        expect([solution]).toEqual(solutionsAsText(solvePuzzle(puzzle)));
      }
    },
  );

  it('have, between them, shown every kind of reasoning', () => {
    const reasons = ['only-tile', 'joker-between', 'only-place', 'only-way', 'trial', 'blocks', 'goes-out'];
    const failures = ['dead-cell', 'no-place', 'too-few-jokers', 'falls-short', 'refuted'];
    const wins = ['last-place', 'enough-places'];
    const causes = ['too-few-places', 'cut-off', 'too-far', 'stranded', 'opponent-out'];
    expect([...codes]).toEqual(expect.arrayContaining([...reasons, ...wins, ...failures, ...causes]));
  });

  it.each(LEVELS)(
    'have a reason for each move of a win of level %i, whatever the opponent replies',
    (level) => {
      const puzzle = generatePuzzle({ kind: 'win', level, seed: 'replies' });
      const random = seededRandom('replies');
      const follow = (played, game) => {
        const hint = puzzleHint(puzzle, played);
        expect(hint.reason.code).not.toBe('search');
        const move = formatMove(hint.move);
        const next = game.copy().play(move);
        if (hint.reason.code === 'every-reply') expectTrueReason(puzzle, played, hint);
        if (next.result) return expect(next.hands[0]).toBe('');
        // Every first reply is followed, and after it a few.
        const replies = shuffle(next.legalMoves(), random).slice(0, played.length ? 2 : undefined);
        for (const reply of replies) follow([...played, move, reply], next.copy().play(reply));
      };
      follow([], gameOf(puzzle));
    },
  );
});

it.each(KINDS)('solves any %s that has a solution, and says so of any other', (kind) => {
  const solves = (puzzle) => {
    const steps = followHints(puzzle);
    for (const { hint, played } of steps) expectTrueReason(puzzle, played, hint);
    const hasSolution = solvePuzzle(puzzle, { limit: 1 }).solutions.length > 0;
    expect(steps.at(-1).hint.reason.code).toBe(hasSolution ? 'solved' : 'no-solution');
  };
  check(fc.property(randomPuzzles(kind, kind === 'fill' ? 6 : 2), solves), 80);
});

describe('after a mistake', () => {
  it('names a tile whose edge does not match', () => {
    const hint = puzzleHint(FILL, ['1r2@3,0', 'Cr0@1,-1']);
    expect(hint).toMatchObject({ reason: { code: 'conflict', cells: [{ q: 1, r: -1 }] } });
    expect([hint.move, asText(hint.takeBack)]).toEqual([undefined, ['Cr0@1,-1']]);
  });

  it('takes back only the tiles that no solution has', () => {
    const hint = puzzleHint(FILL, ['6r4@1,-1', parseMove('1r2@3,0')]);
    expect([hint.reason.code, asText(hint.takeBack)]).toEqual(['mistake', ['6r4@1,-1']]);
    expectTrueRefutation(FILL, ['1r2@3,0'], hint.refutation);
  });

  it('takes back a tile of a bridge along with the one that it leans on', () => {
    expect(asText(puzzleHint(BRIDGE, ['Pr1@-3,3', 'Cr1@1,0', '1r4@2,0']).takeBack)).toEqual([
      '1r4@2,0',
      'Cr1@1,0',
    ]);
  });

  it('takes back a losing move with all that followed it', () => {
    const puzzle = generatePuzzle({ kind: 'win', level: 3, seed: 1 });
    const wrong = formatMove(puzzleHint(puzzle, []).tries[0].move);
    const played = [wrong, gameOf(puzzle).play(wrong).legalMoves()[0]];
    const hint = puzzleHint(puzzle, played);
    expect(hint.takeBack.map(formatMove)).toEqual(played);
    expect(formatMove(hint.refutation.move)).toBe(wrong);
    expectTrueReason(puzzle, played, hint);
  });

  it('blames the tile that took the last place, and not an opponent who only passes', () => {
    const puzzle = parsePuzzle('p1.win..c57f80328080c27e81557d82527c83.56-1.2.iq5ab');
    const { line, cause } = puzzleHint(puzzle, ['5r2@-1,-1', 'pass']).refutation;
    expect(line.map(formatMove)).toEqual(['pass', 'pass']);
    const closedBy = { seat: 0, move: parseMove('5r2@-1,-1') };
    expect(cause).toEqual({ code: 'stranded', series: '6', cells: [{ q: -1, r: -1 }], closedBy });
  });

  it('leads to the solution from any tiles laid at random', () => {
    const random = seededRandom('mistakes');
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = generatePuzzle({ kind: 'fill', level: 3, seed });
      const played = puzzle.cells
        .split(' ')
        .map((cell, index) => `${puzzle.hand[index]}r${random(6)}@${cell}`);
      const steps = followHints(puzzle, played);
      for (const step of steps) expectTrueReason(puzzle, step.played, step.hint);
      expect(steps.at(-1).hint.reason.code).toBe('solved');
    }
  });
});

it('goes along with whichever solution the person has begun', () => {
  const puzzle = { kind: 'bridge', board: 'Cr0@0,0 Cr3@2,-2', hand: '11' };
  expect(formatMove(puzzleHint(puzzle, ['1r3@1,0']).move)).toBe('1r0@2,-1');
  expect(formatMove(puzzleHint(puzzle, ['1r3@0,-1']).move)).toBe('1r0@1,-2');
});

it('says that several tiles are needed where the one solution has them all beside one group', () => {
  const puzzle = {
    kind: 'bridge',
    board: '2r3@0,0 Cr0@-1,1 3r3@-2,2 Cr0@-3,2 4r3@-4,3 2r0@1,0 4r0@-5,3',
    hand: '13',
  };
  const hint = puzzleHint(puzzle, []);
  expect(hint.reason.code).toBe('all-needed');
  expectTrueReason(puzzle, [], hint);
});

it('gives the reply that leaves the fewest winning moves when it is the opponent’s turn', () => {
  const puzzle = generatePuzzle({ kind: 'win', level: 3, seed: 2 });
  const first = formatMove(puzzleHint(puzzle, []).move);
  const game = gameOf(puzzle).play(first);
  const winningAfter = (reply) => {
    const next = game.copy().play(reply);
    return next.legalMoves().filter((move) => wins(next.copy().play(move), puzzle.moves - 2)).length;
  };
  const { move, reason } = puzzleHint(puzzle, [first]);
  expect(reason.code).toBe('defence');
  expect(winningAfter(formatMove(move))).toBe(Math.min(...game.legalMoves().map(winningAfter)));
});

it('admits that a puzzle is past its budget', () => {
  const puzzle = { kind: 'win', board: 'Pr0@0,0 Cr0@5,0', hands: ['123456PC', '123456PPCC'], moves: 9 };
  expect(puzzleHint(puzzle, [])).toMatchObject({ reason: { code: 'too-hard' }, takeBack: [] });
});

it.each([
  [FILL, ['2r0@3,0'], 'not-in-hand', /^Move 1: .* series 2/],
  [FILL, ['1r2@3,0', '1r2@3,0'], 'occupied', /^Move 2: 3,0 is not a cell that is left to fill/],
  [FILL, ['pass'], 'must-lay', /no pass/],
  [BRIDGE, ['1r0@9,9'], 'no-contact', /touch no other/],
  [WIN, ['5r0@-2,1'], 'mismatch', /edge/],
  [WIN, ['draw'], 'reserve-empty', /reserve/],
  [WIN, '5r1@-2,1', 'bad-option', /played must be a list/],
  [WIN, [7], 'bad-notation', /A move must be/],
])('refuses moves that cannot have been made: %#', (puzzle, played, code, words) => {
  expectError(() => puzzleHint(puzzle, played), code, words);
});
