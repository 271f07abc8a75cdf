import { html, nothing, type TemplateResult } from 'lit';
import { ORIGIN } from '../../../src/cells.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { ReplayState } from '../../models/replay/types.js';
import { button, closeButton, icon } from '../base/controls.js';
import { CHART, FIRST, LAST, NEXT, PAUSE, PLAY, PREVIOUS, SHARE } from '../base/icons.js';
import { hasModifier, onEscape } from '../base/keys.js';
import { classes } from '../base/markup.js';
import { describeTurn } from '../board/narration.js';
import { describeWinners, renderOpenHands, renderSeats, seatsOf } from '../seats/seats.js';
import type { Scene } from '../table/scene.js';
import { mistakeOnShow, renderPracticeButtons, renderReview, type ReviewView, summaryOf } from './review.js';
import { renderSlider } from './slider.js';

export interface ReplayView extends ReviewView {
  table: unknown;
  status: unknown;
  /** The round came from a link. */
  isShared: boolean;
  onPlay: () => void;
  onPause: () => void;
  /** There is none where the replay is all that the element shows. */
  onClose?: () => void;
}

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export function replayScene(words: Messages, replay: ReplayState): Scene {
  const { ghost, marked, closed, open, imagined } = mistakeOnShow(words, replay) ?? {};
  const { table } = replay.moment;
  const studied = replay.review && { needsLabels: true, followed: ghost ?? table.last ?? ORIGIN };
  return { ...table, ghost, marked, closed, open, imagined, hasChips: !!replay.mistake, ...studied };
}

/** What happened at this step. The brief form leaves out what can be seen on the table. */
export function captionOf(words: Messages, replay: ReplayState, brief: boolean): string {
  const {
    step,
    turns,
    moment: { table, result },
  } = replay;
  const mistake = mistakeOnShow(words, replay);
  if (mistake) return sentences(mistake.text, ...(brief ? [] : (mistake.notes ?? [])));
  const seats = seatsOf(words, replay.players);
  const move = step ? describeTurn(words, seats, table, turns[step - 1]!, brief) : words.replay.start;
  if (step === turns.length && replay.isCutShort) return sentences(move, words.replay.illegal(step + 1));
  if (!result) return move;
  const scores = result.scores.map((score, seat) => words.replay.score(seats[seat]!.name, score));
  return sentences(!brief && move, describeWinners(words, seats, result.winners, false), ...scores);
}

function renderControls(
  { replay: words }: Messages,
  { replay, onGoTo, onPlay, onPause }: ReplayView,
): TemplateResult {
  const { step, isPlaying } = replay;
  const steps = replay.turns.length;
  const jump = (picture: string, label: string, by: number): TemplateResult =>
    button({
      icon: picture,
      label,
      repeats: true,
      disabled: step === (by < 0 ? 0 : steps),
      onClick: () => onGoTo(step + by),
    });
  const toggle = isPlaying
    ? { icon: PAUSE, label: words.pause, onClick: onPause }
    : { icon: PLAY, label: words.play, onClick: onPlay };
  return html`${renderSlider({ step, steps, label: words.slider, valueText: words.step(step, steps), onGoTo })}
    <div class="stepping row">
      ${jump(FIRST, words.first, -steps)} ${jump(PREVIOUS, words.previous, -1)}
      ${button({ ...toggle, primary: true })} ${jump(NEXT, words.next, 1)} ${jump(LAST, words.last, steps)}
    </div>`;
}

export function renderReplay(words: Messages, view: ReplayView): TemplateResult {
  const { replay, isShared, onClose } = view;
  const {
    review,
    moment: { table, turn, hands, result },
  } = replay;
  const seats = seatsOf(words, replay.players);
  const onKey = (event: KeyboardEvent): void => {
    if (onClose || review) onEscape(onClose ?? (() => view.onReview(undefined)))(event);
    const by = KEYS[event.key];
    // The table, the slider and the list have their own use for these keys.
    const isTaken = event.defaultPrevented || (event.target as Element).matches('input,select,.open-hands');
    if (!by || isTaken || hasModifier(event)) return;
    event.preventDefault();
    view.onGoTo(replay.step + by);
  };
  const reviewButton = button({
    icon: CHART,
    label: words.replay.review,
    part: 'review-button',
    pressed: !!review,
    onClick: () => view.onReview(review ? undefined : 0),
  });
  const close = onClose ? closeButton(words, onClose) : nothing;
  const banner = html`<div class="shared row">
    ${icon(SHARE)}<b class="grow">${words.replay.shared}</b>${close}
  </div>`;
  const notes = result?.scores.map((score) => `${words.board.score} ${score}`);

  return html`<div
    class=${classes({ 'play replay': true, reviewing: review, comparing: replay.mistake, 'with-hands': hands })}
    @keydown=${onKey}
  >
    <div class="tray">
      ${review ? renderReview(words, view, review) : nothing} ${renderControls(words, view)}
      ${review ? renderPracticeButtons(words, view) : nothing}
    </div>
    <div class="bar">${view.status} ${hands && replay.turns.length ? reviewButton : nothing}</div>
    ${view.table}
    <div class="top">
      ${isShared ? banner : nothing}
      ${renderSeats(words, seats, { turn, handSizes: hands?.map(({ length }) => length), notes })}
      ${isShared ? nothing : close}
      ${review ? html`<p class="summary" part="summary">${summaryOf(words, replay)}</p>` : nothing}
    </div>
    ${hands ? renderOpenHands(words, seats, table.tiles, hands) : nothing}
  </div>`;
}
