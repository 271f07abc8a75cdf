import type { FailureCode, PuzzleReasonCode } from '../../../src/puzzles/types.js';
import { plural } from '../grammar.js';
import { moves, places, tiles } from './counts.js';

const gaps = /* @__PURE__ */ plural('en', { one: '# gap', other: '# gaps' });
const jokers = /* @__PURE__ */ plural('en', { one: '# joker', other: '# jokers' });

/** The hint button is off on the opponent's turn, and once the puzzle is solved. */
export type SpokenReason = Exclude<PuzzleReasonCode, 'defence' | 'solved'>;

export const puzzleHintMessages = {
  puzzleHint: {
    lookAtCell: 'Look at this cell.',
    lookAtGroup: 'Look for a way on from this group.',
    lookAtTile: (tile: string) => `Where can the ${tile} go?`,
    lay: (tile: string) => `Lay the ${tile} here.`,
    takeBack: 'Take it back',
    turned: 'Your tiles now lie as in the solution.',
    reasons: {
      'only-tile': () => 'Only one of your tiles fits here.',
      'joker-between': () => 'These two series need a joker between them, and only one fits.',
      'only-place': () => 'Only here: it has no place to spare.',
      'only-way': () => 'One tile goes on from here. Any other leaves too few to join the rest.',
      'only-move': () => 'You have only one move.',
      'goes-out': () => 'Your last tile fits here.',
      blocks: () => 'A tile here leaves your opponent nothing to lay.',
      'opens-place': () => 'A tile here opens a place for one of yours that has none.',
      'last-place': () => 'One of your series fits only here, and your opponent could close this cell.',
      'enough-places': () => 'After a tile here, your opponent cannot close every place of your last one.',
      'every-reply': () => 'After this tile, you have an answer to every reply. Here is the toughest.',
      'all-needed': () => 'Several tiles are needed beside this group. Any other fails.',
      trial: (count) => `${count + 1} moves look possible, and all but one fail.`,
      search: () => 'A solution goes through here.',
      conflict: () => 'An edge does not match: take back what is marked.',
      mistake: () => 'This leads to no solution: take back what is marked.',
      'no-solution': () => 'This puzzle has no solution.',
      'too-hard': () => 'This puzzle is too large to search to the end.',
    } as Record<SpokenReason, (tries: number) => string>,
    trying: (tile: string, steps: number) =>
      `If you lay this ${tile},${steps ? ` within ${moves(steps)},` : ''}`,
    failures: {
      'dead-cell': () => 'nothing fits the marked cell.',
      'no-place': (tile) => `a ${tile} has no place left.`,
      'too-few-jokers': () => 'the marked gaps need more jokers than are left.',
      'falls-short': () => 'no way is left to join the rest.',
      refuted: () => 'your opponent can stop you.',
    } as Record<FailureCode, (tile: string) => string>,
    tryingAll: (count: number) => `With each of these ${count} moves,`,
    causes: {
      cutOff: 'the outlined group ends up cut off.',
      closedByYou: (tile: string) => `you close the last place of your ${tile}.`,
      closedByOpponent: (tile: string) => `your opponent can close the last place of your ${tile}.`,
      stranded: (tile: string) => `your ${tile} ends up with no place.`,
      opponentOut: 'your opponent can go out first.',
    },
    endings: {
      deadCell: 'The crossed cell takes no tile.',
      places: (held: number, left: number) => `${tiles(held)}, ${places(left)}.`,
      jokers: (needed: number, held: number) => `${gaps(needed)}, ${jokers(held)}.`,
      cutOff: 'No tile fits a crossed way out.',
      tooFar: (needed: number, held: number) => `At least ${tiles(needed)} needed, ${held} left.`,
      stranded: (name: string) => `Your ${name} has no place.`,
      opponentOut: 'Their hand is empty.',
      youOut: 'Your hand is empty: you win.',
    },
    captions: {
      try: 'You try this.',
      example: 'Here is one.',
      onlyTile: 'Only this tile fits.',
      onlyPlace: 'Its series has no place to spare.',
      guess: 'Say this one: the others fail too.',
      lays: (isReply: boolean): string => (isReply ? 'Your opponent lays.' : 'You lay.'),
      passes: (isReply: boolean): string => (isReply ? 'Your opponent must pass.' : 'You must pass.'),
    },
    line: {
      name: 'The moves played out',
      previous: 'Previous move',
      next: 'Next move',
      move: (number: number, count: number) => `Move ${number} of ${count}.`,
      candidates: (list: string) => `The moves: ${list}.`,
      cells: (list: string) => `Marked: ${list}.`,
      group: (list: string) => `The group: ${list}.`,
      gap: (number: number, list: string) => `Gap ${number}: ${list}.`,
    },
    whyNot: {
      ask: 'Why not this move?',
      choose: 'Which move? Choose a tile, then a cell. Nothing will be laid.',
      right: 'Nothing is wrong with this move: it leads to a solution.',
      anyRotation: 'Turning it does not help.',
      earlier: 'No move works from here: the mistake came earlier.',
    },
  },
};
