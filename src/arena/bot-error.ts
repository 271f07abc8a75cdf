import { HexacodoError } from '../errors.js';
import { describe } from '../input.js';

/** A bot threw, ran out of time or played illegally. `cause` is what was thrown. */
export class BotError extends HexacodoError {
  /** Its index in `bots`. */
  readonly bot: number;
  /** The round up to that move, for `parseRecord`. */
  readonly record: string;

  constructor(name: string, bot: number, record: string, cause: unknown) {
    super('bot-failed', `${name} failed: ${messageOf(cause)}\nThe round so far: ${record}`);
    this.bot = bot;
    this.record = record;
    this.cause = cause;
  }
}

/** @internal */
export function messageOf(thrown: unknown): string {
  const message = (thrown as Error | undefined)?.message ?? thrown;
  return typeof message === 'string' ? message : `It threw ${describe(thrown)}.`;
}
