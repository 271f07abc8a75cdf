import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../src/limits.js';
import type { Messages } from '../../locales/en.js';
import type { MatchChoices } from '../../models/match/types.js';
import type { Player } from '../../models/types.js';
import { button } from '../base/controls.js';
import { nameField, ruleField, selectField } from '../base/fields.js';
import { CLOSE, PLAY, PLUS } from '../base/icons.js';
import { seatsOf } from '../seats/seats.js';
import { type MatchKindsView, renderMatchKinds } from './match-kinds.js';

export interface NewGameView extends MatchKindsView {
  choices: MatchChoices;
  players: Player[];
  /** What may take a seat. */
  kinds: string[];
  /** The lengths of match on offer. `undefined` goes on until the players stop. */
  rounds: (number | undefined)[];
  /** Starting would end a match that people have begun. */
  endsMatch: boolean;
  onChange: (changes: Partial<MatchChoices>) => void;
  onSeatChange: (seat: number, list: 'players' | 'names', value: string) => void;
  onAdd: () => void;
  onRemove: (seat: number) => void;
  onStart: () => void;
}

const HAND_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const HOUSE_RULES = {
  contact: ['all', 'any'],
  draw: ['forced', 'free'],
  nextOpener: ['winner', 'rotate'],
  deal: ['random', 'even'],
  assist: ['targets', 'none'],
  hands: ['hidden', 'open'],
};

function seatRows(
  words: Messages,
  { choices, players, kinds, onSeatChange, onRemove }: NewGameView,
): TemplateResult[] {
  const names = words.board.kinds;
  return seatsOf(words, players).map(
    ({ avatar, name }, seat) =>
      html`<div class="row seat-row">
        ${avatar}
        ${nameField(words, { seat, value: choices.names[seat] ?? '', placeholder: name, onInput: (text) => onSeatChange(seat, 'names', text) })}
        <select
          aria-label=${words.newGame.kind(seat + 1)}
          @change=${({ target }: Event) => onSeatChange(seat, 'players', (target as HTMLSelectElement).value)}
        >
          ${kinds.map(
            (kind) =>
              html`<option value=${kind} .selected=${live(kind === choices.players[seat])}>
                ${Object.hasOwn(names, kind) ? names[kind] : kind}
              </option>`,
          )}
        </select>
        ${players.length > MIN_PLAYERS ? button({ icon: CLOSE, label: words.newGame.remove(seat + 1), onClick: () => onRemove(seat) }) : nothing}
      </div>`,
  );
}

export function renderNewGame(words: Messages, view: NewGameView): TemplateResult {
  const { choices, players, onChange } = view;
  const own = words.newGame;
  const field = (
    key: keyof MatchChoices,
    label: string,
    list: (readonly [unknown, string])[],
  ): TemplateResult => selectField(label, choices[key], list, (value) => onChange({ [key]: value }));
  const numbers = (values: number[]): [number, string][] => values.map((value) => [value, String(value)]);
  const openers = seatsOf(words, players).map(({ name }, seat) => [seat, name] as const);
  const rounds = view.rounds.map((count) => [count, count ? String(count) : own.untilStop] as const);
  const rules = Object.keys(HOUSE_RULES) as (keyof typeof HOUSE_RULES)[];

  return html`${renderMatchKinds(words, view)} ${seatRows(words, view)}
    ${button({ icon: PLUS, label: own.add, text: true, disabled: players.length >= MAX_PLAYERS, onClick: view.onAdd })}
    ${field('opener', own.opener, openers)} ${field('rounds', own.rounds, rounds)}
    <details>
      <summary>${own.houseRules}</summary>
      ${field('handSize', own.handSize, numbers(HAND_SIZES))}
      ${rules.map((key) =>
        key === 'deal' && !view.canDealEvenly
          ? nothing
          : ruleField<string>(own[key], choices[key], HOUSE_RULES[key], (value) =>
              onChange({ [key]: value }),
            ),
      )}
    </details>
    <div class="start">
      ${view.endsMatch ? html`<p class="warning" role="alert">${own.warning}</p>` : nothing}
      ${button({ icon: PLAY, label: own.start, part: 'start-button', text: true, primary: true, onClick: view.onStart })}
    </div>`;
}
