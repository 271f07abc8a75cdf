import type { LitElement, ReactiveController } from 'lit';

/** Where the focus goes when its control disappears, best first. */
const FALLBACKS = [
  '[data-autofocus]',
  '.stack[tabindex="0"]',
  'button:not([tabindex="-1"])',
  '[tabindex="0"]',
];
/** Other buttons keep the focus when they are disabled. The reserve gives it up, since the next move is elsewhere. */
const SPENT = '.reserve[aria-disabled]';

/** Focuses the first match once the element has been drawn, without scrolling the page. */
export async function focusWhenDrawn(host: LitElement, selector: string): Promise<void> {
  await host.updateComplete;
  host.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

/** Keeps the focus in an element when a render removes or covers the control that had it. */
export class FocusRecovery implements ReactiveController {
  /** The control that was last given the focus here, rather than by the person. */
  movedTo?: Element;
  readonly #host: LitElement;
  #before?: Element | null;
  #wasSpent = false;
  /** The control that opened the panel now on show. */
  #opener?: Element;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot?.activeElement;
    this.#wasSpent = !!this.#before?.matches(SPENT);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const before = this.#before;
    const isUsable = (element: Element | null | undefined): boolean =>
      !!element?.isConnected && !element.closest('[inert]') && (this.#wasSpent || !element.matches(SPENT));
    this.#before = undefined;
    if (!before || isUsable(root.activeElement)) return;
    const fallbacks = FALLBACKS.flatMap((selector) => [...root.querySelectorAll(selector)]);
    const next = [before, this.#opener, ...fallbacks].find(isUsable) as HTMLElement | undefined;
    if (next === this.#opener) this.#opener = undefined;
    else if (before.closest('[inert]')) this.#opener = before;
    this.movedTo = next;
    next?.focus({ preventScroll: true });
  }
}
