// The fields that the new-game panel and the form for a room share.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../src/limits.js';
import type { Messages } from '../../locales/en.js';
import type { Draft } from '../../models/match/types.js';
import { button } from '../base/controls.js';
import { ruleField, selectField } from '../base/fields.js';
import { CLOSE, PLUS } from '../base/icons.js';
import { seatsOf } from '../seats/seats.js';

const HAND_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const HOUSE_RULES = {
  contact: ['all', 'any'],
  draw: ['forced', 'free'],
  nextOpener: ['winner', 'rotate'],
  deal: ['random', 'even'],
  assist: ['targets', 'none'],
  hands: ['hidden', 'open'],
};

export interface SeatFields {
  /** What may take a seat. */
  kinds: string[];
  /** What stands between a seat's picture and its kind. */
  nameOf: (seat: number, name: string) => unknown;
  parts?: { kind: string; add: string };
}

export function seatFields(
  words: Messages,
  draft: Draft,
  { kinds, nameOf, parts }: SeatFields,
): TemplateResult {
  const { choices, players } = draft;
  const [names, own] = [words.board.kinds, words.newGame];
  return html`${seatsOf(words, players).map(
    ({ avatar, name }, seat) =>
      html`<div class="row seat-row">
        ${avatar} ${nameOf(seat, name)}
        <select
          part=${parts?.kind ?? nothing}
          aria-label=${own.kind(seat + 1)}
          @change=${({ target }: Event) => draft.changeSeat(seat, 'players', (target as HTMLSelectElement).value)}
        >
          ${kinds.map(
            (kind) =>
              html`<option value=${kind} .selected=${live(kind === choices.players[seat])}>
                ${Object.hasOwn(names, kind) ? names[kind] : kind}
              </option>`,
          )}
        </select>
        ${players.length > MIN_PLAYERS ? button({ icon: CLOSE, label: own.remove(seat + 1), onClick: () => draft.removeSeat(seat) }) : nothing}
      </div>`,
  )}
  ${button({ icon: PLUS, label: own.add, part: parts?.add, text: true, disabled: players.length >= MAX_PLAYERS, onClick: () => draft.addSeat() })}`;
}

export function roundsField({ newGame: words }: Messages, draft: Draft, part?: string): TemplateResult {
  const lengths = draft.rounds.map((count) => [count, count ? String(count) : words.untilStop] as const);
  return selectField(words.rounds, draft.choices.rounds, lengths, (rounds) => draft.change({ rounds }), part);
}

export function houseRules(
  { newGame: words }: Messages,
  draft: Draft,
  leftOut: string[] = [],
): TemplateResult {
  const { choices } = draft;
  const sizes = HAND_SIZES.map((size) => [size, String(size)] as const);
  return html`<details>
    <summary>${words.houseRules}</summary>
    ${selectField(words.handSize, choices.handSize, sizes, (handSize) => draft.change({ handSize }))}
    ${(Object.keys(HOUSE_RULES) as (keyof typeof HOUSE_RULES)[]).map((key) =>
      leftOut.includes(key) || (key === 'deal' && !draft.canDealEvenly)
        ? nothing
        : ruleField<string>(words[key], choices[key], HOUSE_RULES[key], (value) =>
            draft.change({ [key]: value }),
          ),
    )}
  </details>`;
}
