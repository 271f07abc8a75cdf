import { html, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.js';

export interface Card {
  href: string;
  icon: IconName;
  title: string;
  text: string;
}

/** A row of large links to other pages. */
export function cards(list: Card[]): TemplateResult {
  return html`<div class="cards">
    ${list.map(
      (card) =>
        html`<a class="card" href=${card.href}>
          ${icon(card.icon)}<b>${card.title}</b> <span>${card.text}</span>
        </a>`,
    )}
  </div>`;
}
