import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Undoable } from '../../models/types.js';
import { CLOSE, REDO, SETTINGS, UNDO } from './icons.js';
import { classes } from './markup.js';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export interface ButtonOptions {
  icon?: string;
  /** The accessible name, and the tooltip. */
  label: string;
  onClick: () => void;
  /** Shows the label beside the icon. */
  text?: boolean;
  /** The one thing to do next. */
  primary?: boolean;
  /** It takes the focus when the focused control goes away. A primary button does by default. */
  autofocus?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  busy?: boolean;
  /** Each of several quick presses counts. See `RepeatedPresses`. */
  repeats?: boolean;
  part?: string;
}

/** A disabled button stays focusable, so that the focus is never lost. */
export function button(options: ButtonOptions): TemplateResult {
  const { label, primary, autofocus = primary, disabled, busy } = options;
  const text = options.text || !options.icon;
  return html`<button
    type="button"
    class=${classes({ button: true, primary, text, busy })}
    part=${options.part ?? nothing}
    title=${text ? nothing : label}
    aria-label=${text ? nothing : label}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?data-autofocus=${autofocus}
    ?data-repeats=${options.repeats}
    @click=${() => disabled || options.onClick()}
  >
    ${options.icon ? icon(options.icon) : nothing}${text ? label : nothing}
  </button>`;
}

export function closeButton(words: Messages, onClick: () => void): TemplateResult {
  return button({ icon: CLOSE, label: words.common.close, onClick });
}

/** For the corner of the table. */
export function settingsButton(words: Messages, onClick: () => void): TemplateResult {
  return html`<div class="corner">
    ${button({ icon: SETTINGS, label: words.common.settings, part: 'settings-button', onClick })}
  </div>`;
}

/** Undo, and beside it Redo while there is something to redo. */
export function undoButtons(
  words: Messages,
  history: Undoable,
  label: string = words.common.undo,
): TemplateResult {
  const redo = { icon: REDO, label: words.common.redo, part: 'redo-button', onClick: () => history.redo() };
  return html`${button({ icon: UNDO, label, part: 'undo-button', disabled: !history.canUndo, onClick: () => history.undo() })}
  ${history.canRedo ? button(redo) : nothing}`;
}

export function statusLine(text: string): TemplateResult {
  return html`<div class="status"><p part="status">${text}</p></div>`;
}
