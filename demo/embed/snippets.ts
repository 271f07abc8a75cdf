// The two forms of the code, each with its instructions and its copy button.
import { html, nothing, type TemplateResult } from 'lit';
import { checkbox } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import { frameCode, policyOf, scriptCode, scriptOf } from './code.js';
import type { Form } from './form.js';
import { type Attributes, attributesOf } from './widgets.js';
import { embedWords } from './words.js';

type Kind = 'script' | 'frame';

/** Many servers refuse an address of 8 kB. */
const LONGEST_FRAME_CODE = 8000;
const isOnOwnComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** What became of the last press on a copy button. */
let copying: { code: string; succeeded: boolean } | undefined;

function codeOf(kind: Kind, { state: { chosen }, language }: Form, attributes: Attributes): string {
  if (kind === 'script') return scriptCode(chosen, attributes, location.href);
  const { widgets } = embedWords[(chosen.lang as typeof language) || language];
  const title = `HEXACODO - ${widgets[chosen.show as keyof typeof widgets][0]}`;
  return frameCode(chosen, attributes, { site: location.href, language, title });
}

function snippet(
  kind: Kind,
  form: Form,
  code: string,
  redraw: () => void,
  extra: unknown = nothing,
): TemplateResult {
  const { words, state } = form;
  const copy = async (): Promise<void> => {
    state.prepareCopy();
    const fresh = codeOf(kind, form, attributesOf(state.chosen));
    try {
      await navigator.clipboard.writeText(fresh);
      copying = { code: fresh, succeeded: true };
    } catch {
      // A plain `http:` page has no clipboard.
      getSelection()?.selectAllChildren(document.getElementById(`${kind}-code`)!);
      copying = { code: fresh, succeeded: false };
    }
    redraw();
  };
  const outcome = copying?.code !== code ? '' : copying.succeeded ? words.copied : words.selected;
  return html`<pre tabindex="0"><code id="${kind}-code" translate="no">${code}</code></pre>
    <div class="row">
      <button type="button" class="button primary" @click=${copy}>${icon('copy')}${words.copy}</button>
      ${extra} <span role="status">${outcome}</span>
    </div>`;
}

function notes(...texts: (string | false)[]): unknown {
  return texts.map((text) => (text ? html`<p class="note remark">${text}</p>` : nothing));
}

export function renderSnippets(form: Form, attributes: Attributes, redraw: () => void): TemplateResult {
  const { words, state } = form;
  const { chosen } = state;
  const [file, isOwn] = [scriptOf(chosen), chosen.script === 'own'];
  const frame = codeOf('frame', form, attributes);
  const download = html`<a class="button" href=${file} download>${icon('download')}${words.download}</a>`;
  return html`<div class="snippets">
    <section class="panel">
      <h3>${words.script}</h3>
      <p class="note">${isOwn ? words.ownScript(file) : words.siteScript}</p>
      ${snippet('script', form, codeOf('script', form, attributes), redraw, isOwn ? download : nothing)}
      ${checkbox(words.fromSite, 'script', !isOwn, () => state.choose('script', isOwn ? 'site' : 'own'))}
      ${notes(!isOwn && isOnOwnComputer && words.ownComputer)}
      <details class="note remark">
        <summary>${words.policy}</summary>
        ${words.policyText} <code translate="no">${policyOf(chosen, attributes, location.href)}</code>
      </details>
    </section>
    <section class="panel">
      <h3>${words.frame}</h3>
      <p class="note">${words.frameText}</p>
      ${snippet('frame', form, frame, redraw)}
      ${notes(
        isOnOwnComputer && words.ownComputer,
        !chosen.lang && words.frameLanguage,
        !!attributes['storage-key'] && words.frameSaves,
        !!attributes['invite-url'] && words.frameInvitations,
        frame.length > LONGEST_FRAME_CODE && words.frameTooLong,
      )}
    </section>
  </div>`;
}
