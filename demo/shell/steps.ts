import { html, type TemplateResult } from 'lit';

/** Numbered instructions, each a title and a sentence or two. */
export function steps(list: string[][]): TemplateResult {
  return html`<ol class="cards how-to">
    ${list.map(
      ([title, text]) =>
        html`<li class="panel">
          <b>${title}</b>
          <div class="note">${text}</div>
        </li>`,
    )}
  </ol>`;
}
