// The two links of a room: the invitation, which is for everyone, and the link to one's own seat, which is not.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { spacedCode } from '../../../src/online/code.js';
import type { RoomMessages } from '../../locales/room.js';
import { button, icon } from '../base/controls.js';
import { selectAll } from '../base/fields.js';
import { CHECK, COPY, SHARE } from '../base/icons.js';
import { qrCode } from '../base/qr-code.js';
import { LOCK } from './icons.js';

export interface LinkView {
  link: string;
  /** What came of the last press on Copy. */
  isCopied?: boolean;
  onCopy: () => void;
  /** Only where the device can share. */
  onShare?: () => void;
}

function qrPicture(link: string, label: string): TemplateResult {
  return html`<div class="qr" part="qr-code">${guard([link, label], () => qrCode(link, label))}</div>`;
}

export function renderLink(words: RoomMessages, label: string, view: LinkView): TemplateResult {
  const { link, isCopied, onCopy, onShare } = view;
  return html`<div class="link">
    <div class="row">
      <input
        type="text"
        class="grow"
        part="link"
        readonly
        aria-label=${label}
        .value=${link}
        @focus=${selectAll}
      />
      ${button({ icon: isCopied ? CHECK : COPY, label: words.room.copy, part: 'copy-button', text: true, primary: true, onClick: onCopy })}
      ${onShare ? button({ icon: SHARE, label: words.room.share, onClick: onShare }) : nothing}
    </div>
    ${isCopied === undefined ? nothing : html`<p class="note">${isCopied ? words.common.copied : words.room.copyByHand}</p>`}
  </div>`;
}

export function renderInvitation(words: RoomMessages, code: string, view: LinkView): TemplateResult {
  const own = words.room;
  const { host, pathname } = new URL(view.link);
  return html`<p class="code" part="code" translate="no" title=${own.code}>${spacedCode(code)}</p>
    ${qrPicture(view.link, own.inviteQr)}
    <p class="note">${own.howToJoin(host + pathname)}</p>
    ${renderLink(words, own.inviteLink, view)}`;
}

export function renderSeatLink(words: RoomMessages, hasSeat: boolean, view: LinkView): TemplateResult {
  const own = words.room;
  return html`<div class="notice secret">
      ${icon(LOCK)}
      <p class="grow">${hasSeat ? own.moveWarning : own.moveOwnerWarning}</p>
    </div>
    ${qrPicture(view.link, own.moveQr)}
    <p class="note">${own.moveHow}</p>
    ${renderLink(words, own.moveLink, view)}`;
}
