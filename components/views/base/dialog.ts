import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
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
