import { html, nothing, type TemplateResult } from 'lit';
import type { HexacodoElement } from './element.js';
import { CLOSE } from './icons.js';
import { names } from './markup.js';
import { isOn, SETTINGS, toggle } from './settings.js';
import { isSecondTap } from './taps.js';
import { commonWords } from './words.js';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export interface ButtonOptions {
  icon?: string;
  /** The accessible name, and the tooltip. */
  label: string;
  onClick: (event: MouseEvent) => void;
  /** Shows the label beside the icon. */
  text?: boolean;
  /** The one thing to do next. It takes the focus when the focused control goes away. */
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  busy?: boolean;
  part?: string;
}

/** A disabled button stays focusable, so that the focus is never lost. */
export function button(options: ButtonOptions): TemplateResult {
  const { label, primary, disabled, busy } = options;
  const text = options.text || !options.icon;
  return html`<button
    type="button"
    class=${names({ button: true, primary, text, busy })}
    part=${options.part ?? nothing}
    title=${text ? nothing : label}
    aria-label=${text ? nothing : label}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?data-autofocus=${primary}
    @click=${(event: MouseEvent) => disabled || options.onClick(event)}
  >
    ${options.icon ? icon(options.icon) : nothing}${text ? label : nothing}
  </button>`;
}

export function closeButton(host: HexacodoElement, onClick: ButtonOptions['onClick']): TemplateResult {
  return button({ icon: CLOSE, label: host.words(commonWords).close, onClick });
}

/** A panel over the whole element. Make what it covers `inert`: the focus then moves in, and back afterwards. */
export function sheet(
  host: HexacodoElement,
  title: string,
  onClose: () => void,
  body: unknown,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // A dialog of the page around the element would close too.
    event.preventDefault();
    onClose();
  };
  return html`<div
    class="veil"
    @click=${(event: MouseEvent) => event.target === event.currentTarget && !isSecondTap(event) && onClose()}
    @keydown=${onKey}
  >
    <div class="sheet" role="dialog" aria-label=${title}>
      <div class="row">
        <b class="title grow">${title}</b>
        ${closeButton(host, onClose)}
      </div>
      ${body}
    </div>
  </div>`;
}

/** The switches for shapes, digits and sounds, to put in a `sheet`. */
export function settingsFields(host: HexacodoElement): TemplateResult[] {
  return SETTINGS.map(
    (setting) =>
      html`<label class="field">
        ${host.words(commonWords)[setting]}
        <input type="checkbox" name=${setting} .checked=${isOn(setting)} @change=${() => toggle(setting)} />
      </label>`,
  );
}

/** A labelled list of `[value, text]` choices. */
export function selectField<Value>(
  label: string,
  value: Value,
  choices: (readonly [Value, string])[],
  onChange: (value: Value) => void,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select
      @change=${(event: Event) => onChange(choices[(event.target as HTMLSelectElement).selectedIndex]![0])}
    >
      ${choices.map(([choice, text]) => html`<option .selected=${choice === value}>${text}</option>`)}
    </select>
  </label>`;
}

/** Whether the text reached the clipboard, which frames and plain `http:` pages may not use. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The second click of a double tap must not act on whatever the first one brought up. */
export function once(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (!isSecondTap(event)) action();
  };
}
