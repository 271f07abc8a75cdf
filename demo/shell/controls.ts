// Small controls that several pages use.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface IconButton {
  name: string;
  label: string;
  picture: TemplateResult;
  onPress: () => void;
  isOff?: boolean;
  /** Each quick press counts. */
  repeats?: boolean;
}

/** The button is never `disabled`, which would drop the focus. */
export function iconButton({ name, label, picture, onPress, isOff, repeats }: IconButton): TemplateResult {
  return html`<button
    type="button"
    class="button round"
    name=${name}
    aria-label=${label}
    title=${label}
    aria-disabled=${isOff ? 'true' : nothing}
    ?data-repeats=${repeats}
    @click=${() => isOff || onPress()}
  >
    ${picture}
  </button>`;
}

export function notice(text: string | false | undefined): unknown {
  return text ? html`<p class="notice" role="alert">${text}</p>` : nothing;
}

export function checkbox(
  label: string,
  name: string,
  checked: boolean,
  onChange: () => void,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" name=${name} .checked=${live(checked)} @change=${onChange} />${label}
  </label>`;
}

/** The value of the field in which an event happened. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
