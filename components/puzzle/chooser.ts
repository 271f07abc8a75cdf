import { html, type TemplateResult } from 'lit';
import { KINDS } from '../../src/puzzles/problem.js';
import type { PuzzleKind, PuzzleLevel } from '../../src/puzzles/types.js';
import { button } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { PLAY } from '../shared/icons.js';
import { KIND_ICONS } from './icons.js';
import { puzzleWords } from './words.js';

const LEVELS: PuzzleLevel[] = [1, 2, 3, 4, 5];

export interface Wish {
  kind: PuzzleKind;
  level: PuzzleLevel;
}

export function kindButtons(
  host: HexacodoElement,
  current: PuzzleKind,
  onChange: (kind: PuzzleKind) => void,
): TemplateResult {
  const words = host.words(puzzleWords);
  const choice = (kind: PuzzleKind): TemplateResult =>
    button({
      icon: KIND_ICONS[kind],
      label: words.kinds[kind],
      text: true,
      pressed: kind === current,
      onClick: () => onChange(kind),
    });
  return html`<div class="choices row" role="group" aria-label=${words.kind}>${KINDS.map(choice)}</div>`;
}

/** It changes `wish` in place. */
export function renderChooser(host: HexacodoElement, wish: Wish, start: () => void): TemplateResult {
  const words = host.words(puzzleWords);
  const set = (change: Partial<Wish>): void => {
    Object.assign(wish, change);
    host.requestUpdate();
  };
  const choice = (level: PuzzleLevel): TemplateResult =>
    button({ label: String(level), pressed: level === wish.level, onClick: () => set({ level }) });
  return html`${kindButtons(host, wish.kind, (kind) => set({ kind }))}
    <b>${words.level}</b>
    <div class="choices row" role="group" aria-label=${words.level}>${LEVELS.map(choice)}</div>
    <hr />
    ${button({ icon: PLAY, label: words.start, text: true, primary: true, part: 'start-button', onClick: start })}`;
}
