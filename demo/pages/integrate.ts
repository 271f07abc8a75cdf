import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { otherBox } from '../shell/box.js';
import { icon } from '../shell/icons.js';
import { showPage } from '../shell/page.js';
import {
  attributesOf,
  frameCode,
  newStorageKey,
  optionsOf,
  scriptCode,
  THEMES,
  valueOf,
  WIDGETS,
  withStorageKey,
} from './integrate.options.js';
import type { Attributes, Option, Widget } from './integrate.options.js';
import { integrateWords } from './integrate.words.js';

type Words = typeof integrateWords.en;

const POLICY = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

/** The value of each field that the visitor has changed, by its name. */
const chosen: Record<string, string> = {};
/** What became of the last press on a copy button. */
let copying: { code: string; succeeded: boolean } | undefined;
/** It changes with the options, and again whenever code that was copied is copied once more. */
let storageKey = newStorageKey();

const WIDGET_OPTION = { attribute: 'widget', choices: Object.keys(WIDGETS) };
const BOX_OPTION = { attribute: 'box', choices: ['mine', 'default'] };
const THEME_OPTION = { attribute: 'theme', choices: Object.keys(THEMES) };

function field(option: Option, [label, ...texts]: string[]): TemplateResult {
  const { attribute, choices } = option;
  const value = valueOf(option, chosen);
  const choose = (event: Event): void => {
    chosen[attribute] = (event.target as HTMLInputElement).value;
    storageKey = newStorageKey();
    copying = undefined;
    redraw();
  };
  const control = choices
    ? html`<select name=${attribute} @change=${choose}>
        ${choices.map((choice, index) => html`<option value=${choice} .selected=${choice === value}>${texts[index] ?? choice}</option>`)}
      </select>`
    : html`<input
        name=${attribute}
        placeholder=${texts[0] ?? ''}
        autocomplete="off"
        spellcheck="false"
        .value=${value}
        @input=${choose}
      />`;
  return html`<label class="field">${label}${control}</label>`;
}

/** The element as the code makes it, but with no save, so that each change of the options shows. */
function preview({ element }: Widget, attributes: Attributes, theme: string): HTMLElement {
  const live = document.createElement(`hexacodo-${element}`);
  for (const [name, value] of attributes) if (name !== 'storage-key') live.setAttribute(name, value);
  for (const [name, value] of Object.entries(THEMES[theme]!))
    live.style.setProperty(`--hexacodo-${name}`, value);
  return live;
}

function snippet(words: Words, name: string, write: () => string, extra?: TemplateResult): TemplateResult {
  const copy = async (): Promise<void> => {
    if (copying) storageKey = newStorageKey();
    const code = write();
    redraw();
    try {
      await navigator.clipboard.writeText(code);
      copying = { code, succeeded: true };
    } catch {
      // A plain `http:` page has no clipboard.
      getSelection()?.selectAllChildren(document.getElementById(name)!);
      copying = { code, succeeded: false };
    }
    redraw();
  };
  const code = write();
  const outcome = copying?.code !== code ? '' : copying.succeeded ? words.copied : words.selected;
  return html`<pre><code id=${name} translate="no">${code}</code></pre>
    <div class="row">
      <button type="button" class="button primary" @click=${copy}>${icon('copy')}${words.copy}</button>
      ${extra} <span role="status">${outcome}</span>
    </div>`;
}

function content(words: Words): TemplateResult {
  const widget: Widget = WIDGETS[valueOf(WIDGET_OPTION, chosen) as keyof typeof WIDGETS];
  const theme = valueOf(THEME_OPTION, chosen);
  const tiles = valueOf(BOX_OPTION, chosen) === 'mine' && otherBox();
  const attributes = attributesOf(widget, chosen);
  if (tiles) attributes.push(['tiles', tiles]);
  const written = (): Attributes => withStorageKey(attributes, storageKey);
  const download = html`<a class="button" href="hexacodo.js" download
    >${icon('download')}${words.download}</a
  >`;
  return html`<div class="intro">
      <h1>${words.heading}</h1>
      <p>${words.lead}</p>
    </div>
    <div class="workbench">
      <section class="options panel fields" aria-label=${words.options}>
        ${field(WIDGET_OPTION, words.widgets)} ${field(THEME_OPTION, words.themes)}
        ${optionsOf(widget, chosen).map((option) => keyed(option, field(option, words.labels[option.attribute]!)))}
        ${otherBox() ? field(BOX_OPTION, words.labels.box!) : nothing}
      </section>
      <section class="preview" aria-label=${words.preview}>
        ${guard([scriptCode(widget, attributes, theme)], () => preview(widget, attributes, theme))}
      </section>
      <section class="panel">
        <h2>${words.script}</h2>
        <p class="note">${words.scriptText}</p>
        ${snippet(words, 'script-code', () => scriptCode(widget, written(), theme), download)}
        <p class="note policy">${words.policy} <code translate="no">${POLICY}</code></p>
      </section>
      <section class="panel">
        <h2>${words.frame}</h2>
        <p class="note">${words.frameText}</p>
        ${snippet(words, 'frame-code', () => frameCode(widget, written()))}
      </section>
    </div>`;
}

const redraw = showPage({ section: 'embed', words: integrateWords, content });
