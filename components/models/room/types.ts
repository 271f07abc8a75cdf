import type { ErrorCode } from '../../../src/errors.js';

/** All that a device needs to enter a room. With no token and no `watch`, it is an invitation. */
export interface Ticket {
  code: string;
  token?: string;
  ownerToken?: string;
  watch?: boolean;
}

/** A room that this browser has been in. */
export interface SavedRoom extends Ticket {
  server: string;
  /** The people who had come, to tell the rooms of the list apart. */
  names: string[];
  /** It is off the list. Its tokens stay, since a room that seems gone may only be on a server that lost its way. */
  unlisted?: boolean;
  /** The page was last in this room, and goes back to it. */
  current?: boolean;
}

/** `opening` has no connection yet. `invited` looks into the room, before the person chooses to sit or to watch. */
export type Stage = 'start' | 'making' | 'opening' | 'invited' | 'inside';

export interface Problem {
  code: ErrorCode;
  message: string;
  /** What was typed is no code at all. */
  isMistyped?: boolean;
}

/** The troubles that pass by themselves. */
export type Outage = 'offline' | 'not-saved' | 'too-many';
