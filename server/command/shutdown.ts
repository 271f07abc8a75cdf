// Stops the process when it is asked to.
import type { Logger } from 'pino';

/** A server that has not closed by then is ended. Every move that it acknowledged is stored already. */
const CLOSE_MS = 8000;
/** One Ctrl+C can arrive twice, from the terminal and through npm. A repeat this soon is the same request. */
const REPEAT_MS = 1000;
const PARENT_CHECK_MS = 100;

/** Gives the function that asks for a stop. Asked a second time, it does not wait for `close`. */
export function stopper(
  close: () => Promise<void>,
  log: Logger,
  exit: (code: number) => void,
): (reason: string) => void {
  let askedAt: number | undefined;
  const giveUp = (message: string, err?: unknown): void => {
    log.error({ err }, message);
    exit(1);
  };
  return (reason) => {
    if (askedAt !== undefined) {
      if (Date.now() - askedAt >= REPEAT_MS) giveUp('Asked again to stop, so stopping at once');
      return;
    }
    askedAt = Date.now();
    log.info({ reason }, 'Stopping');
    const deadline = setTimeout(() => giveUp('The server did not close in time'), CLOSE_MS);
    close()
      .finally(() => clearTimeout(deadline))
      .then(
        () => {
          log.info('Stopped');
          exit(0);
        },
        (error) => giveUp('The server did not close cleanly', error),
      );
  };
}

/**
 * npm and npx run a command in a shell, and pass a signal only to that shell. Debian's then ends without passing
 * it on, so the server takes the end of that shell for the signal.
 */
export function whenNpmEnds(stop: () => void): void {
  // Versions of npx differ in how they quote the command.
  if (!/^["']?hexacodo\b|server\/command\.js/.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    stop();
  }, PARENT_CHECK_MS).unref();
}
