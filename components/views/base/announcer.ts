import { html, type LitElement, type ReactiveController } from 'lit';

/** Old announcements are dropped, so that a screen reader does not find them all in the page. */
const KEPT_ANNOUNCEMENTS = 4;

export const liveRegion = html`<div class="unseen announcements" aria-live="polite" data-scripted></div>`;

/** Tells a screen reader what has happened. All that is said before a render makes one announcement. */
export class Announcer implements ReactiveController {
  readonly #host: LitElement;
  #waiting: string[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get #region(): Element | null | undefined {
    return this.#host.shadowRoot?.querySelector('.announcements');
  }

  hostUpdated(): void {
    if (!this.#waiting.length) return;
    const region = this.#region!;
    region.appendChild(document.createElement('p')).textContent = this.#waiting.splice(0).join(' ');
    if (region.children.length > KEPT_ANNOUNCEMENTS) region.firstElementChild!.remove();
  }

  add(text: string): void {
    if (text) this.#waiting.push(text);
    this.#host.requestUpdate();
  }

  /** What was said may name the tiles of someone who is giving up the screen. */
  erase(): void {
    this.#waiting = [];
    this.#region?.replaceChildren();
  }
}
