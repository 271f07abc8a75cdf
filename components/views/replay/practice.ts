// The screen on which a person plays from a position of a review.
import { html, nothing, type TemplateResult } from 'lit';
import type { JudgedMove } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { LaidTiles } from '../../models/types.js';
import { button } from '../base/controls.js';
import { NEW_GAME, PREVIOUS, RESTART, UNDO } from '../base/icons.js';
import { onEscape } from '../base/keys.js';
import { classes } from '../base/markup.js';
import type { MatchView } from '../board/narration.js';
import { renderMatchReserve } from '../board/play.js';
import { explain } from '../hint/candidate.js';
import type { HintStep } from '../hint/hint.js';
import { renderSeats } from '../seats/seats.js';

export interface PracticeView extends MatchView {
  table: unknown;
  hand: unknown;
  status: unknown;
  verdict?: JudgedMove;
  /** A tile is chosen, which Escape puts back. */
  isHolding: boolean;
  onReserve: () => void;
  onUndo: () => void;
  onPlayOn: () => void;
  onBack: () => void;
}

/** Says whether the move that the person tried is good, and why. */
export function explainVerdict(
  words: Messages,
  table: LaidTiles,
  { played, best, loss }: JudgedMove,
): HintStep {
  const [own, most] = [words.hint.percent(played.winRate), words.hint.percent(best.winRate)];
  const { text, notes = [], closed, open } = explain(words, table, played, best.move);
  const outcome = loss ? words.practice.notYet(own, most) : words.practice.found(own);
  // The move itself was announced as it was made.
  return { text: sentences(outcome, text), notes: notes.slice(1), closed, open };
}

function renderTray(view: PracticeView): TemplateResult {
  const {
    words: { practice: words },
    state,
    verdict,
  } = view;
  if (!verdict && !state.result) return html`${view.hand}${renderMatchReserve(view)}`;
  const isMissed = !!verdict?.loss;
  const next = state.result
    ? { icon: PREVIOUS, label: words.back, onClick: view.onBack }
    : { icon: NEW_GAME, label: words.playFromHere, part: 'play-on-button', onClick: view.onPlayOn };
  return html`<div class="question row wrap">
    ${verdict ? button({ icon: RESTART, label: words.tryAgain, part: 'try-button', text: true, primary: isMissed, onClick: view.onUndo }) : nothing}
    ${button({ ...next, text: true, primary: !isMissed })}
  </div>`;
}

export function renderPractice(view: PracticeView): TemplateResult {
  const { words, seats, state, onBack } = view;
  const { turn, handSizes, canUndo } = state;
  return html`<div
    class=${classes({ 'play practice': true, asking: view.verdict || state.result })}
    @keydown=${view.isHolding ? undefined : onEscape(onBack)}
  >
    <div class="tray">${renderTray(view)}</div>
    <div class="bar">
      ${button({ icon: UNDO, label: words.common.undo, part: 'undo-button', disabled: !canUndo, onClick: view.onUndo })}
      ${view.status}
    </div>
    ${view.table}
    <div class="top">
      <div class="back row">
        ${button({ icon: PREVIOUS, label: words.practice.back, part: 'back-button', text: true, onClick: onBack })}
        <small class="grow">${words.practice.title}</small>
      </div>
      ${renderSeats(words, seats, { turn: view.verdict ? undefined : turn, handSizes })}
    </div>
  </div>`;
}
