/** Some state that tells its listeners after each change. */
export class Model<Change = void> {
  readonly #listeners = new Set<(change: Change) => void>();

  /** Returns the way to stop. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected notify(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}

/** Hears what goes wrong in work that no caller is waiting for. */
export type ErrorListener = (error: unknown) => void;
