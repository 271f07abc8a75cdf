import { Model } from '../model.js';

/** Long enough to find the new tile and read its caption. */
const MOVE_MS = 1300;

/** Which move of a line is on show. It goes on by itself until the end, or until the person steps. */
export class LinePlayer extends Model {
  index = 0;
  #last = 0;
  #timer?: ReturnType<typeof setTimeout>;

  play(first: number, last: number): void {
    this.#last = last;
    this.#show(first);
    if (first < last) this.#timer = setTimeout(() => this.play(first + 1, last), MOVE_MS);
  }

  step(by: number): void {
    this.#show(Math.max(0, Math.min(this.#last, this.index + by)));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #show(index: number): void {
    this.stop();
    this.index = index;
    this.notify();
  }
}
