import { html, nothing, type TemplateResult } from 'lit';
import { spacedCode } from '../../../src/online/code.js';
import type { RoomMessages } from '../../locales/room.js';
import { button } from '../base/controls.js';
import { PREVIOUS } from '../base/icons.js';
import { FULL_SCREEN, PEOPLE } from './icons.js';

export interface BarView {
  code: string;
  /** What follows the room's name. */
  details: (string | false | undefined)[];
  /** It takes the place of the room's name, so that the table does not move. */
  notice: unknown;
  onBack?: () => void;
  onFullScreen?: () => void;
  onMenu?: () => void;
}

export function renderBar({ room: words }: RoomMessages, view: BarView): TemplateResult {
  const { onBack, onFullScreen, onMenu } = view;
  const name = html`<p class="name room-name">
    <b translate="no">${words.named(spacedCode(view.code))}</b
    >${view.details.filter(Boolean).map((detail) => ` · ${detail}`)}
  </p>`;
  return html`<div class="room-bar">
    ${onBack ? button({ icon: PREVIOUS, label: words.back, part: 'home-button', onClick: onBack }) : nothing}
    <div class="grow">${view.notice ?? name}</div>
    ${onFullScreen ? button({ icon: FULL_SCREEN, label: words.fullScreen, part: 'fullscreen-button', onClick: onFullScreen }) : nothing}
    ${onMenu ? button({ icon: PEOPLE, label: words.menu, part: 'room-button', onClick: onMenu }) : nothing}
  </div>`;
}
