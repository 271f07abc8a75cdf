import type { PuzzleKind } from '../../../src/puzzles/types.js';
import { days, moves, tiles } from './counts.js';

export const puzzleMessages = {
  puzzle: {
    kinds: { fill: 'Fill', bridge: 'Bridge', win: 'Win' },
    goals: {
      fill: () => 'Fill every cell, so that all edges match.',
      bridge: () => 'Join all the groups, and use every tile.',
      win: (turns) => `Go out first, within ${moves(turns)}.`,
    } as Record<PuzzleKind, (turns: number) => string>,
    stuck: {
      fill: 'An edge does not match. Tap a tile to take it back.',
      bridge: 'This way does not join them all. Take a tile back.',
      win: 'Your opponent has stopped you. Undo, and try another move.',
    },
    kind: 'Kind',
    level: 'Level',
    today: 'Today',
    choose: 'Another puzzle',
    start: 'Start',
    next: 'Next puzzle',
    restart: 'Start again',
    share: 'Link to this puzzle',
    making: 'Making a puzzle…',
    cannotMake: (kind: string, level: number) => `These tiles give no “${kind}” puzzle of level ${level}.`,
    solved: 'Solved. Well done!',
    unique: 'This puzzle has exactly one solution.',
    several: 'This puzzle has several solutions.',
    you: 'You',
    opponent: 'Opponent',
    thinking: 'Your opponent is thinking…',
    pass: 'Pass',
    laid: (isReply: boolean, move: string) => `${isReply ? 'Your opponent lays' : 'You lay'} a ${move}.`,
    passed: (isReply: boolean): string => (isReply ? 'Your opponent passes.' : 'You pass.'),
    inHand: (count: number) => `${tiles(count)} in hand.`,
    streak: (count: number) => `${days(count)} in a row`,
  },
};
