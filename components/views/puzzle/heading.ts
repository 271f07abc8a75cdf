// What puzzle this is, and the way on once it is solved.
import { html, nothing, type TemplateResult } from 'lit';
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import { button, icon } from '../base/controls.js';
import { NEXT } from '../base/icons.js';
import { KIND_ICONS } from './icons.js';

export interface Heading {
  kind: PuzzleKind;
  name: string;
  /** The name is a pupil's, so a browser must not translate it. */
  isPupil?: boolean;
  /** Those that are set make the second line. */
  notes: (string | undefined)[];
  /** What a press opens. */
  title: string;
  onClick: () => void;
  below?: unknown;
  beside: unknown;
}

export function renderHeading(heading: Heading): TemplateResult {
  const { kind, name, isPupil, notes, title, onClick, below, beside } = heading;
  return html`<div class="heading row grow">
    <button type="button" class="button text" part="choose-button" title=${title} @click=${onClick}>
      ${icon(KIND_ICONS[kind])}
      <span class="name"
        ><bdi translate=${isPupil ? 'no' : nothing}>${name}</bdi>
        <small>${notes.filter(Boolean).join(' · ')}</small>${below}</span
      >
    </button>
    ${beside}
  </div>`;
}

export function nextButton(label: string, onClick: () => void, busy: boolean = false): TemplateResult {
  return button({ icon: NEXT, label, text: true, primary: true, part: 'next-button', busy, onClick });
}

export function nextLink(label: string, address: string): TemplateResult {
  return html`<a class="button text primary" part="next-button" href=${address} data-autofocus
    >${icon(NEXT)}${label}</a
  >`;
}
