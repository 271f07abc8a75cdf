import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../src/limits.js';
import type { Messages } from '../../locales/en.js';
import type { Correction, ScoredSheet } from '../../models/scores/types.js';
import { button, closeButton } from '../base/controls.js';
import { nameField } from '../base/fields.js';
import { CHECK, CLOSE, FLAG, PLAY, PLUS, RESTART } from '../base/icons.js';
import { renderHandPicker } from '../hand/picker.js';
import type { ViewHost } from '../host.js';
import { leadersOf, renderRanking } from '../seats/ranking.js';
import { describeWinners, type Seat } from '../seats/seats.js';
import { tileName } from '../tile/describe.js';
import { renderRounds } from './rounds.js';

export interface SheetView {
  scored: ScoredSheet;
  seats: Seat[];
  undo: unknown;
  status: unknown;
  onRename: (seat: number, name: string) => void;
  onCount: (seat: number, kind: number, count: number) => void;
  onAddPlayer: () => void;
  onRemovePlayer: (seat: number) => void;
  onAddRound: () => void;
  onStop: () => void;
  onGoOn: () => void;
  onPlayAgain: () => void;
  onCorrect: (round: number) => void;
  onCloseCorrection: () => void;
  onSaveCorrection: () => void;
  onDeleteRound: () => void;
}

/** A player's name, a counter for each kind of tile, and the score that those make. */
function renderPlayer(host: ViewHost, view: SheetView, seat: number): TemplateResult {
  const { words } = host;
  const {
    sheet: { names, rounds, correction },
    count,
    totals,
  } = view.scored;
  const { name, avatar } = view.seats[seat]!;
  const piles = count.kinds.map(({ sample, isEveryStandard, isSpent }, kind) => ({
    series: sample,
    name: `${name}, ${isEveryStandard ? words.scores.standard : tileName(words, sample)}`,
    count: count.leftovers[seat]![kind]!,
    isSpent,
    onChange: (held: number) => view.onCount(seat, kind, held),
  }));
  const onInput = correction ? undefined : (text: string): void => view.onRename(seat, text);
  const leave = {
    icon: CLOSE,
    label: words.newGame.remove(seat + 1),
    onClick: () => view.onRemovePlayer(seat),
  };
  return html`<div class="player" part="player" role="group" aria-label=${name}>
    <div class="row">
      ${avatar} ${nameField(words, { seat, value: names[seat]!, placeholder: name, onInput })}
      ${!rounds.length && names.length > MIN_PLAYERS ? button(leave) : nothing}
    </div>
    <div class="kinds">${renderHandPicker(host, piles)}</div>
    <span class="sum">
      ${!correction && rounds.length ? `${totals[seat]} + ` : nothing}<b class="total"
        >${count.scores[seat]}</b
      >
    </span>
  </div>`;
}

function confirmButton({ scored }: SheetView, label: string, onClick: () => void): TemplateResult {
  return button({
    icon: CHECK,
    label,
    text: true,
    primary: true,
    disabled: !scored.count.isComplete,
    onClick,
  });
}

function renderDraft(host: ViewHost, view: SheetView): TemplateResult {
  const { words } = host;
  const { names, rounds } = view.scored.sheet;
  // Someone who joined later would have no score for the earlier rounds, and so would lead.
  const canSeat = !rounds.length && names.length < MAX_PLAYERS;
  return html`<div class="row">
      <b class="title grow">${words.board.round(rounds.length + 1)}</b>
      <div class="history row">${view.undo}</div>
    </div>
    ${names.map((_, seat) => renderPlayer(host, view, seat))}
    ${canSeat ? button({ icon: PLUS, label: words.newGame.add, text: true, onClick: view.onAddPlayer }) : nothing}
    <div class="actions row wrap">
      ${view.status} ${confirmButton(view, words.scores.add, view.onAddRound)}
    </div>`;
}

function renderCorrection(host: ViewHost, view: SheetView, { round }: Correction): TemplateResult {
  const { words } = host;
  return html`<div class="row">
      <b class="title grow">${words.scores.correct(round + 1)}</b>
      ${closeButton(words, view.onCloseCorrection)}
    </div>
    ${view.seats.map((_, seat) => renderPlayer(host, view, seat))}
    <div class="actions row wrap">
      ${view.status} ${button({ label: words.scores.remove, onClick: view.onDeleteRound })}
      ${confirmButton(view, words.scores.save, view.onSaveCorrection)}
    </div>`;
}

function renderEnd(words: Messages, view: SheetView): TemplateResult {
  const { totals, ranks } = view.scored;
  return html`<p class="outcome title" part="status">
      ${describeWinners(words, view.seats, leadersOf(ranks), true)}
    </p>
    ${renderRanking(words, view.seats, { totals, ranks, isFinal: true })}
    <div class="actions row wrap">
      ${view.undo} ${button({ icon: PLAY, label: words.scores.goOn, text: true, onClick: view.onGoOn })}
      ${button({ icon: RESTART, label: words.board.again, text: true, primary: true, onClick: view.onPlayAgain })}
    </div>`;
}

export function renderSheet(host: ViewHost, view: SheetView): TemplateResult {
  const { words } = host;
  const { rounds, ended, correction } = view.scored.sheet;
  if (correction) return html`<div class="scores">${renderCorrection(host, view, correction)}</div>`;
  const stop = button({ icon: FLAG, label: words.board.stop, text: true, onClick: view.onStop });
  return html`<div class="scores">
    ${ended ? renderEnd(words, view) : renderDraft(host, view)}
    ${rounds.length ? renderRounds(words, view.seats, view.scored, view.onCorrect) : nothing}
    ${rounds.length && !ended ? html`<div class="actions row">${stop}</div>` : nothing}
  </div>`;
}
