import { html, type TemplateResult } from 'lit';
import { button, copyText, settingsFields, sheet } from './controls.js';
import type { HexacodoElement } from './element.js';
import { SETTINGS } from './icons.js';
import { commonWords } from './words.js';

/** The one sheet that may be open over an element. Its words are functions, so that it follows the language. */
export class Panel {
  /** There is none while no sheet is open. */
  render?: () => TemplateResult;
  readonly #host: HexacodoElement;

  constructor(host: HexacodoElement) {
    this.#host = host;
  }

  open(title: () => string, body: () => unknown): void {
    this.render = () => sheet(this.#host, title(), () => this.close(), body());
    this.#host.requestUpdate();
  }

  close(): void {
    this.render = undefined;
    this.#host.requestUpdate();
  }

  settingsButton(): TemplateResult {
    const title = (): string => this.#host.words(commonWords).settings;
    const onClick = (): void => this.open(title, () => settingsFields(this.#host));
    return button({ icon: SETTINGS, label: title(), part: 'settings-button', onClick });
  }

  /** Shows a link, and copies it where the page may. */
  async share(title: () => string, link: string): Promise<void> {
    const host = this.#host;
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    let note = '';
    this.open(
      title,
      () =>
        html`<input
            type="text"
            readonly
            data-autofocus
            aria-label=${title()}
            .value=${link}
            @focus=${select}
          />
          <p>${note}</p>`,
    );
    if (await copyText(link)) host.announce((note = host.words(commonWords).copied));
  }
}
