import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../src/limits.js';
import { copiesIn } from '../../../src/tiles.js';
import type { Rules } from '../../../src/types.js';
import { capitalised } from '../../locales/grammar.js';
import type { RoundFacts } from '../../models/helper/types.js';
import { button } from '../base/controls.js';
import { nameField, ruleField, selectField } from '../base/fields.js';
import { CLOSE, PLUS } from '../base/icons.js';
import { renderHandPicker } from '../hand/picker.js';
import type { ViewHost } from '../host.js';
import type { Seat } from '../seats/seats.js';
import { tileName } from '../tile/describe.js';

export interface HandsActions {
  setHeld(series: string, count: number): void;
  setHandSize(seat: number, size: number): void;
  setTurn(seat: number): void;
  setRule(rule: Partial<Rules>): void;
  rename(seat: number, name: string): void;
  addSeat(): void;
  removeSeat(seat: number): void;
}

export interface HandsView {
  facts: RoundFacts;
  seats: Seat[];
  settings: unknown;
  actions: HandsActions;
}

function seatRow(host: ViewHost, { facts, seats, actions }: HandsView, seat: number): TemplateResult {
  const { words } = host;
  const { avatar, name } = seats[seat]!;
  const { names, handSizes } = facts.entered;
  const pile = { name, count: handSizes[seat]!, least: 1, isSpent: !facts.reserve };
  const remove = {
    icon: CLOSE,
    label: words.newGame.remove(seat + 1),
    onClick: () => actions.removeSeat(seat),
  };
  return html`<div class="row seat-row">
    ${avatar}
    ${nameField(words, { seat, value: names?.[seat] ?? '', placeholder: name, onInput: (text) => actions.rename(seat, text) })}
    ${seat ? renderHandPicker(host, [{ ...pile, onChange: (size) => actions.setHandSize(seat, size) }]) : nothing}
    ${seat ? button({ ...remove, disabled: seats.length <= MIN_PLAYERS }) : nothing}
  </div>`;
}

/** The step where the person says what they hold, who the others are, how many tiles they hold, and by which rules. */
export function renderHands(host: ViewHost, view: HandsView): TemplateResult {
  const { words } = host;
  const {
    facts: { entered, reserve, unseen },
    seats,
    actions,
  } = view;
  const { hand, rules, turn } = entered;
  const piles = rules.tiles.map((series) => ({
    series,
    name: capitalised(tileName(words, series)),
    count: copiesIn(hand, series.series),
    isSpent: !reserve || !unseen.includes(series.series),
    onChange: (count: number) => actions.setHeld(series.series, count),
  }));
  const add = { icon: PLUS, label: words.newGame.add, text: true, onClick: () => actions.addSeat() };

  return html`<div class="hands">
    <section>
      <b>${words.helper.yourHand} (${hand.length})</b>
      <div class="held">${renderHandPicker(host, piles)}</div>
      ${seatRow(host, view, 0)}
    </section>
    <section>
      <b>${words.helper.others}</b> ${seats.slice(1).map((_, index) => seatRow(host, view, index + 1))}
      ${button({ ...add, disabled: seats.length >= MAX_PLAYERS || !reserve })}
      ${selectField(
        words.helper.turn,
        turn,
        seats.map(({ name }, seat) => [seat, name]),
        (seat) => actions.setTurn(seat),
      )}
      <details>
        <summary>${words.common.settings}</summary>
        ${ruleField(words.newGame.contact, rules.contact, ['all', 'any'] as const, (contact) => actions.setRule({ contact }))}
        ${ruleField(words.newGame.draw, rules.draw, ['forced', 'free'] as const, (draw) => actions.setRule({ draw }))}
        ${view.settings}
      </details>
    </section>
  </div>`;
}
