import { isTooOld } from './old-browser.js';
import { oldBrowserElement } from './old-browser-element.js';

/** Registers an element. The first registration stands, and on a server there may be no registry at all. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, isTooOld() ? oldBrowserElement() : element);
}
