const waiting = new WeakMap<AbortSignal, { actions: Set<() => void>; listener(): void }>();

/**
 * Calls `action` when the signal aborts, and returns the way to stop waiting. However many wait for a signal, it
 * has one listener, because Node warns of a leak from the eleventh.
 */
export function whenAborted(signal: AbortSignal | undefined, action: () => void): () => void {
  if (!signal) return () => {};
  if (!waiting.has(signal)) {
    const actions = new Set<() => void>();
    waiting.set(signal, { actions, listener: () => actions.forEach((each) => each()) });
  }
  const { actions, listener } = waiting.get(signal)!;
  if (!actions.size) signal.addEventListener('abort', listener);
  actions.add(action);
  return () => {
    actions.delete(action);
    if (!actions.size) signal.removeEventListener('abort', listener);
  };
}
