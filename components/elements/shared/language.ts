import { knownLanguage, watchLanguages } from '../../locales/registry.js';

/** An element, then the host of each shadow root around it. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element ? [element, ...hostsOf(host)] : [element];
}

export function languageOf(element: HTMLElement): string {
  const around = hostsOf(element)
    .map((host) => (host === element ? host.parentElement : host)?.closest('[lang]'))
    .find(Boolean);
  return knownLanguage(element.lang || around?.getAttribute('lang') || '');
}

/** Calls back when a `lang` around the element changes, or a language is added. Returns the way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const host of hostsOf(element)) {
    observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  const stop = watchLanguages(onChange);
  return () => {
    observer.disconnect();
    stop();
  };
}
