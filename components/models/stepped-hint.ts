import { LatestTask } from './latest-task.js';
import { Model } from './model.js';

/** The hint for one position: it is searched for once, then shown a step at a time. */
export class SteppedHint<Hint> extends Model<'searching' | 'found' | 'stepped' | 'cleared'> {
  hint?: Hint;
  /** The step on show, counted from 0. */
  step?: number;
  readonly #task = new LatestTask();
  #answer?: Promise<Hint>;

  get isSearching(): boolean {
    return this.#task.isRunning;
  }

  /** Rejects with an `AbortError` if the position changes first. */
  find(search: (signal: AbortSignal) => Promise<Hint>): Promise<Hint> {
    if (this.#answer) return this.#answer;
    const answer = (this.#answer = this.#task.run(search, (hint) => {
      this.hint = hint;
      this.notify('found');
    }));
    // After a failure, the next press searches again.
    answer.catch(() => this.#answer === answer && this.clear());
    this.notify('searching');
    return answer;
  }

  /** With no step, the hint is kept, and starts again from its first. */
  show(step: number | undefined): void {
    this.step = step;
    this.notify('stepped');
  }

  /** Forgets the hint and stops its search. Call it whenever the position changes. */
  clear(): void {
    this.#task.stop();
    this.#answer = this.hint = this.step = undefined;
    this.notify('cleared');
  }
}
