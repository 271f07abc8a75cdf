import { html, nothing, type TemplateResult } from 'lit';
import { ORIGIN } from '../../../src/cells.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { Decision, ReplayState, Review } from '../../models/replay/types.js';
import { button, closeButton, icon } from '../base/controls.js';
import { CHART, FIRST, FLAG, LAST, NEXT, PAUSE, PLAY, PREVIOUS, SHARE } from '../base/icons.js';
import { hasModifier, onEscape } from '../base/keys.js';
import { classes } from '../base/markup.js';
import { describeTurn } from '../board/narration.js';
import { describeWinners, renderOpenHands, renderSeats, seatsOf } from '../seats/seats.js';
import { describeMove } from '../table/describe.js';
import type { Scene } from '../table/scene.js';
import { renderChart } from './chart.js';

export interface ReplayView {
  replay: ReplayState;
  table: unknown;
  status: unknown;
  /** The round came from a link. */
  isShared: boolean;
  onGoTo: (step: number) => void;
  onPlay: () => void;
  onPause: () => void;
  onReview: (seat: number | undefined) => void;
  /** There is none where the replay is all that the element shows. */
  onClose?: () => void;
}

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function turningPointOnShow({ review, step }: ReplayState): Decision | undefined {
  return review?.turningPoint?.step === step ? review.turningPoint : undefined;
}

export function replayScene(replay: ReplayState): Scene {
  const better = turningPointOnShow(replay)?.better;
  const ghost = better?.kind === 'place' ? better : undefined;
  const { table } = replay.moment;
  const studied = replay.review && { needsLabels: true, followed: ghost ?? table.last ?? ORIGIN };
  return { ...table, ghost, marked: ghost && [ghost], ...studied };
}

/** What happened at this step. The brief form leaves out what can be seen on the table. */
export function captionOf(words: Messages, replay: ReplayState, brief: boolean): string {
  const {
    step,
    turns,
    moment: { table, result },
  } = replay;
  const turning = turningPointOnShow(replay);
  if (turning) {
    const { better, best, played } = turning;
    const { percent } = words.hint;
    const sentence = words.replay[better.kind === 'place' ? 'better' : 'betterToDraw'](
      percent(best),
      percent(played),
    );
    return sentences(
      sentence,
      !brief && better.kind === 'place' && `(${describeMove(words, table, better)})`,
    );
  }
  const seats = seatsOf(words, replay.players);
  const move = step ? describeTurn(words, seats, table, turns[step - 1]!, brief) : words.replay.start;
  if (step === turns.length && replay.isCutShort) return sentences(move, words.replay.illegal(step + 1));
  if (!result) return move;
  const scores = result.scores.map((score, seat) => words.replay.score(seats[seat]!.name, score));
  return sentences(!brief && move, describeWinners(words, seats, result.winners, false), ...scores);
}

function renderReview(
  words: Messages,
  { replay, onReview, onGoTo }: ReplayView,
  review: Review,
): TemplateResult {
  const { percent } = words.hint;
  const { seat, decisions, isDone, turningPoint } = review;
  const now = decisions.filter(({ step }) => step <= replay.step).at(-1);
  const label = `${words.replay.chances} (${decisions.map(({ played }) => percent(played)).join(', ')})`;
  return html`<div class="review row">
      <label class="row grow">
        <small class="grow"
          >${isDone ? words.replay.chances : words.replay.thinking}
          <b>${now && percent(now.played)}</b></small
        >
        <select @change=${({ target }: Event) => onReview((target as HTMLSelectElement).selectedIndex)}>
          ${seatsOf(words, replay.players).map(({ name }, index) => html`<option .selected=${index === seat}>${name}</option>`)}
        </select>
      </label>
      ${button({ icon: FLAG, label: words.replay.turningPoint, disabled: !turningPoint, onClick: () => onGoTo(turningPoint!.step) })}
    </div>
    ${renderChart(review, replay.step, replay.turns.length, label)}`;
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
  return html`<input
      type="range"
      part="slider"
      max=${steps}
      .valueAsNumber=${step}
      aria-label=${words.slider}
      aria-valuetext=${words.step(step, steps)}
      @input=${({ target }: Event) => onGoTo((target as HTMLInputElement).valueAsNumber)}
    />
    ${jump(FIRST, words.first, -steps)} ${jump(PREVIOUS, words.previous, -1)}
    ${button({ ...toggle, primary: true })} ${jump(NEXT, words.next, 1)} ${jump(LAST, words.last, steps)}`;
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
    class=${classes({ 'play replay': true, reviewing: review, 'with-hands': hands })}
    @keydown=${onKey}
  >
    <div class="tray">
      ${review ? renderReview(words, view, review) : nothing} ${renderControls(words, view)}
    </div>
    <div class="bar">${view.status} ${hands && replay.turns.length ? reviewButton : nothing}</div>
    ${view.table}
    <div class="top">
      ${isShared ? banner : nothing}
      ${renderSeats(words, seats, { turn, handSizes: hands?.map(({ length }) => length), notes })}
      ${isShared ? nothing : close}
    </div>
    ${hands ? renderOpenHands(words, seats, table.tiles, hands) : nothing}
  </div>`;
}
