/* eslint-disable browsers/script -- A lock is asked for only where the browser has them. */

/** Keeps the screen on, where the browser allows it. */
export class ScreenWakeLock {
  #isWanted = false;
  #lock?: Promise<WakeLockSentinel | undefined>;

  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.renew();
  }

  /** A browser takes the lock away from a hidden page, so it must be asked for again on return. */
  renew(): void {
    void this.#lock?.then((lock) => lock?.release());
    // Pages served over plain HTTP have no wake lock, and a low battery may refuse one.
    const mayAsk = this.#isWanted && !document.hidden && 'wakeLock' in navigator;
    this.#lock = mayAsk ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
  }
}
