import type { FailureCode, PuzzleReasonCode } from '../../../src/puzzles/types.js';
import { moves } from './counts.js';

/** The hint button is off on the opponent's turn, and once the puzzle is solved. */
export type SpokenReason = Exclude<PuzzleReasonCode, 'defence' | 'solved'>;

export const puzzleHintMessages = {
  puzzleHint: {
    lookAtCell: 'Look at this cell.',
    lookAtGroup: 'Look for a way on from this group.',
    lookAtTile: (tile: string) => `Where can the ${tile} go?`,
    lay: (tile: string) => `Lay the ${tile} here.`,
    takeBack: 'Take it back',
    reasons: {
      'only-tile': () => 'Only one of your tiles fits here.',
      'joker-between': () => 'These two series need a joker between them, and only one fits.',
      'only-place': () => 'It has only as many places as you have of it.',
      'only-way': () => 'One tile goes on from here. Any other leaves too few to join the rest.',
      'only-move': () => 'You have only one move.',
      'goes-out': () => 'Your last tile fits here.',
      blocks: () => 'A tile here leaves your opponent nothing to lay.',
      'opens-place': () => 'A tile here opens a place for one of yours that has none.',
      trial: (count) => `${count + 1} moves look possible, and all but one fail.`,
      search: () => 'A solution goes through here.',
      conflict: () => 'An edge does not match: take back what is marked.',
      mistake: () => 'This leads to no solution: take back what is marked.',
      'no-solution': () => 'This puzzle has no solution.',
      'too-hard': () => 'This puzzle is too large to search to the end.',
    } as Record<SpokenReason, (tries: number) => string>,
    trying: (tile: string, steps: number) => `With this ${tile},${steps ? ` within ${moves(steps)},` : ''}`,
    failures: {
      'dead-cell': () => 'nothing fits the marked cell.',
      'no-place': (tile) => `a ${tile} has no place left.`,
      'too-few-jokers': () => 'the marked gaps need more jokers than are left.',
      'falls-short': () => 'no way is left to join the rest.',
      refuted: () => 'your opponent can stop you.',
    } as Record<FailureCode, (tile: string) => string>,
  },
};
