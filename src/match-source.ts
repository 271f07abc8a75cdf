// What `<hexacodo-board>` needs to draw a match that is played somewhere else.
import type { Move, View } from './types.js';

/** All that one seat may know of a match, as JSON. */
export interface MatchState {
  /** It has no hand for a watcher, or during a hand-over. Its history reaches back to the deal. */
  view: View | Omit<View, 'seat' | 'hand'>;
  seats: { name?: string; kind: 'human' | 'bot'; level?: string; away?: boolean }[];
  /** Counts from 1. */
  round: number;
  rounds?: number;
  /** They include the round in the view once it is over. */
  totals: number[];
  ranks: number[];
  /** Whether the whole match is over. */
  over: boolean;
  /** Changes whenever the history does not merely grow: at a new deal, or an undo. */
  epoch?: string;
  /** The seat that must take the screen before its hand is shown. */
  handOver?: number;
  /** Every hand, where they are played face up. */
  openHands?: string[];
  hints?: boolean;
  canUndo?: boolean;
  canRedo?: boolean;
  /** Every hand, once the round is over. */
  leftovers?: string[];
  /** The text of `formatRecord`, once the round is over. */
  record?: string;
}

export interface MatchSource {
  /** Undefined while it connects or waits for players. */
  readonly state: MatchState | undefined;
  /** The listener is called after each change of `state`. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  /** A refusal throws or rejects. */
  play(move: Move): void | Promise<void>;
  nextRound?(): void | Promise<void>;
  /** Ends a hand-over. */
  reveal?(): void | Promise<void>;
  undo?(): void | Promise<void>;
  redo?(): void | Promise<void>;
  /** Stops the match, so that the totals are final. */
  end?(): void | Promise<void>;
  rematch?(): void | Promise<void>;
}
