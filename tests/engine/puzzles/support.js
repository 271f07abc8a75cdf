// Random puzzles, as a person might write them, and other things that the puzzle tests share.
import fc from 'fast-check';
import { formatMove, puzzleHint } from '../../../src/index.js';
import { seededRandom, shuffle } from '../../../src/random.js';
import { placements, writeTile } from '../reference/rules.js';
import { asText, gameOptions } from '../support/games.js';

export const KINDS = ['fill', 'bridge', 'win'];
export const LEVELS = [1, 2, 3, 4, 5];
export const EVERY_LEVEL = KINDS.flatMap((kind) => LEVELS.map((level) => [kind, level]));

export const solutionsAsText = ({ solutions }) => solutions.map((moves) => asText(moves).join(' ')).sort();

/** A board made by legal play, with some tiles lifted and sometimes one swapped, so that all outcomes come up. */
export function randomPuzzles(kind, mostInHand) {
  return fc.tuple(gameOptions, fc.integer({ min: 1, max: mostInHand })).map(([{ seed, rules }, size]) => {
    const { tiles } = rules;
    const random = seededRandom(String(seed));
    const box = shuffle([...tiles.map(({ series, copies }) => series.repeat(copies)).join('')], random);
    const whole = [];
    for (let wanted = size + 1 + random(4); whole.length < wanted && box.length > 12;) {
      const fitting = placements(whole, box.pop(), { tiles });
      if (fitting.length) whole.push(fitting[random(fitting.length)]);
    }
    const lifted = shuffle(whole, random).splice(1, size);
    const board = whole.map(writeTile).join(' ');
    const take = (count) => box.splice(0, count).join('');
    if (kind === 'win' || !lifted.length) {
      return { kind: 'win', tiles, board, hands: [take(size), take(1 + random(3))], moves: size + random(2) };
    }
    const hand = lifted.map(({ series }) => (random(5) ? series : take(1))).join('');
    const cells = lifted.map(({ q, r }) => `${q},${r}`).join(' ');
    return kind === 'fill' ? { kind, tiles, board, cells, hand } : { kind, tiles, board, hand };
  });
}

/** Follows the hints to their end, and returns each with the moves that came before it, as text. */
export function followHints(puzzle, start = []) {
  const steps = [];
  for (let played = start; ;) {
    const hint = puzzleHint(puzzle, played);
    steps.push({ hint, played });
    const takeBack = hint.takeBack.map(formatMove);
    if (hint.move) played = [...played, formatMove(hint.move)];
    else if (takeBack.length) played = played.slice(0, puzzle.kind === 'win' ? -takeBack.length : undefined);
    else return steps;
    if (puzzle.kind !== 'win') played = played.filter((move) => !takeBack.includes(move));
  }
}
