/** Someone who has touched nothing for this long has walked away. */
const LONGEST_LAP_MS = 600_000;

/** The time spent on a puzzle. It never reads the calendar's clock, which can be set. */
export class Stopwatch {
  #since?: number;

  start(): void {
    this.#since ??= performance.now();
  }

  stop(): void {
    this.#since = undefined;
  }

  /** The whole milliseconds that it has run since the last lap. */
  lap(): number {
    const [since, now] = [this.#since, performance.now()];
    if (since === undefined) return 0;
    this.#since = now;
    return Math.min(Math.round(now - since), LONGEST_LAP_MS);
  }
}
