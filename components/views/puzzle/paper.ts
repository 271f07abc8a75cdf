// A puzzle as a picture, to print: the question, or its answer.
import { html, nothing, type TemplateResult } from 'lit';
import { gridOver } from '../../../src/grid.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Cell, Placement } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { AttemptState } from '../../models/puzzle/types.js';
import { classes } from '../base/markup.js';
import { renderStacks, type Stack, stacksOf } from '../hand/hand.js';
import { tileOutline } from '../table/decorations.js';
import { cellsAround } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { describeFlaw } from './describe.js';

export interface Paper {
  scene(attempt: AttemptState, answer: PuzzleSolutions): Scene;
  render(words: Messages, attempt: AttemptState, answer: PuzzleSolutions, table: unknown): TemplateResult;
}

/** The picture is the same on a screen as once it is printed. */
const ON_PAPER = { still: true, needsLabels: true, needsShapes: true, needsNumbers: true, faint: true };

/** A grid that only just held a short bridge would show the way, so it has at least these rows and columns. */
const SMALLEST_GRID = { rows: 4, columns: 5 };
/** A picture with more cells than this is printed too small for the shapes of its pips to be told apart. */
const LARGEST_WITH_PIPS = { rows: 4, columns: 6 };
/** Beside the table, this many fill two lines. */
const MOST_LARGE_STACKS = 6;

function spanOf(cells: Cell[]): { top: number; left: number; rows: number; columns: number } {
  const [across, down] = [cells.map(({ q, r }) => q + r / 2), cells.map(({ r }) => r)];
  const [top, left] = [Math.min(...down), Math.min(...across)];
  return { top, left, rows: Math.max(...down) - top + 1, columns: Math.max(...across) - left + 1 };
}

/** The cells of a rectangle that holds some others in its middle. */
function rectangleAround(cells: Cell[]): Cell[] {
  const { top, left, rows, columns } = spanOf(cells);
  const moreRows = Math.max(0, SMALLEST_GRID.rows - rows);
  const moreColumns = Math.max(0, SMALLEST_GRID.columns - columns);
  const corner = (x: number, r: number): Cell => ({ q: x - r / 2, r });
  return gridOver([
    corner(left - Math.floor(moreColumns) / 2, top - Math.floor(moreRows / 2)),
    corner(left + columns - 1 + Math.ceil(moreColumns) / 2, top + rows - 1 + Math.ceil(moreRows / 2)),
  ]);
}

function laidIn(answer: PuzzleSolutions): Placement[] {
  return placementsIn(answer.solutions[0] ?? []);
}

/** Empty cells to write in. They always have room for the solution. */
function cellsToWriteIn({ start: { board }, rules }: AttemptState, answer: PuzzleSolutions): Cell[] {
  if (rules.joinsGroups) return rectangleAround([...board, ...laidIn(answer)]);
  return rules.hasCells ? [] : cellsAround([...board]);
}

export const question: Paper = {
  scene(attempt, answer) {
    const { rules, board, cells } = attempt.start;
    const targets = cellsToWriteIn(attempt, answer);
    const { rows, columns } = spanOf([...board, ...cells, ...targets]);
    const needsDigits = rows > LARGEST_WITH_PIPS.rows || columns > LARGEST_WITH_PIPS.columns;
    return { ...ON_PAPER, tiles: rules.tiles, placed: [...board], holes: [...cells], targets, needsDigits };
  },
  render(words, attempt, _, table) {
    const { kind, rules, hands, turns } = attempt.start;
    // Each stack has its name, which is what a pupil writes in a cell.
    const stack = ({ series: { series }, count }: Stack): TemplateResult =>
      html`<span class="named">
        ${renderStacks(words, rules.tiles, series)}<b translate="no">${series}</b
        >${count > 1 ? ` (×${count})` : ''}
      </span>`;
    const hand = (letters: string, seat: number): TemplateResult =>
      html`<span>
        ${hands.length > 1 ? html`<p>${seat ? words.puzzle.opponent : words.puzzle.you}</p>` : nothing}
        <div>${stacksOf(rules.tiles, letters).map(stack)}</div>
      </span>`;
    const hasManyStacks = hands.length > 1 || new Set(hands[0]).size > MOST_LARGE_STACKS;
    return html`<div class=${classes({ 'paper question': true, 'many-stacks': hasManyStacks })}>
      <p part="status">${words.puzzle.goals[kind](turns)}</p>
      ${table}
      <div class="hands">${hands.map(hand)}</div>
    </div>`;
  },
};

/** It has the cells of the question, so that a pupil's sheet can be laid beside it. */
export const solution: Paper = {
  scene(attempt, answer) {
    const { rules, board } = attempt.start;
    const [laid, grid] = [laidIn(answer), cellsToWriteIn(attempt, answer)];
    return {
      ...ON_PAPER,
      tiles: rules.tiles,
      placed: [...board, ...laid],
      grid,
      extent: grid,
      needsDigits: true,
      drawings: [
        ...board.map((cell) => ({ kind: 'given', cell, content: tileOutline })),
        ...laid.map((cell) => ({ kind: 'answer', cell, content: [tileOutline, writtenName(cell)] })),
      ],
    };
  },
  render(words, { rules }, answer, table) {
    const [first] = answer.solutions[0] ?? [];
    const { firstMove, firstMoveIsPass, laid } = words.puzzlePaper;
    const key = first?.kind === 'pass' ? firstMoveIsPass : rules.hasOpponent ? firstMove : laid;
    return html`<div class="paper">
      <p part="status">${sentences(describeFlaw(words, answer), first && key)}</p>
      ${table}
    </div>`;
  },
};

function writtenName({ series }: Placement): TemplateResult {
  return html`<span><b part="answer" translate="no">${series}</b></span>`;
}
