import { html, type TemplateResult } from 'lit';
import { icon } from './icons.js';
import type { Language } from './language.js';

const WORDS = {
  en: {
    copy: 'Copy',
    copied: 'Copied.',
    byHand: 'The text is selected: copy it with the keyboard or the menu.',
  },
  fr: {
    copy: 'Copier',
    copied: 'Copié.',
    byHand: 'Le texte est sélectionné\u00a0: copiez-le au clavier ou par le menu.',
  },
};

export interface Copyable {
  name: string;
  label: string;
  value: string;
  rows: number;
}

/** What became of the last press on a copy button. */
let last: { value: string; outcome: 'copied' | 'byHand' } | undefined;

/** A text to read, and the button that copies it. */
export function copyable(
  language: Language,
  { name, label, value, rows }: Copyable,
  redraw: () => void,
): TemplateResult {
  const words = WORDS[language];
  const copy = async (): Promise<void> => {
    document.querySelector<HTMLTextAreaElement>(`[name="${name}"]`)!.select();
    try {
      await navigator.clipboard.writeText(value);
      last = { value, outcome: 'copied' };
    } catch {
      last = { value, outcome: 'byHand' };
    }
    redraw();
  };
  return html`<div class="copyable">
    <label class="field">
      ${label}
      <textarea name=${name} readonly rows=${rows} .value=${value}></textarea>
    </label>
    <button type="button" class="button" aria-label="${words.copy} (${label})" @click=${copy}>
      ${icon('copy')}${words.copy}
    </button>
    <span class="note" role="status">${last?.value === value ? words[last.outcome] : ''}</span>
  </div>`;
}
