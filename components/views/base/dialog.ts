import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../../locales/en.js';
import type { Preferences } from '../../models/types.js';
import { closeButton } from './controls.js';
import { onEscape } from './keys.js';

/** A panel over the whole element. Make what it covers `inert`: the focus then moves in, and back afterwards. */
export function renderDialog(
  words: Messages,
  title: string,
  body: unknown,
  onClose: () => void,
): TemplateResult {
  return html`<div
    class="backdrop"
    @click=${(event: MouseEvent) => event.target === event.currentTarget && onClose()}
    @keydown=${onEscape(onClose)}
  >
    <div class="sheet" role="dialog" aria-label=${title}>
      <div class="row">
        <b class="title grow">${title}</b>
        ${closeButton(words, onClose)}
      </div>
      ${body}
    </div>
  </div>`;
}

/** The switches for shapes, digits and sounds. */
export function settingsFields(
  words: Messages,
  preferences: Preferences,
  onChange: (setting: keyof Preferences, on: boolean) => void,
): TemplateResult[] {
  return (Object.keys(preferences) as (keyof Preferences)[]).map(
    (setting) =>
      html`<label class="field">
        ${words.common[setting]}
        <input
          type="checkbox"
          name=${setting}
          .checked=${live(preferences[setting])}
          @change=${({ target }: Event) => onChange(setting, (target as HTMLInputElement).checked)}
        />
      </label>`,
  );
}

export function linkField(label: string, link: string, note: string): TemplateResult {
  const select = ({ target }: Event): void => (target as HTMLInputElement).select();
  return html`<input
      type="text"
      readonly
      data-autofocus
      aria-label=${label}
      .value=${link}
      @focus=${select}
    />
    <p>${note}</p>`;
}
