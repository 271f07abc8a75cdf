// What the person's own working adds to the table: pencil marks, the tiles of a try, and those that may still turn.
import { html, nothing, type TemplateResult } from 'lit';
import { includesCell, sameCell } from '../../../src/cells.js';
import { isJoker } from '../../../src/tiles.js';
import type { Cell, Series } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { AttemptState } from '../../models/puzzle/attempt/types.js';
import { button, icon } from '../base/controls.js';
import { CHECK, TURN } from '../base/icons.js';
import { tileOutline } from '../table/decorations.js';
import { distinctCells } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/describe.js';

const POINTS_JOKER =
  'M12 0l10.5 6v12L12 24 1.5 18V6zM12 6.5a1 1 0 1 0 .1 0M8 13.5a1 1 0 1 0 .1 0M16 13.5a1 1 0 1 0 .1 0';
const BOOKMARK = 'M6 3h12v18l-6-5-6 5z';
const BACK_TO_BOOKMARK = 'M2 4h8v16l-4-4-4 4zM23 11h-9m4-4-4 4 4 4';

export interface TryHandlers {
  canBegin: boolean;
  onBegin: () => void;
  onBack: () => void;
  onKeep: () => void;
}

/** A hand no larger than those of level 1 needs no notes, and its screen stays plain. */
export function offersNotes({ start, rules, marks, tried }: AttemptState): boolean {
  const [[, largestHand]] = rules.levels[0]!;
  return start.hands[0]!.length > largestHand || marks.length > 0 || !!tried;
}

/** In the order of the tile set. */
export function seriesNotedOn({ start, marks }: AttemptState, cell: Cell): Series[] {
  const here = marks.filter((mark) => sameCell(mark, cell));
  return start.rules.tiles.filter(({ series }) => here.some((mark) => mark.series === series));
}

export function namesOf(words: Messages, list: Series[]): string {
  return list.map((series) => tileName(words, series)).join(', ');
}

/** A joker carries no name, so its mark is a picture. Its own pips would be too small to see. */
function pencilMark(series: Series): unknown {
  if (!isJoker(series)) return series.series;
  return series.colours ? tileArt(series) : icon(POINTS_JOKER);
}

function pencilMarks(list: Series[]): TemplateResult {
  const mark = (series: Series): TemplateResult => html`<span>${pencilMark(series)}</span>`;
  return html`<div data-count=${list.length} aria-hidden="true" translate="no">${list.map(mark)}</div>`;
}

/**
 * The marks on `covered` cells are left out. So, under a hint, are the rings of a try, which look like the hint's own, and
 * the arrows of open rotations, which the hint takes as settled.
 */
export function noteDrawings(
  attempt: AttemptState,
  covered: Cell[],
  isHinted: boolean,
): NonNullable<Scene['drawings']> {
  const { marks, tried = [], unsettled, conflicts } = attempt;
  const badge = (content: unknown): TemplateResult => html`<div aria-hidden="true"><b>${content}</b></div>`;
  return [
    ...distinctCells(marks)
      .filter((cell) => !includesCell(covered, cell))
      .map((cell) => ({ kind: 'pencilled', cell, content: pencilMarks(seriesNotedOn(attempt, cell)) })),
    ...tried.map((cell) => ({
      kind: 'tried',
      cell,
      content: [isHinted ? nothing : tileOutline, badge(icon(BOOKMARK))],
    })),
    // A tile at fault has a louder mark, and turning will not mend it.
    ...unsettled
      .filter((tile) => !isHinted && !conflicts.some(({ move }) => move === tile))
      .map((cell) => ({ kind: 'unsettled', cell, content: badge(icon(TURN)) })),
  ];
}

/** The same in words. */
export function describeNotes(words: Messages, attempt: AttemptState, cell: Cell): string {
  const { marks, tried, unsettled } = words.puzzleNotes;
  const noted = seriesNotedOn(attempt, cell);
  const order = (attempt.tried ?? []).findIndex((tile) => sameCell(tile, cell)) + 1;
  return sentences(
    noted.length > 0 && marks(namesOf(words, noted)),
    order > 0 && tried(order),
    includesCell(attempt.unsettled, cell) && unsettled,
  );
}

/** One button begins a try and goes back from it, so that the focus stays on it. */
export function tryButtons(
  { puzzleNotes: words }: Messages,
  { tried }: AttemptState,
  on: TryHandlers,
): unknown[] {
  const keep = { icon: CHECK, label: words.keepTry, part: 'keep-try-button', onClick: on.onKeep };
  const begin = {
    icon: BOOKMARK,
    label: words.beginTry,
    part: 'try-button',
    disabled: !on.canBegin,
    onClick: on.onBegin,
  };
  const back = {
    icon: BACK_TO_BOOKMARK,
    label: words.undoTry,
    part: 'undo-try-button',
    primary: true,
    autofocus: false,
    onClick: on.onBack,
  };
  return [tried && button(keep), button(tried ? back : begin)];
}
