import type { LitElement, ReactiveController } from 'lit';

/** Where the focus goes when its control disappears, best first. */
const REFUGES = ['[data-autofocus]', '.stack[tabindex="0"]', 'button:not([tabindex="-1"])', '[tabindex="0"]'];

/** Keeps the focus in an element when a render removes or covers the control that had it. */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #before?: Element | null;
  /** The control that opened the panel now on show. */
  #opener?: Element;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const before = this.#before;
    this.#before = undefined;
    if (!before || isUsable(root.activeElement)) return;
    const refuges = REFUGES.flatMap((selector) => [...root.querySelectorAll(selector)]);
    const next = [before, this.#opener, ...refuges].find(isUsable) as HTMLElement | undefined;
    if (next === this.#opener) this.#opener = undefined;
    else if (before.closest('[inert]')) this.#opener = before;
    next?.focus({ preventScroll: true });
  }
}

function isUsable(element: Element | null | undefined): boolean {
  return !!element?.isConnected && !element.closest('[inert]');
}
