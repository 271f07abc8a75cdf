import type { ErrorListener } from './model.js';

type Work<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** One piece of background work at a time. A new one stops the last, and a stale answer is dropped. */
export class LatestTask {
  #running?: AbortController;

  get isRunning(): boolean {
    return !!this.#running;
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  /** `onAnswer` is called only if the work was not stopped. If it was, this rejects with an `AbortError`. */
  async run<Answer>(work: Work<Answer>, onAnswer: (answer: Answer) => void): Promise<Answer> {
    this.stop();
    const running = (this.#running = new AbortController());
    let answer: Answer;
    try {
      answer = await work(running.signal);
    } finally {
      if (this.#running === running) this.#running = undefined;
      running.signal.throwIfAborted();
    }
    onAnswer(answer);
    return answer;
  }

  /** The same, for a caller that does not wait. */
  start<Answer>(work: Work<Answer>, onAnswer: (answer: Answer) => void, onError: ErrorListener): void {
    this.run(work, onAnswer).catch(unlessAborted(onError));
  }
}

export function unlessAborted(onError: ErrorListener): ErrorListener {
  return (error) => (error as Error | undefined)?.name === 'AbortError' || onError(error);
}

/** The least time that an opponent takes: long enough for the previous tile to land and be seen. */
export const OPPONENT_PAUSE_MS = 750;

/** It never ends if it is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}
