import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMove, generatePuzzle, judgePuzzleMove, puzzleHint, solvePuzzle } from '../../../src/index.js';
import { seededRandom, shuffle } from '../../../src/random.js';
import { placements, writeTile } from '../reference/rules.js';
import { check, expectError } from '../support/games.js';
import { expectTrueRefutation } from './lines.js';
import { gameOf, slowSolutions } from './slow.js';
import { choicesOn, stateAfter } from './state.js';
import { KINDS, randomPuzzles } from './support.js';

const FILL = { kind: 'fill', board: 'Pr5@2,0 6r1@0,0', cells: '3,0 2,-1 1,-1 1,-2', hand: '116C' };
const WIN = {
  kind: 'win',
  board: 'Cr5@-1,0 3r2@0,0 Cr2@-2,1 5r5@-3,2 5r2@-4,3',
  hands: ['56', '1'],
  moves: 2,
};

function someFirstMoves(puzzle, count) {
  const state = puzzle.kind === 'win' ? undefined : stateAfter(puzzle, []);
  const moves = {
    fill: () => state.cells.flatMap((cell) => choicesOn(state, cell)).map(writeTile),
    bridge: () => placements(state.board, state.hand, { tiles: state.tiles }).map(writeTile),
    win: () => gameOf(puzzle).legalMoves(),
  }[puzzle.kind]();
  return shuffle(moves, seededRandom('moves')).slice(0, count);
}

function expectTrueVerdicts(puzzle, solutions, count) {
  for (const move of someFirstMoves(puzzle, count)) {
    const { code, refutation } = judgePuzzleMove(puzzle, [], move);
    const isRight = solutions.some((solution) => solution.includes(move));
    expect(code).toBe(isRight ? 'right' : solutions.length ? 'wrong' : 'no-solution');
    if (code !== 'wrong') continue;
    expect(formatMove(refutation.move)).toBe(move);
    expectTrueRefutation(puzzle, [], refutation);
  }
}

it.each(KINDS)('judges the moves of any %s as the slow solver does, and refutes the wrong ones', (kind) => {
  const agrees = (puzzle) =>
    expectTrueVerdicts(
      puzzle,
      slowSolutions(puzzle).map((text) => text.split(' ')),
      8,
    );
  check(fc.property(randomPuzzles(kind, kind === 'fill' ? 4 : 2), agrees), 40);
});

it.each(KINDS)('refutes any wrong move of a %s of level 5, even one that no hint would try', (kind) => {
  const puzzle = generatePuzzle({ kind, level: 5, seed: 'why not' });
  const solutions = solvePuzzle(puzzle).solutions.map((moves) => moves.map(formatMove));
  expectTrueVerdicts(puzzle, solutions, kind === 'fill' ? 60 : 12);
});

it('leaves out of a line the forced tiles that have nothing to do with the failure', () => {
  const puzzle = {
    kind: 'fill',
    board: '4r1@0,-3 4r4@2,-3 5r4@1,-1 Pr0@0,1',
    cells: '3,-3 0,-2 1,-2 -1,-1 2,-1 -1,0 0,0',
    hand: '155CCCC',
  };
  // The first cell takes only this tile, so it would open the line.
  expect(formatMove(puzzleHint(puzzle).move)).toBe('Cr1@3,-3');
  expect(judgePuzzleMove(puzzle, [], 'Cr1@-1,-1').refutation.line.map(formatMove)).toEqual(['5r1@0,0']);
});

it('says that there was no solution before the move, after a mistake or a wrong contact', () => {
  expect(judgePuzzleMove(FILL, ['6r4@1,-1'], '1r2@3,0')).toEqual({ code: 'no-solution' });
  expect(judgePuzzleMove(FILL, ['Cr0@1,-1'], '1r2@3,0')).toEqual({ code: 'no-solution' });
  expect(judgePuzzleMove(WIN, ['5r2@-1,-1', 'pass'], 'pass')).toEqual({ code: 'no-solution' });
});

it('admits that a puzzle is past its budget', () => {
  const puzzle = { kind: 'win', board: 'Pr0@0,0 Cr0@5,0', hands: ['123456PC', '123456PPCC'], moves: 9 };
  expect(judgePuzzleMove(puzzle, [], gameOf(puzzle).legalMoves()[0])).toEqual({ code: 'too-hard' });
});

it.each([
  [FILL, [], 'Cr0@1,-1', 'mismatch', /^The move: .*edge/],
  [FILL, [], '2r0@3,0', 'not-in-hand', /series 2/],
  [FILL, [], undefined, 'bad-notation', /A move must be/],
  [WIN, [formatMove(puzzleHint(WIN).move)], 'pass', 'not-your-turn', /seat 1/],
])('refuses a move that cannot be made: %#', (puzzle, played, move, code, words) => {
  expectError(() => judgePuzzleMove(puzzle, played, move), code, words);
});
