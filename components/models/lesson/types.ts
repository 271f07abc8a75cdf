import type { Placement } from '../../../src/types.js';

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

export interface Step {
  name: StepName;
  board: Placement[];
  hand: string;
  /** In the last step, these are counted: one tile of each kind. */
  otherHand: string;
  reserve: string;
  /** The one placement on offer, east of the last tile. The engine may refuse it. With none, every legal move is. */
  move?: Placement;
}
