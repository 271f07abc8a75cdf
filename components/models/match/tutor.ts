import type { JudgedMove, Move } from '../../../src/types.js';
import { LatestTask, pause } from '../latest-task.js';
import { type ErrorListener, Model } from '../model.js';
import type { HeldMove } from './types.js';

/** The share of a win that a move must lose for the tutor to ask. */
const COSTLY = 0.1;
/** A search that never answers, as on a stalled connection, holds a move for no longer than this. */
const LONGEST_WAIT_MS = 8000;

/** Holds a person's move while it is weighed, and asks before a costly one. Each is played once, or given back. */
export class Tutor extends Model<'weighing' | 'asked' | 'ended'> {
  held?: HeldMove;
  readonly #task = new LatestTask();
  readonly #play: (move: Move) => void;
  readonly #onError: ErrorListener;

  constructor(play: (move: Move) => void, onError: ErrorListener) {
    super();
    this.#play = play;
    this.#onError = onError;
  }

  /** If the search fails, or gives no judgement, the move is played with no question. */
  consider(move: Move, judge: (signal: AbortSignal) => Promise<JudgedMove | undefined>): void {
    if (this.held) return;
    this.held = { move };
    this.#task.start(
      (signal) => Promise.race([judge(signal).catch(() => undefined), pause(LONGEST_WAIT_MS, signal)]),
      (doubt) => (doubt && doubt.loss >= COSTLY ? this.#ask({ move, doubt }) : this.confirm()),
      this.#onError,
    );
    this.notify('weighing');
  }

  explain(): void {
    if (this.held?.doubt) this.#ask({ ...this.held, isExplained: true });
  }

  confirm(): void {
    const { held } = this;
    this.withdraw();
    if (held) this.#play(held.move);
  }

  /** Gives the move back unplayed. Call it whenever the position changes. */
  withdraw(): void {
    if (!this.held) return;
    this.#task.stop();
    this.held = undefined;
    this.notify('ended');
  }

  #ask(held: HeldMove): void {
    this.held = held;
    this.notify('asked');
  }
}
