// A set of puzzles: who plays, where they are, and the result that they hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_NAME } from '../../../src/limits.js';
import type { Messages } from '../../locales/en.js';
import { button } from '../base/controls.js';
import { selectAll } from '../base/fields.js';
import { COPY } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { PEOPLE } from './icons.js';
import { type Mark, markIcon, withMark } from './marks.js';

/** A pupil may copy the code onto paper, so all of it shows, even on a phone. */
const CODE_COLUMNS = 22;

const countOf = (marks: Mark[], ...wanted: Mark[]): number =>
  marks.filter((mark) => wanted.includes(mark)).length;

/** A thin bar with a part for each puzzle. The heading says the same in words. */
export function renderSteps(marks: Mark[], current?: number): TemplateResult {
  const step = (mark: Mark, index: number): TemplateResult =>
    html`<i class=${classes({ done: countOf([mark], 'star', 'solved'), here: index === current })}></i>`;
  return html`<span class="steps" aria-hidden="true">${marks.map(step)}</span>`;
}

export function starCount({ set }: Messages, marks: Mark[]): unknown {
  const stars = countOf(marks, 'star');
  return stars
    ? html`<b class="stars row" part="stars" role="img" aria-label=${set.stars(stars)}
        >${markIcon('star')}${stars}</b
      >`
    : nothing;
}

export interface PupilsView {
  title?: string;
  /** Someone who has not started has no marks. */
  pupils: { name: string; marks: Mark[] }[];
  isCovered: boolean;
  onPick: (name: string) => void;
  onCodes?: () => void;
}

export function renderPupils(
  { set: words }: Messages,
  { title, pupils, isCovered, onPick, onCodes }: PupilsView,
): TemplateResult {
  const pupil = ({ name, marks }: PupilsView['pupils'][number]): TemplateResult =>
    html`<button type="button" class="button text" part="pupil-button" @click=${() => onPick(name)}>
      <span><bdi translate="no">${name}</bdi>${marks.length ? renderSteps(marks) : nothing}</span>
    </button>`;
  return html`<div class="roll" ?inert=${isCovered}>
    ${title ? html`<p dir="auto">${title}</p>` : nothing}
    <b class="title" part="status">${words.who}</b>
    <div class="pupils" role="group" aria-label=${words.who}>${pupils.map(pupil)}</div>
    ${onCodes ? button({ icon: COPY, label: words.allCodes, text: true, onClick: onCodes }) : nothing}
  </div>`;
}

export interface OverviewView {
  marks: Mark[];
  index: number;
  firstNumber: number;
  /** It is empty in a set with no pupils. */
  pupil: string;
  result: unknown;
  onPick: (index: number) => void;
  onLeave: () => void;
}

export function renderOverview(words: Messages, view: OverviewView): TemplateResult {
  const { marks, firstNumber, pupil, result, onPick, onLeave } = view;
  const puzzle = (mark: Mark, index: number): TemplateResult =>
    html`<button
      type="button"
      class=${classes({ button: true, square: true, shown: index === view.index })}
      part="set-puzzle"
      aria-label=${withMark(words, words.set.number(firstNumber + index), mark)}
      aria-current=${index === view.index ? 'step' : nothing}
      @click=${() => onPick(index)}
    >
      ${firstNumber + index}${markIcon(mark)}
    </button>`;
  return html`<p class="row wrap">
      ${pupil ? html`<b dir="auto" translate="no">${pupil}</b>` : nothing}
      <span class="grow">${words.set.solved(countOf(marks, 'star', 'solved'), marks.length)}</span>
    </p>
    <div class="squares">${marks.map(puzzle)}</div>
    ${result}
    ${pupil ? button({ icon: PEOPLE, label: words.set.someoneElse, text: true, part: 'leave-button', onClick: onLeave }) : nothing}`;
}

export interface ResultView {
  code: string;
  /** Someone who did not pick their name from a list types it. */
  name?: string;
  isCopied: boolean;
  onName: (name: string) => void;
  onCopy: () => void;
}

export function renderResultCode(
  { set: words }: Messages,
  { code, name, isCopied, onName, onCopy }: ResultView,
): TemplateResult {
  const nameField = html`<label class="field">
    ${words.name}
    <input
      type="text"
      class="grow"
      part="pupil-name"
      dir="auto"
      autocomplete="off"
      maxlength=${MAX_NAME}
      .value=${live(name ?? '')}
      @input=${({ target }: Event) => onName((target as HTMLInputElement).value)}
    />
  </label>`;
  return html`<hr />
    ${name === undefined ? nothing : nameField}
    <p>${words.handIn}</p>
    <div class="row">
      <textarea
        class="code grow"
        part="result-code"
        rows=${Math.ceil(code.length / CODE_COLUMNS)}
        readonly
        aria-label=${words.code}
        .value=${code}
        @focus=${selectAll}
      ></textarea>
      ${button({ icon: COPY, label: words.copy, primary: true, autofocus: false, part: 'copy-button', onClick: onCopy })}
    </div>
    <p>${isCopied ? words.copied : nothing}</p>`;
}
