import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { button, type ButtonOptions } from '../base/controls.js';
import { NEXT, PLAY, PREVIOUS, RESTART } from '../base/icons.js';
import { classes } from '../base/markup.js';

export interface LessonView {
  index: number;
  steps: number;
  isDone: boolean;
  /** Classes that say what lies over the table. */
  layout?: string;
  /** The table, or the tiles to count. */
  main: unknown;
  /** The person's hand, and whatever else they may press before the step is done. */
  tray: unknown;
  status: unknown;
  onGoTo: (index: number) => void;
}

/** What the page has put in the element. */
export const ending = html`<div class="next"><slot></slot></div>`;

/** The one round button that leads on from a step. */
export function nextButton(options: ButtonOptions): TemplateResult {
  return html`<div class="next">${button({ ...options, primary: true })}</div>`;
}

function renderWayOn(words: Messages, { index, steps, onGoTo }: LessonView): TemplateResult {
  const { next, again } = words.lesson;
  return index < steps - 1
    ? nextButton({ icon: PLAY, label: next, part: 'next-button', onClick: () => onGoTo(index + 1) })
    : html`${button({ icon: RESTART, label: again, autofocus: true, onClick: () => onGoTo(0) })}${ending}`;
}

/** Nothing can be lost in a lesson, so each press of a key may follow the last at once. */
export function renderLesson(words: Messages, view: LessonView): TemplateResult {
  const { index, steps, onGoTo } = view;
  const { previous, progress, skip } = words.lesson;
  const dots = Array.from(
    { length: steps },
    (_, at) => html`<i class=${classes({ reached: at <= index, current: at === index })}></i>`,
  );
  return html`<div class="play ${view.layout}" data-follows>
    <div class="top">
      ${button({ icon: PREVIOUS, label: previous, repeats: true, disabled: !index, onClick: () => onGoTo(index - 1) })}
      <div class="progress" role="img" aria-label=${progress(index + 1, steps)}>${dots}</div>
      ${button({ icon: NEXT, label: skip, repeats: true, disabled: index === steps - 1, onClick: () => onGoTo(index + 1) })}
    </div>
    ${view.main}
    <div class="bar">${view.status}</div>
    <div class="tray">${view.tray}${view.isDone ? renderWayOn(words, view) : nothing}</div>
  </div>`;
}
