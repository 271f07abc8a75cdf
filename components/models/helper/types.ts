import type { Placement, Result, Rules, View } from '../../../src/types.js';
import type { Edge } from '../../../src/verdict.js';
import type { LaidTiles } from '../types.js';

export type HelperStep = 'table' | 'hands' | 'play';

/** What the person has entered of a round at a real table. They sit in seat 0. */
export interface Entered extends Required<Omit<View, 'reserveSize' | 'result'>> {
  rules: Rules;
  names?: string[];
  /** The last tile noted in play, once a correction has made the helper forget the history that held it. */
  lastLaid?: { seat: number; move: Placement };
}

/** What was entered, and what follows from it. The engine is asked once for each change, not for each render. */
export interface RoundFacts {
  entered: Entered;
  table: LaidTiles;
  /** One letter for each series that has a copy out of the person's sight. */
  unseen: string[];
  /** Every place where each series fits. */
  fits: Placement[];
  faults: Edge[];
  reserve: number;
  /** The person has said what they hold, so that turns can be noted. */
  canPlay: boolean;
  /** It is the person's turn, and none of their tiles fits. */
  isStuck: boolean;
  ending?: Omit<Result, 'scores'>;
}
