import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { button } from '../base/controls.js';
import { NEXT, PLAY, PREVIOUS, RESTART } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { renderReserve } from '../hand/hand.js';

export interface LessonView {
  index: number;
  steps: number;
  isDone: boolean;
  /** How many tiles the reserve has, where the person must draw. */
  reserve?: number;
  /** The table, or in the last step the tiles to count. */
  main: unknown;
  hand: unknown;
  status: unknown;
  onGoTo: (index: number) => void;
  onDraw: () => void;
}

function renderTray(
  words: Messages,
  { index, steps, isDone, reserve, hand, onGoTo, onDraw }: LessonView,
): unknown {
  if (index === steps - 1) {
    const again = button({ icon: RESTART, label: words.lesson.again, onClick: () => onGoTo(0) });
    return isDone
      ? html`${again}
          <div class="next"><slot></slot></div>`
      : nothing;
  }
  if (isDone) {
    const next = {
      icon: PLAY,
      label: words.lesson.next,
      part: 'next-button',
      onClick: () => onGoTo(index + 1),
    };
    return html`${hand}
      <div class="next">${button({ ...next, primary: true })}</div>`;
  }
  return html`${hand}
  ${reserve ? renderReserve({ label: words.board.draw(reserve), count: reserve, invites: true, onClick: onDraw }) : nothing}`;
}

/** Nothing can be lost in a lesson, so each press of a key may follow the last at once. */
export function renderLesson(words: Messages, view: LessonView): TemplateResult {
  const { index, steps, onGoTo } = view;
  const { previous, progress, skip } = words.lesson;
  const dots = Array.from(
    { length: steps },
    (_, at) => html`<i class=${classes({ reached: at <= index, current: at === index })}></i>`,
  );
  return html`<div class="play" data-follows>
    <div class="top">
      ${button({ icon: PREVIOUS, label: previous, repeats: true, disabled: !index, onClick: () => onGoTo(index - 1) })}
      <div class="progress" role="img" aria-label=${progress(index + 1, steps)}>${dots}</div>
      ${button({ icon: NEXT, label: skip, repeats: true, disabled: index === steps - 1, onClick: () => onGoTo(index + 1) })}
    </div>
    ${view.main}
    <div class="bar">${view.status}</div>
    <div class="tray">${renderTray(words, view)}</div>
  </div>`;
}
