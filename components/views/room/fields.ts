import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { RoomMessages } from '../../locales/room.js';

/** A server refuses any longer. */
const LONGEST_NAME = 60;

export interface TextField {
  value: string;
  onInput: (text: string) => void;
  onEnter?: () => void;
}

export function onEnter(action?: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    // The key must not go on to press whatever takes the focus next.
    event.preventDefault();
    action?.();
  };
}

export function ownNameField({ room: words }: RoomMessages, field: TextField): TemplateResult {
  return html`<input
    id="own-name"
    type="text"
    class="name grow"
    part="name-input"
    dir="auto"
    autocomplete="nickname"
    enterkeyhint=${field.onEnter ? 'go' : nothing}
    maxlength=${LONGEST_NAME}
    aria-label=${words.yourName}
    placeholder=${words.yourName}
    data-autofocus
    .value=${live(field.value)}
    @input=${({ target }: Event) => field.onInput((target as HTMLInputElement).value)}
    @keydown=${onEnter(field.onEnter)}
  />`;
}
