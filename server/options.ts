import type { Game, Match } from 'hexacodo';
import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import type { Store } from './store/types.js';

export const DAY_MS = 86_400_000;
export const USUAL_IDLE_DAYS = 30;

/** How many times something may happen in a number of seconds. */
export interface Limit {
  times: number;
  seconds: number;
}

export interface Limits {
  /** Rooms made, for each address. */
  rooms: Limit;
  /** Wrong codes and tokens, for each address. */
  guesses: Limit;
  /** Connections and messages of every kind, for each address. */
  messages: Limit;
  /** Refused messages, for each connection. */
  refusals: Limit;
}

export interface ServerOptions {
  /** The server closes it when it stops. */
  store: Store;
  log: Logger;
  host: string;
  /** With 0, the system chooses. */
  port: number;
  /** Answers every HTTP request but those of the rooms and of `/healthz`. */
  site?: RequestListener;
  /** Where people reach the site, with a closing slash. It is asked for once the port is known. */
  publicUrl?: (port: number) => string | undefined;
  /** How many reverse proxies stand before the server. Each adds an address to `X-Forwarded-For`. */
  proxies?: number;
  /** A room expires after this long with no change and no visit. */
  idleMs?: number;
  limits?: Partial<Limits>;
  /** A bot waits this long before it moves, so that people can follow. */
  botPauseMs?: number;
  /** How often the server renews its lease, and looks for changes that it has missed. */
  checkMs?: number;
  /** Deals the coming round of a match. Tests replace it, to choose the hands. */
  deal?: (match: Match) => Game;
}

export interface RunningServer {
  port: number;
  /** Finishes the moves under way, marks this process's seats as away, and closes the store. */
  close(): Promise<void>;
}
