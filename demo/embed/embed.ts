// The Embed page: choose a widget, set its options, and copy its code.
import { html, nothing, type TemplateResult } from 'lit';
import { notice } from '../shell/controls.js';
import type { Language } from '../shell/language.js';
import { showPage } from '../shell/page.js';
import { renderOptions, renderWidgets } from './form.js';
import { InputProblem } from './inputs.js';
import { renderPreview } from './preview.js';
import { renderSnippets } from './snippets.js';
import { EmbedState } from './state.js';
import { type Attributes, attributesOf } from './widgets.js';
import { embedWords, type Words } from './words.js';

const state = new EmbedState(() => redraw());

function outcome(): { attributes?: Attributes; problem?: InputProblem } {
  try {
    return { attributes: attributesOf(state.chosen) };
  } catch (error) {
    if (error instanceof InputProblem) return { problem: error };
    throw error;
  }
}

function addressNotice({ address }: Words): unknown {
  const { problem } = state;
  if (!problem) return nothing;
  const text = problem.type === 'ignored' ? address.ignored(problem.pairs.join(', ')) : address[problem.type];
  return notice(text);
}

function content(words: Words, language: Language): TemplateResult {
  const { chosen } = state;
  const { attributes, problem } = outcome();
  const form = { words, language, state, problem };
  const missing = problem && ((!problem.detail && words.missing[problem.input]) || words.mendFirst);
  return html`<div class="intro">
      <h1>${words.heading}</h1>
      <p>${words.lead}</p>
    </div>
    ${addressNotice(words)} ${renderWidgets(form)}
    <h2 class="numbered">${words.steps[1]}</h2>
    <div class="workbench">
      <section class="options panel" aria-label=${words.options}>
        <p class="note">${words.widgets[chosen.show as keyof Words['widgets']][1]}</p>
        ${renderOptions(form)}
      </section>
      <section class="preview" aria-label=${words.preview}>
        ${attributes ? renderPreview(chosen, attributes) : html`<p class="waiting note">${missing}</p>`}
      </section>
    </div>
    <h2 class="numbered">${words.steps[2]}</h2>
    ${attributes ? renderSnippets(form, attributes, redraw) : html`<p class="panel note">${words.noCode}</p>`}
    <p class="note remark">${words.bookmark}</p>`;
}

const redraw: () => void = showPage({ section: 'embed', words: embedWords, content });
