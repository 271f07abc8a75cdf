import { tooOldMessage } from './old-browser.js';

/** The nearest `lang`, across shadow roots. */
function languageAround(node: Node | null): string {
  if (!node) return '';
  return (node as HTMLElement).lang || languageAround(node.parentNode || (node as ShadowRoot).host || null);
}

/** Fills an element with the message that its browser is too old, and tells the page. */
export function sayTooOld(element: Element, root: ParentNode): void {
  const message = tooOldMessage(languageAround(element));
  message.setAttribute('part', 'error');
  root.appendChild(message);
  const detail = { code: 'old-browser', message: tooOldMessage('en').textContent };
  // Later, as any element does, so that a page may listen right after it adds the element.
  void Promise.resolve().then(() =>
    element.dispatchEvent(new CustomEvent('hexacodo-error', { detail, bubbles: true, composed: true })),
  );
}

/** What takes the place of an element in a browser that is too old. Each tag needs a class of its own. */
export function oldBrowserElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) sayTooOld(this, this.attachShadow({ mode: 'open' }));
    }
  };
}
