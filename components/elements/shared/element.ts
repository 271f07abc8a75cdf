import {
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { HexacodoError } from '../../../src/errors.js';
import { optionsOf } from '../../../src/input.js';
import { engineStart } from '../../../src/ready.js';
import type { Messages } from '../../locales/en.js';
import { loadLanguage, messagesOf } from '../../locales/registry.js';
import { oneOf, SWITCH } from '../../models/input.js';
import type { Labels } from '../../models/types.js';
import { AnimationLayer } from '../../views/base/animation-layer.js';
import { Announcer, liveRegion } from '../../views/base/announcer.js';
import { button, closeButton, statusLine } from '../../views/base/controls.js';
import { renderErrorBox, type ShownError } from '../../views/base/error-box.js';
import { FocusRecovery } from '../../views/base/focus.js';
import { OwnGestures } from '../../views/base/own-gestures.js';
import { PageTranslation } from '../../views/base/page-translation.js';
import { probes } from '../../views/base/plane.js';
import { RepeatedPresses } from '../../views/base/presses.js';
import { playTune, type Tune } from '../../views/base/sounds.js';
import { baseStyles } from '../../views/styles.js';
import { type TileLook, tileLookOf, type TileNeeds } from '../../views/tile/look.js';
import { FallbackStyles, needsFallbackStyles } from './fallback-styles.js';
import './jsx.js';
import { languageOf, watchLanguage } from './language.js';
import { checkForcedDark, darkProbe, needsOfMedium, watchMedium } from './medium.js';
import { OptionFallbacks } from './option-fallbacks.js';
import { siteSettings, watchSettings } from './storage.js';

const LABELS: Labels[] = ['auto', 'on', 'off'];

/**
 * The base class of every element. It handles the language, the theme, the look of the tiles, the error box and the
 * announcements.
 *
 * @fires {CustomEvent<{ code: ErrorCode; message: string }>} hexacodo-error - The element shows an error, such as an
 *   attribute that is not valid. The `message` is always in English.
 * @cssprop [--hexacodo-surface=#fcfaf5] - The background of the element and of its panels. In dark mode, the default
 *   is `#1c1e23`.
 * @cssprop [--hexacodo-table=#ede6d6] - The background of the table. In dark mode, the default is `#2b2f37`.
 * @cssprop [--hexacodo-text=#2e2b27] - The colour of text, of icons and of the mark on the latest tile. In dark mode,
 *   the default is `#ece9e2`.
 * @cssprop [--hexacodo-accent=#5a47a3] - The colour of the cells on offer, the seat to play, the main buttons and the
 *   focus ring. In dark mode, the default is `#c0b2fa`.
 * @cssprop [--hexacodo-on-accent=#fff] - The colour of text on the accent colour. In dark mode, the default is
 *   `#1c1e23`.
 * @cssprop [--hexacodo-fault=#b3124f] - The colour of error boxes and refusals. In dark mode, the default is
 *   `#ff7aa8`.
 * @cssprop [--hexacodo-radius=16px] - The radius of the element's corners.
 * @cssprop [--hexacodo-font=ui-rounded, system-ui, sans-serif] - The font family.
 * @cssprop [--hexacodo-red=#c62f3b] - The red triangle of a tile, which has white pips.
 * @cssprop [--hexacodo-blue=#1f5fbf] - The blue triangle, which has white pips.
 * @cssprop [--hexacodo-green=#177a50] - The green triangle, which has white pips.
 * @cssprop [--hexacodo-grey=#a9b0b8] - The grey triangle, which has dark pips.
 * @cssprop [--hexacodo-yellow=#ffe14d] - The yellow triangle, which has dark pips.
 * @cssprop [--hexacodo-orange=#f79432] - The orange triangle, which has dark pips.
 * @csspart error - The box that shows an error.
 * @csspart label - The name of a tile's series, at the centre of the tile.
 */
export abstract class HexacodoElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;
  static override properties: PropertyDeclarations = {
    lang: { reflect: true, useDefault: true },
    labels: {},
  };

  /**
   * The language: `en`, `fr`, or [one that the page adds](docs/accessibility.md#languages). Without it, the element
   * follows the nearest `lang` around it, and otherwise uses English.
   */
  override lang: string = '';
  /**
   * Whether tiles show [the name of their series](docs/accessibility.md#labels). `auto` follows the person's setting,
   * which at first shows the names in puzzles, hints, reviews and print, and on small tiles.
   */
  labels: 'auto' | 'on' | 'off' = 'auto';

  /** @internal */
  readonly animations: AnimationLayer = new AnimationLayer(this);
  /** @internal */
  readonly announcer: Announcer = new Announcer(this);
  /** @internal What the error box shows. */
  shownError?: ShownError;
  /** @internal `labels`, once it is checked. */
  pageLabels: Labels = 'auto';
  /** @internal What the table on show asks of the tiles, for the next render. */
  tileNeeds: TileNeeds = {};
  /** @internal How the last render drew the tiles. */
  tileLook!: TileLook;

  readonly #translation = new PageTranslation();
  readonly #fallbacks = new OptionFallbacks(this);
  readonly #presses = new RepeatedPresses(new FocusRecovery(this));
  /** The language in use, and the `lang` that it was found for. It is looked for again when the page changes. */
  #language?: { found: string; own: string };
  /** What was last said, until the language changes. */
  #status?: { text: string; language: string };
  /** It is apart from `shownError`, which each element clears as its own properties change. */
  #labelsError?: ShownError;
  #stops: (() => void)[] = [];

  constructor() {
    super();
    this.addController(new OwnGestures(this));
  }

  override connectedCallback(): void {
    const refresh = (): void => {
      this.#language = undefined;
      this.requestUpdate();
    };
    const redraw = (): void => {
      this.requestUpdate();
      if (this.hasUpdated) this.performUpdate();
    };
    refresh();
    super.connectedCallback();
    this.#translation.watch(this.renderRoot);
    this.#stops = [watchLanguage(this, refresh), watchSettings(refresh), watchMedium(redraw)];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#translation.stop();
    this.#stops.splice(0).forEach((stop) => stop());
  }

  /** @internal The language in use, which always has messages. */
  get language(): string {
    if (!this.#language || this.#language.own !== this.lang)
      this.#language = { found: languageOf(this), own: this.lang };
    return this.#language.found;
  }

  /** @internal */
  get words(): Messages {
    return messagesOf(this.language);
  }

  /** @internal */
  emit(type: `hexacodo-${string}`, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Tells a screen reader, once. */
  announce(text: string): void {
    this.announcer.add(text);
  }

  /** @internal Shows a sentence in the status line and announces it. With none, clears the line. */
  say(text: string = ''): void {
    this.#status = { text, language: this.language };
    this.announce(text);
  }

  /** @internal Shows a `HexacodoError` in the error box and fires `hexacodo-error`. Anything else is a bug. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof HexacodoError)) throw error;
    const { code, message } = error;
    this.shownError = { code, message, options: optionsOf(error) };
    this.requestUpdate();
    this.emit('hexacodo-error', { code, message });
  };

  /** @internal */
  clearError(): void {
    this.shownError = undefined;
    this.requestUpdate();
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

  /** @internal Plays a short tune, if the person has asked for sounds. */
  chime(tune: Tune): void {
    if (siteSettings().value.sounds) playTune(tune);
  }

  /** @internal */
  celebrate(): void {
    this.chime('win');
    if (this.hasUpdated) this.animations.confetti();
  }

  /** @internal The status line: what was last said, or else the prompt. */
  statusLine(prompt: string = ''): TemplateResult {
    return statusLine((this.#status?.language === this.language && this.#status.text) || prompt);
  }

  /** What the element shows, below its error box. */
  protected abstract content(): unknown;

  /** Buttons for an error that no option caused. With none, the box has a button that closes it. */
  protected remedies(): unknown {
    return nothing;
  }

  /** Goes on without the value that the page gave to a property. */
  protected setBack(property: string): void {
    this.#fallbacks.setBack(property);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return needsFallbackStyles() ? new FallbackStyles(this).root : super.createRenderRoot();
  }

  /** What a render must wait for, if anything. An element that never calls the engine overrides it. */
  protected engineStart(): Promise<unknown> | undefined {
    return engineStart();
  }

  /** The engine, and a language that is loaded on demand, come before the render that needs them. */
  protected override async scheduleUpdate(): Promise<void> {
    const starting = this.engineStart();
    if (starting) await starting;
    const loading = loadLanguage(this.language);
    if (loading) await loading;
    // When a test ends, jsdom removes its elements and then its document.
    if (globalThis.document) super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('labels')) this.#readLabels();
    if (!this.shownError && !this.#labelsError) this.#fallbacks.remember();
    this.tileLook = tileLookOf(this.pageLabels, siteSettings().value, {
      ...this.tileNeeds,
      ...needsOfMedium(),
    });
    this.tileNeeds = {};
    this.#translation.render(this.renderRoot, () => super.update(changed));
  }

  protected override firstUpdated(): void {
    // It may call for another render, which must not start inside this one.
    queueMicrotask(() => this.isConnected && checkForcedDark(this.renderRoot));
  }

  protected override render(): TemplateResult {
    const { words, language } = this;
    const error = this.shownError ?? this.#labelsError;
    return html`<div
      class="frame"
      lang=${language}
      @pointerdown=${this.#presses}
      @keydown=${this.#presses}
      @click=${this.#presses}
    >
      ${error ? renderErrorBox(words, language, error, this.#wayOn(error)) : nothing}${this.content()}
      <div class="animations" aria-hidden="true" data-scripted>${probes}</div>
      ${liveRegion}${darkProbe}
    </div>`;
  }

  #wayOn({ code, options }: ShownError): unknown {
    const { words } = this;
    const property = this.#fallbacks.propertyAmong(options);
    if (property)
      return button({
        label: words.common.continueAnyway,
        primary: true,
        onClick: () => this.setBack(property),
      });
    const remedies = this.remedies();
    // Without WebAssembly, there is nothing behind the box.
    return remedies === nothing && code !== 'no-wasm'
      ? closeButton(words, () => this.clearError())
      : remedies;
  }

  #readLabels(): void {
    this.pageLabels = 'auto';
    this.#labelsError = undefined;
    try {
      // Frameworks write `true` and `false`.
      const index = SWITCH.indexOf(String(this.labels));
      this.pageLabels = index < 0 ? oneOf('labels', this.labels, LABELS) : index < 2 ? 'on' : 'off';
    } catch (error) {
      const { code, message } = error as HexacodoError;
      this.#labelsError = { code, message, options: ['labels'] };
      this.emit('hexacodo-error', { code, message });
    }
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hexacodo-error': CustomEvent<Pick<ShownError, 'code' | 'message'>>;
  }
}
