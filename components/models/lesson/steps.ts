import { Game } from '../../../src/game.js';

export interface Step {
  board: string;
  hand: string;
  /** The one placement on offer, which the engine may refuse. With none, every legal move is. */
  move?: string;
}

const OPENING = '1r0@0,0';
const BRIDGE = `${OPENING} Pr3@1,0`;
const BRANCH = `${BRIDGE} 3r2@2,0`;

/** The rulebook's examples. */
export const STEPS = {
  match: { board: OPENING, hand: '1', move: '1r3@1,0' },
  colourOnly: { board: OPENING, hand: '2', move: '2r3@1,0' },
  pipsOnly: { board: OPENING, hand: '2', move: '2r4@1,0' },
  coloursJoker: { board: OPENING, hand: 'C', move: 'Cr3@1,0' },
  pointsJoker: { board: OPENING, hand: 'P', move: 'Pr3@1,0' },
  onJoker: { board: BRIDGE, hand: '3', move: '3r2@2,0' },
  draw: { board: OPENING, hand: '25' },
  goOut: { board: BRANCH, hand: '3' },
  score: { board: '', hand: '' },
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** What the other player is left with: one tile of each kind. */
export const LEFTOVERS = '4PC';

export function gameFor({ board, hand }: Step): Game {
  return Game.fromSetup({ board, hands: [hand, LEFTOVERS], reserve: '166' });
}
