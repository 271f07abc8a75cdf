import { formatMove } from '../../../src/notation/moves.js';
import { judgeMoveAsync, reviewRoundAsync } from '../../../src/solver/review.js';
import type { JudgedMove, Move, Style } from '../../../src/types.js';
import { LatestTask, pause } from '../latest-task.js';
import { type ErrorListener, Model } from '../model.js';
import type { Player } from '../types.js';
import type { Recording } from './recording.js';
import type { Compared, Decision, Moment, ReplayState, Review } from './types.js';

const STEP_MS = 1100;
/** A round always gets the same review. */
const REVIEW_SEED = 'review';

interface ReplayOptions {
  players: Player[];
  step: number;
  stylesOf: (players: Player[]) => Style[];
  onError: ErrorListener;
}

/** `advanced` is a step forward by exactly one turn. `reviewed` is the end of a review's search. */
export type ReplayChange = 'advanced' | 'jumped' | 'reviewed' | 'updated';

/** Steps through a recording, and reviews one seat's moves. */
export class Replay extends Model<ReplayChange> implements ReplayState {
  players: Player[];
  step: number;
  moment: Moment;
  review?: Review;
  explained: Compared = 'best';

  readonly #recording: Recording;
  readonly #options: ReplayOptions;
  readonly #playback = new LatestTask();
  readonly #search = new LatestTask();

  constructor(recording: Recording, options: ReplayOptions) {
    super();
    this.#recording = recording;
    this.#options = options;
    this.players = options.players;
    this.step = options.step;
    this.moment = recording.momentAt(this.step);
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

  get mistake(): Decision | undefined {
    return this.review?.mistakes.find(({ turn }) => turn === this.step);
  }

  /** Stops all that runs by itself. */
  suspend(): void {
    this.pause();
    if (this.#search.isRunning) this.reviewSeat(undefined);
  }

  goTo(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.turns.length));
    const change = step === this.step + 1 ? 'advanced' : 'jumped';
    this.#playback.stop();
    this.step = step;
    this.explained = 'best';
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
      this.#options.onError,
    );
  }

  pause(): void {
    this.#playback.stop();
    this.notify('updated');
  }

  explain(move: Compared): void {
    this.explained = move;
    this.notify('jumped');
  }

  /** Weighs a seat's moves, then goes to its costliest mistake. With no seat, closes the review. */
  reviewSeat(seat: number | undefined): void {
    this.review = seat === undefined ? undefined : { seat, decisions: [], mistakes: [] };
    this.#search.stop();
    if (seat !== undefined) {
      const game = this.#recording.gameAt!(this.turns.length);
      const opponents = this.#options.stylesOf(this.players);
      this.#search.start(
        (signal) => reviewRoundAsync(game, { seat, seed: REVIEW_SEED, opponents, signal }),
        ({ startChance, moves }) => this.#conclude(seat, startChance, moves),
        (error) => {
          this.reviewSeat(undefined);
          this.#options.onError(error);
        },
      );
    }
    this.notify('updated');
  }

  /** How another move would have fared in place of a mistake. The review's own two moves keep its figures. */
  async judge(mistake: Decision, move: Move, signal: AbortSignal): Promise<JudgedMove> {
    const { turn, best, played } = mistake;
    if (formatMove(move) === formatMove(best.move)) return { played: best, best, loss: 0 };
    if (formatMove(move) === formatMove(played.move)) return mistake;
    const view = this.#recording.gameAt!(turn).view(this.turns[turn]!.seat);
    const opponents = this.#options.stylesOf(this.players);
    return judgeMoveAsync(view, move, { seed: REVIEW_SEED, opponents, signal });
  }

  #conclude(seat: number, startChance: number, decisions: Decision[]): void {
    const mistakes = decisions.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
    this.review = { seat, startChance, decisions, mistakes };
    this.notify('reviewed');
    if (mistakes[0]) this.goTo(mistakes[0].turn);
  }
}
