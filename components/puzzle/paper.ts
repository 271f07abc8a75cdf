// A puzzle as a picture, to print: the question, or its answer.
import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../src/puzzles/problem.js';
import { placementsIn } from '../../src/puzzles/step.js';
import type { PuzzleSolutions } from '../../src/puzzles/types.js';
import { renderStacks, type Stack, stacksOf } from '../laying/hand.js';
import { cellsAround } from '../table/geometry.js';
import type { Table } from '../table/table.js';
import { bridgeGrid } from './grid.js';
import { describeFlaw, puzzleWords } from './words.js';

export function renderQuestion(
  language: string,
  table: Table,
  problem: Problem,
  answer: PuzzleSolutions,
): TemplateResult {
  const { kind, rules, hands, turns } = problem;
  const words = puzzleWords(language);
  const placed = [...problem.board];
  // Each stack has its name, which is what a pupil writes in a cell.
  const stack = ({ series: { series }, count }: Stack): TemplateResult =>
    html`<span class="named">
      ${renderStacks(language, rules.tiles, [series])}<b>${series}</b>${count > 1 ? ` (×${count})` : ''}
    </span>`;
  const hand = (letters: string, seat: number): TemplateResult =>
    html`<span>
      ${kind === 'win' ? html`<p>${seat ? words.opponent : words.you}</p>` : nothing}
      <div>${stacksOf(rules.tiles, [...letters]).map(stack)}</div>
    </span>`;
  // Empty cells to write in.
  const targets = kind === 'fill' ? [] : kind === 'win' ? cellsAround(placed) : bridgeGrid(problem, answer);
  return html`<div class="paper shapes">
    <p part="status">${words.goals[kind](turns)}</p>
    ${table.render({ tiles: rules.tiles, placed, holes: [...problem.cells], targets, faint: true, still: true })}
    <div class="hands">${hands.map(hand)}</div>
  </div>`;
}

export function renderAnswer(
  language: string,
  table: Table,
  { kind, rules, board }: Problem,
  answer: PuzzleSolutions,
): TemplateResult {
  const laid = placementsIn(answer.solutions[0] ?? []);
  const isPass = answer.solutions.length > 0 && !laid.length;
  const note =
    `${isPass ? puzzleWords(language).passed(false) : ''} ${describeFlaw(language, answer)}`.trim();
  const marked = kind === 'fill' ? [] : laid;
  return html`<div class="paper shapes">
    ${note ? html`<p part="status">${note}</p>` : nothing}
    ${table.render({ tiles: rules.tiles, placed: [...board, ...laid], marked, still: true })}
  </div>`;
}
