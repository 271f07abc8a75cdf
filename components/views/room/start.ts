import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { spacedCode } from '../../../src/online/code.js';
import type { RoomMessages } from '../../locales/room.js';
import type { SavedRoom } from '../../models/room/types.js';
import { button, icon } from '../base/controls.js';
import { CLOSE, EYE, PLAY, PLUS } from '../base/icons.js';
import { smallTile } from '../board/match-kinds.js';
import { onEnter, type TextField } from './fields.js';

export interface StartView {
  code: Required<TextField>;
  rooms: SavedRoom[];
  notice: unknown;
  onMake: () => void;
  onOpen: (room: SavedRoom) => void;
  onForget: (room: SavedRoom) => void;
}

/** A television between two phones. */
function picture(): TemplateResult {
  return html`<svg class="devices" viewBox="0 0 200 76" aria-hidden="true">
    ${svg`<rect class="paper" x="50" y="2" width="100" height="64" rx="6" /><path d="M84 73h32" />
      <rect class="paper" x="4" y="22" width="34" height="52" rx="6" />
      <rect class="paper" x="162" y="22" width="34" height="52" rx="6" /><path d="M17 68h8M175 68h8" />`}
    ${smallTile(21, 45)}${smallTile(179, 45)}${smallTile(89, 44)}${smallTile(111, 44)}${smallTile(100, 25)}
  </svg>`;
}

function savedRoom({ room: words }: RoomMessages, room: SavedRoom, view: StartView): TemplateResult {
  const code = spacedCode(room.code);
  return html`<li class="row">
    <button type="button" class="saved-room row grow" part="saved-room" @click=${() => view.onOpen(room)}>
      ${icon(room.token ? PLAY : EYE)} <b translate="no">${code}</b>
      <span class="name grow"
        >${room.names.map((name, at) => html`${at ? ', ' : ''}<bdi translate="no">${name}</bdi>`)}</span
      >
    </button>
    ${button({ icon: CLOSE, label: words.forget(code), onClick: () => view.onForget(room) })}
  </li>`;
}

export function renderStart(words: RoomMessages, view: StartView): TemplateResult {
  const { code, rooms } = view;
  const own = words.room;
  return html`<div class="card">
    ${picture()}
    <b class="heading">${own.title}</b>
    <p class="note">${own.about}</p>
    ${button({ icon: PLUS, label: own.make, part: 'make-button', text: true, primary: true, autofocus: !view.notice, onClick: view.onMake })}
    <label class="section" for="code">${own.haveCode}</label>
    <div class="row">
      <input
        id="code"
        type="text"
        class="code-input grow"
        part="code-input"
        inputmode="numeric"
        enterkeyhint="go"
        autocomplete="off"
        placeholder="0000 0000"
        ?data-autofocus=${!!view.notice}
        .value=${live(code.value)}
        @input=${({ target }: Event) => code.onInput((target as HTMLInputElement).value)}
        @keydown=${onEnter(code.onEnter)}
      />
      ${button({ label: own.join, part: 'join-button', onClick: code.onEnter })}
    </div>
    ${view.notice}
    ${
      rooms.length
        ? html`<b class="section">${own.yourRooms}</b>
            <ul>
              ${rooms.map((room) => savedRoom(words, room, view))}
            </ul>`
        : nothing
    }
  </div>`;
}
