import type { ReactiveController } from 'lit';
import type { HexacodoElement } from './element.js';

/** One search at a time. A new one, or leaving the page, stops the last, and a stale answer is dropped. */
export class Errand implements ReactiveController {
  readonly #host: HexacodoElement;
  #running?: AbortController;

  constructor(host: HexacodoElement) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  run<Answer>(search: (signal: AbortSignal) => Promise<Answer>, onAnswer: (answer: Answer) => void): void {
    const host = this.#host;
    this.stop();
    if (!host.isConnected) return;
    const { signal } = (this.#running = new AbortController());
    const unlessStale =
      <Value>(use: (value: Value) => void) =>
      (value: Value): void => {
        if (signal.aborted) return;
        this.#running = undefined;
        host.requestUpdate();
        host.guard(() => use(value));
      };
    search(signal).then(
      unlessStale(onAnswer),
      unlessStale((error) => host.report(error)),
    );
    host.requestUpdate();
  }
}

/** Long enough for the previous tile to land and be seen. */
const PAUSE_MS = 750;

/** The time that an opponent takes at least. It never ends if it is aborted. */
export function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PAUSE_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}
