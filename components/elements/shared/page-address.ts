/** How often to look at the address, in a browser that does not tell of a router's `pushState`. */
const POLL_MS = 200;

const listeners = new Set<() => void>();
let seen: string | undefined;
let timer: number | undefined;

/** Tells the listeners if the page's address has changed since they last heard. */
export function checkAddress(): void {
  if (location.href === seen) return;
  seen = location.href;
  listeners.forEach((listener) => listener());
}

/** Calls back when the page's address changes, by whatever means. Returns the way to stop. */
export function watchAddress(listener: () => void): () => void {
  const { navigation } = globalThis as { navigation?: Partial<EventTarget> & { currentEntry?: unknown } };
  // An element with `id="navigation"` is a global of that name too, and a sandboxed frame has no entries.
  const reporter = navigation?.currentEntry ? (navigation as EventTarget) : undefined;
  checkAddress();
  if (!listeners.size) {
    addEventListener('popstate', checkAddress);
    if (reporter) reporter.addEventListener('currententrychange', checkAddress);
    else timer = setInterval(checkAddress, POLL_MS);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    removeEventListener('popstate', checkAddress);
    reporter?.removeEventListener('currententrychange', checkAddress);
    clearInterval(timer);
  };
}

/** Returns false in a frame that may not change its address. */
export function replaceAddress(address: string): boolean {
  try {
    if (address !== location.href) history.replaceState(history.state, '', address);
    return true;
  } catch {
    return false;
  }
}
