import { HexacodoError } from '../../../src/errors.js';
import { reject } from '../../../src/input.js';
import type { MatchSource } from '../../../src/match-source.js';
import type { Move } from '../../../src/types.js';
import { type ErrorListener, Model } from '../model.js';
import { eventsBetween } from './events.js';
import { LocalMatch } from './local-match.js';
import { readMatchState } from './read-state.js';
import type { CheckedState, MatchCause, MatchEvent, SourceAction } from './types.js';

/** Checks that a page's `source` property can be followed. */
export function readSource(value: unknown): MatchSource {
  const { subscribe, play } = value as Partial<MatchSource>;
  if (typeof subscribe === 'function' && typeof play === 'function') return value as MatchSource;
  return reject('bad-source', 'source', 'an object with state, subscribe and play', value);
}

function failure(error: unknown): HexacodoError {
  const { code, message = error } = Object(error) as Partial<HexacodoError>;
  if (error instanceof HexacodoError && (code === 'bad-source' || code === 'no-wasm')) return error;
  return new HexacodoError(
    'source-failed',
    `The source failed. ${typeof message === 'string' ? message : ''}`.trim(),
  );
}

/** Stands between the play screen and any source: it keeps the last good state, and says what each change was. */
export class SourceReader extends Model<MatchEvent[]> {
  readonly source: MatchSource;
  state?: CheckedState;
  /** The tile that the viewer has just drawn, until their next turn. */
  drawn?: string;
  /** The source has yet to answer, so nothing more is sent. */
  isWaiting = false;

  readonly #onError: ErrorListener;
  #unsubscribe?: () => void;
  #isFollowing = false;
  /** What was last sent from here, until a state shows what came of it. */
  #sent?: { cause?: MatchCause };

  constructor(source: MatchSource, onError: ErrorListener) {
    super();
    this.source = source;
    this.#onError = onError;
  }

  /** Follows the source until `suspend`, from its present state. */
  resume(): void {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    try {
      this.#unsubscribe = this.source.subscribe(() => this.#isFollowing && this.read());
      this.read();
    } catch (error) {
      // The state comes first, because a new state clears the error on show.
      this.read();
      this.#onError(failure(error));
    }
  }

  suspend(): void {
    this.#isFollowing = false;
    this.#attempt(() => this.#unsubscribe?.());
    this.#unsubscribe = undefined;
  }

  /** Takes the source's present state. While it has none, or a bad one, the last good one stays. */
  read(): void {
    const { source } = this;
    const state = this.#attempt(() => {
      const given = source.state;
      // JSON has no undefined, so a source that has no state yet may well say null.
      const isAwaited = given === undefined || (given === null && !this.state);
      return isAwaited ? undefined : readMatchState(given);
    });
    if (!state) return;
    const events = eventsBetween(
      this.state,
      state,
      source instanceof LocalMatch ? source.cause : this.#sent?.cause,
    );
    if (events.length) [this.#sent, this.isWaiting] = [undefined, false];
    for (const event of events) {
      if (event.type !== 'move' || event.turn.seat === state.view?.seat)
        this.drawn = event.type === 'move' ? event.drawn : undefined;
    }
    if (state.legalMoves.length || state.view?.seat !== this.state?.view?.seat) this.drawn = undefined;
    this.state = state;
    this.notify(events);
  }

  can(action: SourceAction): boolean {
    return typeof this.source[action] === 'function';
  }

  play(move: Move, origin: 'user' | 'script'): void {
    this.#send(() => this.source.play({ ...move }), origin);
  }

  ask(action: SourceAction): void {
    this.#send(() => this.source[action]?.(), action === 'undo' ? action : undefined);
  }

  #send(action: () => void | Promise<void>, cause?: MatchCause): void {
    if (this.isWaiting && cause !== 'script') return;
    const sent = (this.#sent = { cause });
    const settle = (): void => {
      if (this.#sent !== sent) return;
      this.isWaiting = false;
      this.notify([]);
    };
    const refuse = (error: unknown): void => {
      settle();
      if (this.#sent === sent) this.#sent = undefined;
      this.#onError(failure(error));
    };
    try {
      const answer = action();
      if (typeof answer?.then !== 'function') return;
      answer.then(settle, refuse);
      if (this.#sent !== sent) return;
      this.isWaiting = true;
      this.notify([]);
    } catch (error) {
      refuse(error);
    }
  }

  #attempt<Value>(action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      this.#onError(failure(error));
      return undefined;
    }
  }
}
