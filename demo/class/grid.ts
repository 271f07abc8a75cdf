// The results of one version of a set, as a table.
import type { Puzzle, PuzzleOutcome } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../shell/controls.js';
import { icon } from '../shell/icons.js';
import { ICONS } from './controls.js';
import { keyOfName } from './names.js';
import { type Results, type Row, totalsOf } from './results.js';
import type { Screen } from './screen.js';
import type { Words } from './words.js';

const MARKS = ['star', 'solved', 'tried', 'untouched'] as const;
type Mark = (typeof MARKS)[number];

function markOf({ solved, hints, seconds }: PuzzleOutcome): Mark {
  if (solved) return hints ? 'solved' : 'star';
  return hints || seconds ? 'tried' : 'untouched';
}

function cell({ results }: Words, outcome: PuzzleOutcome): TemplateResult {
  const [mark, { hints, seconds }] = [markOf(outcome), outcome];
  const hintCount = html`<span class="hints" aria-hidden="true">${icon('hint')}${hints}</span>
    <span class="unseen">${results.hintCount(hints)}</span>`;
  return html`<td class=${mark}>
    <span class="mark">
      ${ICONS[mark]}<span class="unseen">${results.marks[mark]}</span>${hints ? hintCount : nothing}
    </span>
    ${mark === 'untouched' ? nothing : html`<small>${results.duration(seconds)}</small>`}
  </td>`;
}

/** The number solved comes before the puzzles, so that a phone shows it without scrolling. */
function withTotals({ results }: Words, outcomes: PuzzleOutcome[], cells: TemplateResult[]): TemplateResult {
  const { solved, hints, seconds } = totalsOf(outcomes);
  return html`<td class="total"><b>${solved}</b>/${outcomes.length}</td>
    ${cells}
    <td class="total">${hints}</td>
    <td class="total">${results.duration(seconds)}</td>`;
}

function pupilRow({ words, set }: Screen, row: Row, onRemove: (row: Row) => void): TemplateResult {
  const { results } = words;
  const name = row.name || results.noName;
  const isListed = !set.pupils.length || set.pupils.some((pupil) => keyOfName(pupil) === keyOfName(row.name));
  const label = results.remove(name);
  const cells = row.puzzles.map((outcome) => cell(words, outcome));
  return html`<tr>
    <th scope="row">
      <bdi translate="no">${name}</bdi>${isListed ? nothing : html`<small>${results.notListed}</small>`}
    </th>
    ${withTotals(words, row.puzzles, cells)}
    <td class="screen-only">
      ${iconButton({ name: 'remove', label, picture: ICONS.remove, onPress: () => onRemove(row) })}
    </td>
  </tr>`;
}

function classRow(words: Words, { rows, puzzleCount }: Results): TemplateResult {
  const columns = Array.from({ length: puzzleCount }, (_, index) => rows.map((row) => row.puzzles[index]!));
  const column = (outcomes: PuzzleOutcome[]): TemplateResult => {
    const { solved, hints } = totalsOf(outcomes);
    return html`<td><b>${solved}</b>/${rows.length}<small>${words.results.hintCount(hints)}</small></td>`;
  };
  return html`<tr>
    <th scope="row">${words.results.total}</th>
    ${withTotals(words, columns.flat(), columns.map(column))}
    <td class="screen-only"></td>
  </tr>`;
}

export function renderGrid(
  screen: Screen,
  label: string,
  puzzles: Puzzle[],
  table: Results,
  onRemove: (row: Row) => void,
): TemplateResult {
  const { results, kinds } = screen.words;
  const [solved, ...others] = results.totals.map((name) => html`<th scope="col" class="total">${name}</th>`);
  return html`<div class="grid" role="group" tabindex="0" aria-label=${label}>
      <table>
        <thead>
          <tr>
            <th scope="col">${results.pupil}</th>
            ${solved}
            ${puzzles.map(({ kind }, index) => html`<th scope="col">${index + 1}<small>${kinds[kind]}</small></th>`)}
            ${others}
            <td class="screen-only"></td>
          </tr>
        </thead>
        <tbody>
          ${table.rows.map((row) => pupilRow(screen, row, onRemove))}
        </tbody>
        <tfoot>
          ${classRow(screen.words, table)}
        </tfoot>
      </table>
    </div>
    <ul class="legend">
      ${MARKS.map((mark) => html`<li class=${mark}>${ICONS[mark]}${results.marks[mark]}</li>`)}
      <li>${icon('hint')}${results.hintsAsked}</li>
    </ul>`;
}
