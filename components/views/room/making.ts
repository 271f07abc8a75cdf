import { html, nothing, type TemplateResult } from 'lit';
import type { RoomMessages } from '../../locales/room.js';
import type { Draft } from '../../models/match/types.js';
import { button } from '../base/controls.js';
import { switchField } from '../base/fields.js';
import { PLAY, PREVIOUS } from '../base/icons.js';
import { houseRules, roundsField, seatFields } from '../board/lineup.js';
import { renderMatchKinds } from '../board/match-kinds.js';
import { ownNameField, type TextField } from './fields.js';

export interface MakingView {
  draft: Draft;
  /** What may take a seat. */
  kinds: string[];
  name: TextField;
  onlyWatches: boolean;
  /** Whether the page leaves the choice to the person. */
  maySit: boolean;
  hasOtherTiles: boolean;
  isBusy: boolean;
  notice: unknown;
  onWatch: (onlyWatches: boolean) => void;
  onBack: () => void;
  onMake: () => void;
}

export function renderMaking(words: RoomMessages, view: MakingView): TemplateResult {
  const { draft, kinds, onlyWatches } = view;
  const own = words.room;
  const firstPerson = draft.players.findIndex(({ kind }) => kind === 'human');
  const nameOf = (seat: number): TemplateResult =>
    seat === firstPerson && !onlyWatches
      ? ownNameField(words, view.name)
      : html`<span class="name grow seat-name"
          >${draft.players[seat]!.kind === 'human' ? own.guest : words.board.bot}</span
        >`;
  const make = { icon: PLAY, label: own.create, part: 'start-button', onClick: view.onMake };
  return html`<div class="card form">
    <div class="row">
      ${button({ icon: PREVIOUS, label: own.back, part: 'home-button', onClick: view.onBack })}
      <b class="title grow">${own.newRoom}</b>
      ${view.hasOtherTiles ? html`<span class="chip">${own.otherTiles}</span>` : nothing}
    </div>
    ${renderMatchKinds(words, draft)}
    ${seatFields(words, draft, { kinds, nameOf, parts: { kind: 'seat-kind', add: 'add-button' } })}
    ${roundsField(words, draft, 'rounds-select')}
    ${switchField(own.allowHints, 'hints', draft.choices.hints, (hints) => draft.change({ hints }), 'hints-switch')}
    ${view.maySit ? switchField(own.onlyWatches, 'watch', onlyWatches, view.onWatch, 'watch-switch') : nothing}
    ${houseRules(words, draft, ['assist', 'hands'])}
    <div class="start">
      ${view.notice}
      ${firstPerson < 0 ? html`<p class="warning" role="alert">${own.needsPerson}</p>` : nothing}
      ${button({ ...make, text: true, primary: true, busy: view.isBusy, disabled: firstPerson < 0 })}
    </div>
  </div>`;
}
