// Every browser has these two features. jsdom, in which sites test their pages, lays nothing out and has neither.

export function mediaQuery(query: string): MediaQueryList | undefined {
  return globalThis.matchMedia?.(query);
}

export function observeSize(target: Element, onResize: ResizeObserverCallback): ResizeObserver | undefined {
  if (typeof ResizeObserver === 'undefined') return undefined;
  const observer = new ResizeObserver(onResize);
  observer.observe(target);
  return observer;
}
