import { setImmediate } from 'node:timers/promises';

interface Waiting<Write, Result> {
  write: Write;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Commits writes in groups, because a commit waits for the disk, and takes about as long for many as for one.
 * A group holds the writes of one turn of the event loop, or those that came while the last group was committed.
 */
export class WriteQueue<Write, Result> {
  readonly #commit: (writes: Write[]) => Result[] | Promise<Result[]>;
  #waiting: Waiting<Write, Result>[] = [];
  #running: Promise<void> | undefined;

  /** `commit` gives a result for each write. If it throws, the whole group is rejected. */
  constructor(commit: (writes: Write[]) => Result[] | Promise<Result[]>) {
    this.#commit = commit;
  }

  add(write: Write): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.length) {
      await setImmediate();
      const group = this.#waiting;
      this.#waiting = [];
      try {
        const results = await this.#commit(group.map(({ write }) => write));
        results.forEach((result, index) => group[index]?.resolve(result));
      } catch (error) {
        for (const waiting of group) waiting.reject(error);
      }
    }
    this.#running = undefined;
  }
}
