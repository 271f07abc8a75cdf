import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from './errors.js';
import type { Limit, Limits } from './options.js';

/** Thirty pupils behind one address stay far below each of these. */
export const DEFAULT_LIMITS: Limits = {
  rooms: { times: 300, seconds: 3600 },
  guesses: { times: 300, seconds: 600 },
  messages: { times: 3000, seconds: 5 },
  refusals: { times: 50, seconds: 10 },
};

/** The transport drops a connection that sends more. The client stops a little earlier, with a clear error. */
export const MAX_MESSAGE_BYTES = 16_384;
export const MAX_NAME = 60;

const NAMES: Record<keyof Limits, string> = {
  rooms: 'new rooms',
  guesses: 'wrong codes',
  messages: 'messages',
  refusals: 'refused messages',
};

/** Counts one kind of event for each address or connection, in this process's memory. */
export class RateLimit {
  readonly #counts: RateLimiterMemory;
  readonly #limit: Limit;
  readonly #name: string;

  constructor(kind: keyof Limits, limits: Partial<Limits> = {}) {
    this.#limit = limits[kind] ?? DEFAULT_LIMITS[kind];
    this.#name = NAMES[kind];
    this.#counts = new RateLimiterMemory({ points: this.#limit.times, duration: this.#limit.seconds });
  }

  /** Counts one event, and says whether it is within the limit. */
  async count(key: string): Promise<boolean> {
    return (await this.#counts.penalty(key)).consumedPoints <= this.#limit.times;
  }

  async uncount(key: string): Promise<void> {
    await this.#counts.reward(key);
  }

  async isReached(key: string): Promise<boolean> {
    return ((await this.#counts.get(key))?.consumedPoints ?? 0) >= this.#limit.times;
  }

  refuse(): never {
    return refuse(
      'too-many',
      `There were too many ${this.#name}. Try again in ${this.#limit.seconds} seconds.`,
    );
  }
}

export type RateLimits = Record<keyof Limits, RateLimit>;

export function rateLimits(limits?: Partial<Limits>): RateLimits {
  const kinds = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];
  return Object.fromEntries(kinds.map((kind) => [kind, new RateLimit(kind, limits)])) as RateLimits;
}
