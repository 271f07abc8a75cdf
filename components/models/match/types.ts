import type { JudgedMove, Move, Result, Rules, Turn, View } from '../../../src/types.js';
import type { LaidTiles, Player } from '../types.js';

/** Who plays, and by which rules. A change to any of it starts a new match. */
export interface Lineup extends Rules {
  /** `human`, or the name of a bot. */
  players: string[];
  rounds?: number;
  opener: number;
  nextOpener: 'winner' | 'rotate';
  deal: 'random' | 'even';
}

/** How a match is shown. It can change in the middle of one. */
export interface Display {
  names: string[];
  assist: 'targets' | 'none';
  hands: 'hidden' | 'open';
  hints: boolean;
}

/** What the new-game panel edits. */
export type MatchChoices = Lineup & Display;

/** The two ways to play that the new-game panel offers. House rules can make a match that is neither. */
export type MatchKind = 'rulebook' | 'fair';

/** A match that is being chosen, as a form shows and changes it. */
export interface Draft {
  readonly choices: MatchChoices;
  readonly players: Player[];
  /** There is none where the house rules make a match of neither kind. */
  readonly kind?: MatchKind;
  /** The lengths of match on offer. `undefined` goes on until the players stop. */
  readonly rounds: (number | undefined)[];
  readonly canDealEvenly: boolean;
  pickKind(kind: MatchKind): void;
  change(changes: Partial<MatchChoices>): void;
  changeSeat(seat: number, list: 'players' | 'names', value: string): void;
  addSeat(): void;
  removeSeat(seat: number): void;
}

/** A `MatchState` that has been checked, with its notation read and its defaults filled in. */
export interface CheckedState {
  players: Player[];
  table: LaidTiles;
  handSizes: number[];
  reserveSize: number;
  history: Turn[];
  /** There is none once the round or the match is over. */
  turn?: number;
  /** What the viewer knows. There is none for a watcher, or during a hand-over. */
  view?: View;
  /** The viewer's moves. There are none on another seat's turn. */
  legalMoves: Move[];
  result?: Result;
  round: number;
  rounds?: number;
  totals: number[];
  ranks: number[];
  over: boolean;
  epoch?: string;
  handOver?: number;
  openHands?: string[];
  hints: boolean;
  canUndo: boolean;
  canRedo: boolean;
  leftovers?: string[];
  record?: string;
}

/** A move that the tutor holds back. */
export interface HeldMove {
  move: Move;
  /** What makes it costly. There is none while it is being weighed. */
  doubt?: JudgedMove;
  /** The person has asked why. */
  isExplained?: boolean;
}

export type MoveOrigin = 'user' | 'bot' | 'script' | 'remote';

/** Why a state has changed, where that is known. `restored` and `other-tab` bring nothing that is news. */
export type MatchCause = MoveOrigin | 'dealt' | 'undo' | 'redo' | 'restored' | 'other-tab';

/** What has happened between two states. */
export type MatchEvent =
  | { type: 'restored'; inOtherTab: boolean }
  | { type: 'round-start' }
  | { type: 'undo'; turns: Turn[] }
  | { type: 'move'; turn: Turn; origin: MoveOrigin; /** The viewer's own drawn tile. */ drawn?: string }
  | { type: 'hand-over' }
  | { type: 'reveal' }
  | { type: 'round-end'; result: Result }
  | { type: 'match-end' };

/** What a source may be able to do, besides a move. */
export type SourceAction = 'nextRound' | 'reveal' | 'undo' | 'redo' | 'end' | 'rematch';
