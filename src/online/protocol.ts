// What a device and a server say to each other. Released clients speak protocol 1, so it may only gain fields.
import type { ErrorCode } from '../errors.js';
import type { MatchState } from '../match-source.js';
import type { Turn, View } from '../types.js';
import type { RoomOptions, RoomSeat, RoomSettings } from './types.js';

export interface Handshake {
  protocol: 1;
}

/** What anyone in the room may know of the round, and the hand of the seat that it is sent to. */
export interface RoundUpdate
  extends
    Pick<MatchState, 'round' | 'totals' | 'ranks' | 'over' | 'leftovers' | 'record'>,
    Omit<View, 'seat' | 'hand' | 'rules' | 'history'> {
  /** Counts the deals of the room, through all its matches. */
  deal: number;
  hand?: string;
  /** How many moves of this deal the connection has been sent already. `turns` holds those after them. */
  known: number;
  turns: Turn[];
}

export interface Update {
  /** It grows with every change to the room. */
  version: number;
  /** Left out when they are the same as in the connection's last update. */
  seats?: RoomSeat[];
  /** Left out until the match starts. */
  round?: RoundUpdate;
}

export interface Welcome {
  settings: RoomSettings;
  /** The server's `PUBLIC_URL`, if it has one. */
  site?: string;
  seat?: number;
  /** Only when the seat is new. */
  token?: string;
  update: Update;
}

/** Each request, and what answers it. A request that names a deal applies to that deal alone. */
export interface Requests {
  create(request: RoomOptions): { code: string; ownerToken: string; site?: string };
  /** `claim` is a secret of the device. It gets the same seat if the answer was lost and it asks again. */
  join(request: { code: string; name?: string; claim?: string; token?: string }): Welcome;
  /** `turn` is the number of moves before this one. A request that repeats an `id` is not played again. */
  play(request: { deal: number; turn: number; move: string; id: string }): Changed;
  nextRound(request: { deal: number }): Changed;
  end(request: { deal: number }): Changed;
  rematch(request: { deal: number }): Changed;
  giveToBot(request: { seat: number; ownerToken: string }): Changed;
  takeBack(request: object): Changed;
  leave(request: object): Changed;
  refresh(request: object): Changed;
}

export interface Changed {
  /** Left out if the connection has been sent it already. */
  update?: Update;
}

export type RequestName = keyof Requests;
export type Request<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Answer<Name extends RequestName> = ReturnType<Requests[Name]>;

export interface Refusal {
  code: ErrorCode;
  message: string;
}

export type Reply<Name extends RequestName> = Answer<Name> | { error: Refusal };

/** What the server sends without being asked. */
export interface Notices {
  update(update: Update): void;
  /** Whether the server can reach its database. */
  storage(works: boolean): void;
  /** The connection has lost its place: the room has expired, or the seat was freed. */
  removed(reason: Refusal): void;
}
