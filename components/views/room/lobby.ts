// The screens between the start and the match.
import { html, nothing, type TemplateResult } from 'lit';
import { spacedCode } from '../../../src/online/code.js';
import type { RoomMessages } from '../../locales/room.js';
import { button } from '../base/controls.js';
import { EYE, PLAY, PREVIOUS } from '../base/icons.js';
import { ownNameField, type TextField } from './fields.js';

export function renderOpening(
  { room: words }: RoomMessages,
  code: string,
  notice: unknown,
  onBack: () => void,
): TemplateResult {
  return html`<div class="card">
    <b class="heading" translate="no">${words.named(spacedCode(code))}</b>
    ${notice ?? html`<p class="note">${words.connecting}</p>`}
    ${button({ icon: PREVIOUS, label: words.back, part: 'home-button', text: true, onClick: onBack })}
  </div>`;
}

interface Lobby {
  freeSeats: number;
  summary: unknown;
  members: unknown;
}

export interface InvitedView extends Lobby {
  name: Required<TextField>;
  isBusy: boolean;
  onWatch: () => void;
}

export function renderInvited(words: RoomMessages, view: InvitedView): TemplateResult {
  const { freeSeats, name } = view;
  const own = words.room;
  const sit = { icon: PLAY, label: own.sit, part: 'sit-button', busy: view.isBusy, onClick: name.onEnter };
  return html`<div class="card">
    <b class="heading">${freeSeats ? own.invited : own.full}</b>
    ${view.summary} ${view.members}
    ${
      freeSeats
        ? html`<label class="section" for="own-name">${own.askName}</label>
            <div class="row">${ownNameField(words, name)}</div>
            ${button({ ...sit, text: true, primary: true })}`
        : nothing
    }
    ${button({ icon: EYE, label: own.watch, part: 'watch-button', text: true, primary: !freeSeats, onClick: view.onWatch })}
    ${freeSeats ? nothing : html`<p class="note">${own.ownSeatElsewhere}</p>`}
  </div>`;
}

export interface WaitingView extends Lobby {
  invitation: unknown;
  actions: unknown;
}

export function renderWaiting({ room: words }: RoomMessages, view: WaitingView): TemplateResult {
  return html`<div class="lobby">
    <div class="card invitation"><b class="heading">${words.invite}</b> ${view.invitation}</div>
    <div class="card">
      <b class="heading">${words.waitingFor(view.freeSeats)}</b>
      ${view.summary} ${view.members} ${view.actions}
    </div>
  </div>`;
}
