import type { Series } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';
import { countTiles, nameOf, picture, pipsOnRed } from '../shell/series.js';
import { boxWords, type Words } from './box.words.js';
import { type Correction, type Draft, isHalfCopied, MAX_PENALTY, MAX_TILES, seriesOf } from './draft.js';
import { FaceEditor } from './face-editor.js';

/** Every series of the draft. A press on one opens it, to be corrected by itself. */
export class Preview {
  readonly #redraw: () => void;
  readonly #correct: (name: string, changes: Correction) => void;
  readonly #editor: FaceEditor;
  #open?: string;

  constructor(redraw: () => void, correct: (name: string, changes: Correction) => void) {
    this.#redraw = redraw;
    this.#correct = correct;
    this.#editor = new FaceEditor('series', redraw);
  }

  render(language: Language, draft: Draft): TemplateResult {
    const words = boxWords[language];
    const all = seriesOf(draft);
    // The series have no sure names until the tile is whole.
    const isWaiting = isHalfCopied(draft);
    const open = isWaiting ? undefined : all.find(({ series }) => series === this.#open);
    const button = (series: Series): TemplateResult =>
      html`<button
        type="button"
        class="series"
        data-series=${series.series}
        aria-expanded=${series === open}
        ?disabled=${isWaiting}
        @click=${() => this.#show(series.series)}
      >
        ${picture(series)}
        <b>${nameOf(language, series)}</b>
        <span class="note">×&nbsp;${series.copies}</span>
        ${draft.corrections[series.series]?.face ? html`<small>${words.corrected}</small>` : nothing}
      </button>`;
    return html`<div class="gallery">${all.map(button)}</div>
      <p class="note total">${words.total(countTiles(all))}</p>
      ${open ? this.#correction(language, open, !!draft.corrections[open.series]?.face) : nothing}`;
  }

  #show(name: string): void {
    this.#open = name;
    this.#redraw();
    const panel = document.querySelector<HTMLElement>('.correction')!;
    panel.focus({ preventScroll: true });
    panel.scrollIntoView({ block: 'nearest' });
  }

  #close(): void {
    const button = document.querySelector<HTMLElement>(`[data-series="${this.#open}"]`)!;
    this.#open = undefined;
    this.#redraw();
    button.focus();
  }

  #correction(language: Language, series: Series, isCorrected: boolean): TemplateResult {
    const words = boxWords[language];
    const correct = (changes: Correction): void => this.#correct(series.series, changes);
    const onRed = pipsOnRed(series);
    const isMisnamed = isCorrected && onRed !== undefined && String(onRed) !== series.series;
    return html`<div class="correction" role="group" aria-labelledby="open-series" tabindex="-1">
      <h3 id="open-series">${nameOf(language, series)}</h3>
      ${this.#editor.render(words, series, (face) => correct({ face }))}
      <p class="note" role="status">${isMisnamed ? words.misnamed(series.series, onRed) : ''}</p>
      <div class="row numbers">
        ${counter(words, words.copies, series.copies, MAX_TILES, (copies) => correct({ copies }))}
        ${counter(words, words.penalty, series.penalty, MAX_PENALTY, (penalty) => correct({ penalty }))}
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-disabled=${!isCorrected}
          @click=${() => correct({ face: undefined })}
        >
          ${words.uncorrect}
        </button>
        <button type="button" class="button" @click=${() => this.#close()}>${words.done}</button>
      </div>
    </div>`;
  }
}

function counter(
  words: Words,
  label: string,
  value: number,
  most: number,
  set: (value: number) => void,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.validity.valid) set(field.valueAsNumber);
  };
  const onChange = ({ target }: Event): void => void (target as HTMLInputElement).reportValidity();
  const step = (name: 'less' | 'more', next: number): TemplateResult => {
    const isPossible = next >= 0 && next <= most;
    return html`<button
      type="button"
      class="button"
      aria-label="${words[name]} (${label})"
      aria-disabled=${!isPossible}
      @click=${() => isPossible && set(next)}
    >
      ${icon(name)}
    </button>`;
  };
  return html`<div class="counter">
    ${step('less', value - 1)}
    <label class="field">
      ${label}
      <input
        type="number"
        inputmode="numeric"
        required
        min="0"
        max=${most}
        .value=${live(String(value))}
        @input=${onInput}
        @change=${onChange}
      />
    </label>
    ${step('more', value + 1)}
  </div>`;
}
