// What the pages that are made to be printed share.
import { html, type TemplateResult } from 'lit';
import { checkbox } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';

const WORDS = {
  en: { print: 'Print', grey: 'Black and white', notice: 'HEXACODO · unofficial' },
  fr: { print: 'Imprimer', grey: 'Noir et blanc', notice: 'HEXACODO · non officiel' },
};

export function printButton(language: Language, isReady: boolean = true): TemplateResult {
  return html`<button type="button" class="button primary" ?disabled=${!isReady} @click=${() => print()}>
    ${icon('print')}${WORDS[language].print}
  </button>`;
}

/** The styles follow the class `grey` of a box round the pages. */
export function inkChoice(language: Language, isGrey: boolean, onChange: () => void): TemplateResult {
  return checkbox(WORDS[language].grey, 'grey', isGrey, onChange);
}

/** One page of paper, which fits both A4 and Letter. */
export function page(
  language: Language,
  heading: TemplateResult,
  body: unknown,
  folio?: string,
): TemplateResult {
  return html`<section class="page">
    <header>${heading}</header>
    ${body}
    <footer>${WORDS[language].notice}${folio && ` · ${folio}`}</footer>
  </section>`;
}
