import type { Cell, Placement } from '../../../src/types.js';

/** The position in which a step starts. The person is to play. */
export interface Start {
  board: Placement[];
  hand: string;
  /** In the last step of the rules, these are counted: one tile of each kind. */
  otherHand: string;
  reserve: string;
}

export type StepName =
  | 'match'
  | 'colourOnly'
  | 'pipsOnly'
  | 'coloursJoker'
  | 'pointsJoker'
  | 'onJoker'
  | 'draw'
  | 'goOut'
  | 'score';

export interface Step extends Start {
  name: StepName;
  /** The one placement on offer, east of the last tile. The engine may refuse it. With none, every legal move is. */
  move?: Placement;
}

export type TacticName = 'series' | 'closes' | 'shutOut' | 'spendJoker' | 'keepJoker';

export interface Tactic extends Start {
  name: TacticName;
  /** Whether the other hand is on show, and answers. Otherwise the person has the table to themselves. */
  hasBot: boolean;
  /** The first moves that do what the step asks. */
  good: Placement[];
  /** The cells that the step speaks of. */
  marked: Cell[];
}

/**
 * Where a try has got to. After the first move and the bot's answer, the person has `missed`, or has tiles to go on
 * with, or is `done`.
 */
export type Stage = 'asked' | 'answering' | 'goingOn' | 'missed' | 'done';
