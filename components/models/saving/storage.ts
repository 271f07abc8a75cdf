/** Where saves are kept. In a browser it is `localStorage`. It never throws. */
export interface TextStorage {
  /** Blocked storage reads as empty. */
  get(key: string): string | null;
  /** Returns whether the text was stored: storage may be blocked or full. `null` removes the key. */
  set(key: string, text: string | null): boolean;
  /** Calls back when another tab has written. Returns the way to stop. */
  watch(listener: () => void): () => void;
}
