import { html, type TemplateResult } from 'lit';
import { KIND_NAMES } from '../../../src/puzzles/kinds/index.js';
import type { PuzzleKind, PuzzleLevel } from '../../../src/puzzles/types.js';
import type { Messages } from '../../locales/en.js';
import type { ExampleRow } from '../../models/puzzle/attempt/types.js';
import type { KindAndLevel } from '../../models/puzzle/types.js';
import { button } from '../base/controls.js';
import { PLAY } from '../base/icons.js';
import { renderStills } from './example.js';
import { KIND_ICONS } from './icons.js';

const LEVELS: PuzzleLevel[] = [1, 2, 3, 4, 5];

export function kindButtons(
  { puzzle: words }: Messages,
  current: PuzzleKind,
  onChange: (kind: PuzzleKind) => void,
): TemplateResult {
  const choice = (kind: PuzzleKind): TemplateResult =>
    button({
      icon: KIND_ICONS[kind],
      label: words.kinds[kind],
      text: true,
      pressed: kind === current,
      onClick: () => onChange(kind),
    });
  return html`<div class="choices row" role="group" aria-label=${words.kind}>${KIND_NAMES.map(choice)}</div>`;
}

export function renderChooser(
  words: Messages,
  chosen: KindAndLevel,
  onChange: (chosen: KindAndLevel) => void,
  onStart: () => void,
  example: ExampleRow,
): TemplateResult {
  const choice = (level: PuzzleLevel): TemplateResult =>
    button({
      label: String(level),
      pressed: level === chosen.level,
      onClick: () => onChange({ ...chosen, level }),
    });
  return html`${kindButtons(words, chosen.kind, (kind) => onChange({ ...chosen, kind }))}
    <div class="about-kind">
      ${renderStills(chosen.kind, example, 'small')}
      <p role="status">${words.puzzleExample.kinds[chosen.kind]}</p>
    </div>
    <b>${words.puzzle.level}</b>
    <div class="choices row" role="group" aria-label=${words.puzzle.level}>${LEVELS.map(choice)}</div>
    <hr />
    ${button({ icon: PLAY, label: words.puzzle.start, text: true, primary: true, part: 'start-button', onClick: onStart })}`;
}
