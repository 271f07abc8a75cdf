import {
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { HexacodoError, type ErrorCode } from '../../src/errors.js';
import { artStyles } from '../tile/art.styles.js';
import { controlStyles } from './controls.styles.js';
import { FocusKeeper } from './focus.js';
import { keepOwnKey } from './keys.js';
import { languageOf, watchLanguage, type Catalogue } from './language.js';
import { names } from './markup.js';
import { probes } from './plane.js';
import { isOn, watchSettings } from './settings.js';
import { Sky } from './sky.js';
import { chime } from './sounds.js';
import { tapCounter } from './taps.js';
import { themeStyles } from './theme.styles.js';
import { commonWords } from './words.js';

export interface Problem {
  code: ErrorCode;
  message: string;
}

/** Old announcements are dropped, so that a screen reader does not find a diary in the page. */
const KEPT_ANNOUNCEMENTS = 4;

/**
 * What every element stands on: its language, the theme, its error box and its voice.
 *
 * @cssprop --hexacodo-surface - The background of the element and of its panels.
 * @cssprop --hexacodo-table - The background of the table.
 * @cssprop --hexacodo-text - Text and icons.
 * @cssprop --hexacodo-accent - Targets, the seat to play, main buttons and the focus.
 * @cssprop --hexacodo-on-accent - Text on the accent.
 * @cssprop --hexacodo-fault - Errors and refusals.
 * @cssprop --hexacodo-radius - How round the element's corners are.
 * @cssprop --hexacodo-font - The font family.
 * @cssprop --hexacodo-red - The red triangle, which has white pips.
 * @cssprop --hexacodo-blue - The blue triangle, which has white pips.
 * @cssprop --hexacodo-grey - The grey triangle, which has dark pips.
 * @cssprop --hexacodo-green - The green triangle, which has white pips.
 * @cssprop --hexacodo-yellow - The yellow triangle, which has dark pips.
 * @cssprop --hexacodo-orange - The orange triangle, which has dark pips.
 */
export abstract class HexacodoElement extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, controlStyles, artStyles];
  static override properties: PropertyDeclarations = {
    lang: { reflect: true, useDefault: true },
  };

  /** The language. By default, that of the nearest `lang` around the element, else English. */
  override lang: string = '';

  /** @internal */
  readonly sky: Sky = new Sky(this);
  /** @internal What the error box shows. */
  problem?: Problem;

  #language?: string;
  /** What was last said, until the language changes. */
  #status?: { text: string; language: string };
  #announcements: string[] = [];
  #stops: (() => void)[] = [];

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('keydown', keepOwnKey);
    const refresh = (): void => this.requestUpdate();
    this.#stops = [watchLanguage(this, refresh), watchSettings(refresh)];
    refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stops.forEach((stop) => stop());
  }

  /** @internal The language in use, which always has messages. */
  get language(): string {
    return this.#language ?? languageOf(this);
  }

  /** @internal */
  words<Words>(catalogue: Catalogue<Words>): Words {
    return catalogue(this.language);
  }

  /** @internal */
  emit(type: `hexacodo-${string}`, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Tells a screen reader, once. */
  announce(text: string): void {
    if (text) this.#announcements.push(text);
    this.requestUpdate();
  }

  /** @internal Shows a sentence in the status line and announces it. With none, clears the line. */
  say(text: string = ''): void {
    this.#status = { text, language: this.language };
    this.announce(text);
  }

  /** @internal Shows a `HexacodoError` in the error box and fires `hexacodo-error`. Anything else is a bug. */
  report(error: unknown): void {
    if (!(error instanceof HexacodoError)) throw error;
    const { code, message } = error;
    this.problem = { code, message };
    this.requestUpdate();
    this.emit('hexacodo-error', { code, message });
  }

  /** @internal Runs an action, and reports what it throws. */
  guard<Value>(action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** @internal */
  celebrate(): void {
    chime('win');
    if (this.hasUpdated) this.sky.confetti();
  }

  /** @internal The status line: what was last said, or else the prompt. */
  statusLine(prompt: string = ''): TemplateResult {
    const said = this.#status?.language === this.language && this.#status.text;
    return html`<div class="status"><p part="status">${said || prompt}</p></div>`;
  }

  /** What the element shows, below its error box. */
  protected abstract content(): unknown;

  /** Buttons for the error box. */
  protected remedies(): unknown {
    return nothing;
  }

  protected override render(): TemplateResult {
    // One walk up the tree serves the whole render.
    const language = (this.#language = languageOf(this));
    try {
      const content = this.content();
      return html`<div
        class=${names({ frame: true, shapes: isOn('shapes'), digits: isOn('digits') })}
        lang=${language}
        @pointerdown=${tapCounter}
        @click=${tapCounter}
      >
        ${this.problem ? this.#errorBox(this.problem) : nothing}${content}
        <div class="sky" aria-hidden="true">${probes}</div>
        <div class="unseen" aria-live="polite"></div>
      </div>`;
    } finally {
      this.#language = undefined;
    }
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    super.update(changed);
    if (!this.#announcements.length) return;
    const voice = this.renderRoot.querySelector('.frame > [aria-live]:last-child')!;
    voice.appendChild(document.createElement('p')).textContent = this.#announcements.splice(0).join(' ');
    if (voice.children.length > KEPT_ANNOUNCEMENTS) voice.firstElementChild!.remove();
  }

  #errorBox({ code, message }: Problem): TemplateResult {
    const words = this.words(commonWords);
    const detail = html`<p lang="en">${message}</p>`;
    // The engine speaks English, so in any other language its message is folded away.
    return html`<div class="problem row wrap" part="error" role="alert">
      <div class="grow">
        <b>${words.problems[code] ?? words.problem}</b>
        ${
          this.language.startsWith('en')
            ? detail
            : html`<details>
                <summary>${words.detail}</summary>
                ${detail}
              </details>`
        }
      </div>
      ${this.remedies()}
    </div>`;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hexacodo-error': CustomEvent<Problem>;
  }
}
