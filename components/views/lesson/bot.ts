import { html, type TemplateResult } from 'lit';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { icon } from '../base/controls.js';
import { CROWN } from '../base/icons.js';
import { renderStacks } from '../hand/hand.js';
import { type Seat, seatsOf } from '../seats/seats.js';

export function botSeat(words: Messages): Seat {
  return seatsOf(words, [{ kind: 'human' }, { kind: 'bot' }])[1]!;
}

/** The opponent, over the table, with its hand face up. Once it is out, a crown takes the place of the hand. */
export function renderBot(words: Messages, tiles: TileSet, hand: string): TemplateResult {
  const { name, avatar } = botSeat(words);
  return html`<div
    class="bot row"
    part="seat"
    role="group"
    aria-label=${words.board.tilesLeft(name, hand.length)}
  >
    ${avatar}${hand ? renderStacks(words, tiles, hand) : html`<span class="crown">${icon(CROWN)}</span>`}
  </div>`;
}
