import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Draft } from '../../models/match/types.js';
import { button } from '../base/controls.js';
import { nameField, selectField } from '../base/fields.js';
import { PLAY } from '../base/icons.js';
import { seatsOf } from '../seats/seats.js';
import { houseRules, roundsField, seatFields } from './lineup.js';
import { renderMatchKinds } from './match-kinds.js';

export interface NewGameView {
  draft: Draft;
  /** What may take a seat. */
  kinds: string[];
  /** Starting would end a match that people have begun. */
  endsMatch: boolean;
  onStart: () => void;
}

export function renderNewGame(
  words: Messages,
  { draft, kinds, endsMatch, onStart }: NewGameView,
): TemplateResult {
  const { choices, players } = draft;
  const own = words.newGame;
  const openers = seatsOf(words, players).map(({ name }, seat) => [seat, name] as const);
  const nameOf = (seat: number, placeholder: string): TemplateResult =>
    nameField(words, {
      seat,
      value: choices.names[seat] ?? '',
      placeholder,
      onInput: (text) => draft.changeSeat(seat, 'names', text),
    });

  return html`${renderMatchKinds(words, draft)} ${seatFields(words, draft, { kinds, nameOf })}
    ${selectField(own.opener, choices.opener, openers, (opener) => draft.change({ opener }))}
    ${roundsField(words, draft)} ${houseRules(words, draft)}
    <div class="start">
      ${endsMatch ? html`<p class="warning" role="alert">${own.warning}</p>` : nothing}
      ${button({ icon: PLAY, label: own.start, part: 'start-button', text: true, primary: true, onClick: onStart })}
    </div>`;
}
