import type { MatchSource, MatchState } from '../match-source.js';
import type { Move, Rules } from '../types.js';

export interface RoomOptions {
  /** For each seat, `human` or a bot's level. At least one is `human`. */
  players: string[];
  /** With no number of rounds, the match goes on until a player ends it. */
  rounds?: number;
  rules?: Partial<Rules>;
  nextOpener?: 'winner' | 'rotate';
  deal?: 'random' | 'even';
  /** Whether the boards offer hints. They do not unless this is true. */
  hints?: boolean;
}

/** What the room's maker chose, with the defaults filled in. */
export interface RoomSettings {
  rounds?: number;
  rules: Rules;
  nextOpener: 'winner' | 'rotate';
  deal: 'random' | 'even';
  hints: boolean;
}

export interface CreatedRoom {
  /** Eight digits. */
  code: string;
  /** The link that invites others. It holds no token. */
  url: string;
  /** The secret that lets the maker give a seat to a bot. */
  ownerToken: string;
}

export interface JoinOptions {
  /** The name for a new seat. */
  name?: string;
  /** Returns to the seat that this token was given for. */
  token?: string;
  /** Takes no seat, and is sent no hand. */
  watch?: boolean;
}

export type RoomSeat = MatchState['seats'][number] & {
  /** Nobody has taken this seat yet. */
  free?: boolean;
  /** A bot plays for the person who had this seat. That person may take it back. */
  standIn?: boolean;
};

export type RoomStatus = 'connecting' | 'waiting' | 'playing' | 'offline' | 'expired';

/**
 * One device's place in a room. Listeners hear of every change, not only of changes to `state`.
 * A method that is refused rejects with a `HexacodoError`. One that resolves has been stored, and shows in `state`.
 */
export interface Room extends MatchSource {
  /** While it is `offline`, it keeps its last `state` and comes back by itself. `expired` is final. */
  readonly status: RoomStatus;
  /**
   * Why it is `offline`: the server cannot be reached (`offline`), the server cannot reach its database
   * (`not-saved`), or the server has refused to take this device back (any other code).
   */
  readonly problem: 'offline' | 'not-saved' | 'too-many' | 'other-version' | 'bad-token' | undefined;
  readonly code: string;
  /** The link that invites others. It holds no token. */
  readonly url: string;
  readonly settings: RoomSettings;
  readonly seats: RoomSeat[];
  /** Undefined for a watcher. */
  readonly seat: number | undefined;
  /** Takes the same seat again. Several devices may hold one seat. It is empty for a watcher. */
  readonly token: string;
  play(move: Move | string): Promise<void>;
  // These three are undefined for a watcher, and while a bot stands in. Any seat may call them for everyone.
  readonly nextRound?: () => Promise<void>;
  readonly end?: () => Promise<void>;
  readonly rematch?: () => Promise<void>;
  /** The medium bot takes a seat that is free, or stands in for a person. */
  giveToBot(seat: number, ownerToken: string): Promise<void>;
  /** Takes this device's seat back from the bot that stands in. */
  takeBack(): Promise<void>;
  /** Frees the seat before the match starts, and closes the room on this device. */
  leave(): Promise<void>;
  /** Tests the connection now, and reconnects if it is dead. Call it when a sleeping page wakes. */
  refresh(): void;
  /** Disconnects this device. The seat is kept, and the others see that it is away. */
  close(): void;
}
