// A puzzle as a picture, to print: the question, or its answer.
import { html, nothing, type TemplateResult } from 'lit';
import { gridOver } from '../../../src/grid.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Cell } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { AttemptState } from '../../models/puzzle/types.js';
import { renderStacks, type Stack, stacksOf } from '../hand/hand.js';
import { cellsAround } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { describeFlaw } from './describe.js';

export interface Paper {
  scene(attempt: AttemptState, answer: PuzzleSolutions): Scene;
  render(words: Messages, attempt: AttemptState, answer: PuzzleSolutions, table: unknown): TemplateResult;
}

/** The picture is the same on a screen as once it is printed. */
const ON_PAPER = { still: true, needsLabels: true, needsShapes: true, needsNumbers: true };

/** With fewer tiles than this to lay, a grid with no margin would show the way. */
const LONG_BRIDGE = 4;

/** Empty cells to write in. They always have room for the solution. */
function cellsToWriteIn({ start: { board, turns }, rules }: AttemptState, answer: PuzzleSolutions): Cell[] {
  if (!rules.joinsGroups) return rules.hasCells ? [] : cellsAround([...board]);
  return gridOver([...board, ...placementsIn(answer.solutions[0] ?? [])], turns < LONG_BRIDGE ? 1 : 0);
}

export const question: Paper = {
  scene(attempt, answer) {
    const { rules, board, cells } = attempt.start;
    const targets = cellsToWriteIn(attempt, answer);
    return { ...ON_PAPER, tiles: rules.tiles, placed: [...board], holes: [...cells], targets, faint: true };
  },
  render(words, attempt, _, table) {
    const { kind, rules, hands, turns } = attempt.start;
    // Each stack has its name, which is what a pupil writes in a cell.
    const stack = ({ series: { series }, count }: Stack): TemplateResult =>
      html`<span class="named">
        ${renderStacks(words, rules.tiles, series)}<b>${series}</b>${count > 1 ? ` (×${count})` : ''}
      </span>`;
    const hand = (letters: string, seat: number): TemplateResult =>
      html`<span>
        ${hands.length > 1 ? html`<p>${seat ? words.puzzle.opponent : words.puzzle.you}</p>` : nothing}
        <div>${stacksOf(rules.tiles, letters).map(stack)}</div>
      </span>`;
    return html`<div class="paper">
      <p part="status">${words.puzzle.goals[kind](turns)}</p>
      ${table}
      <div class="hands">${hands.map(hand)}</div>
    </div>`;
  },
};

export const solution: Paper = {
  scene({ start, rules }, answer) {
    const laid = placementsIn(answer.solutions[0] ?? []);
    return {
      ...ON_PAPER,
      tiles: start.rules.tiles,
      placed: [...start.board, ...laid],
      marked: rules.hasCells ? [] : laid,
    };
  },
  render(words, _, answer, table) {
    const isPass = answer.solutions[0]?.[0]?.kind === 'pass';
    const note = sentences(isPass && words.puzzle.passed(false), describeFlaw(words, answer));
    return html`<div class="paper">${note ? html`<p part="status">${note}</p>` : nothing} ${table}</div>`;
  },
};
