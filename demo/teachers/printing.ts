// What the pages that are made to be printed share.
import { html, type TemplateResult } from 'lit';
import { icon } from '../shell/icons.js';
import type { Language } from '../shell/language.js';

const WORDS = {
  en: { print: 'Print', grey: 'Black and white', notice: 'HEXACODO · unofficial' },
  fr: { print: 'Imprimer', grey: 'Noir et blanc', notice: 'HEXACODO · non officiel' },
};

export function checkbox(
  label: string,
  name: string,
  checked: boolean,
  onChange: () => void,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" name=${name} .checked=${checked} @change=${onChange} />${label}
  </label>`;
}

/** The choice of ink, and the button that prints. */
export function printControls(language: Language, isReady: boolean = true): TemplateResult {
  const words = WORDS[language];
  const { classList } = document.body;
  return html`<button type="button" class="button primary" ?disabled=${!isReady} @click=${() => print()}>
      ${icon('print')}${words.print}
    </button>
    ${checkbox(words.grey, 'grey', classList.contains('grey'), () => classList.toggle('grey'))}`;
}

/** One page of paper, which fits both A4 and Letter. */
export function page(language: Language, heading: TemplateResult, body: unknown): TemplateResult {
  return html`<section class="page">
    <header>${heading}</header>
    ${body}
    <footer>${WORDS[language].notice}</footer>
  </section>`;
}

export function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
