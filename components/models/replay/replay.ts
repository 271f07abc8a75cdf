import { LatestTask, pause } from '../latest-task.js';
import { type ErrorListener, Model } from '../model.js';
import type { Player } from '../types.js';
import type { Recording } from './recording.js';
import { decisionsOf, turningPoint } from './review.js';
import type { Moment, ReplayState, Review } from './types.js';

const STEP_MS = 1100;

/** `advanced` is a step forward by exactly one turn. `flawless` is a review that found no turning point. */
export type ReplayChange = 'advanced' | 'jumped' | 'flawless' | 'updated';

/** Steps through a recording, and reviews one seat's moves. */
export class Replay extends Model<ReplayChange> implements ReplayState {
  players: Player[];
  step: number;
  moment: Moment;
  review?: Review;

  readonly #recording: Recording;
  readonly #onError: ErrorListener;
  readonly #playback = new LatestTask();
  readonly #search = new LatestTask();

  constructor(recording: Recording, players: Player[], step: number, onError: ErrorListener) {
    super();
    this.#recording = recording;
    this.#onError = onError;
    this.players = players;
    this.step = step;
    this.moment = recording.momentAt(step);
  }

  get turns(): ReplayState['turns'] {
    return this.#recording.turns;
  }

  get isCutShort(): boolean {
    return !!this.#recording.error;
  }

  get isPlaying(): boolean {
    return this.#playback.isRunning;
  }

  /** Stops all that runs by itself. */
  suspend(): void {
    this.pause();
    if (!this.review?.isDone) this.reviewSeat(undefined);
  }

  goTo(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.turns.length));
    const change = step === this.step + 1 ? 'advanced' : 'jumped';
    this.#playback.stop();
    this.step = step;
    this.moment = this.#recording.momentAt(step);
    this.notify(change);
  }

  /** Plays on to the end, or from the start if it is there already. */
  play(): void {
    this.goTo(this.step < this.turns.length ? this.step + 1 : 0);
    if (this.step === this.turns.length) return;
    this.#playback.start(
      (signal) => pause(STEP_MS, signal),
      () => this.play(),
      this.#onError,
    );
  }

  pause(): void {
    this.#playback.stop();
    this.notify('updated');
  }

  /** Weighs a seat's moves, then goes to its turning point. With no seat, closes the review. */
  reviewSeat(seat: number | undefined): void {
    const review = (this.review = seat === undefined ? undefined : { seat, decisions: [], isDone: false });
    this.#search.stop();
    if (review)
      this.#search.start(
        (signal) => this.#weigh(review, signal),
        () => this.#conclude(review),
        this.#onError,
      );
    this.notify('updated');
  }

  async #weigh({ seat, decisions }: Review, signal: AbortSignal): Promise<void> {
    for await (const decision of decisionsOf(this.#recording, seat, signal)) {
      decisions.push(decision);
      this.notify('updated');
    }
  }

  #conclude(review: Review): void {
    review.isDone = true;
    review.turningPoint = turningPoint(review.decisions);
    if (review.turningPoint) this.goTo(review.turningPoint.step);
    else this.notify('flawless');
  }
}
