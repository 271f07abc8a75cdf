// The screen of a puzzle in play.
import { html, nothing, type TemplateResult } from 'lit';
import { gridOver } from '../../../src/grid.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Cell, Placement } from '../../../src/types.js';
import { faultsOf } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { AttemptState } from '../../models/puzzle/types.js';
import { button } from '../base/controls.js';
import { RESTART } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { renderReserve, renderStacks } from '../hand/hand.js';
import { cellsAround } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { describeFlaw } from './describe.js';

const STACKS_IN_A_ROW = 4;

export interface PuzzleView {
  attempt: AttemptState;
  /** The attempt's own position, or the one that a hint has played out. */
  shown: PuzzlePosition;
  /** A panel covers the screen. */
  isCovered: boolean;
  /** A hint has something to say, which may be long. */
  isExplaining: boolean;
  /** The bar has more buttons than leave room for that. */
  isCrowded: boolean;
  /** A hint's line of moves has its caption on the table. */
  showsLine: boolean;
  /** Which puzzle this is, and the ways to another. */
  heading: unknown;
  shareButton: unknown;
  /** What takes the place of the hand once the puzzle is solved. */
  onward: unknown;
  table: unknown;
  hand: unknown;
  pencilButton: unknown;
  undo: unknown;
  status: unknown;
  hintButton: unknown;
  onPass: () => void;
  onRestart: () => void;
}

/** The cells that are outlined where there are groups to join. */
export function gridAround({ board }: PuzzlePosition): Cell[] {
  return gridOver(cellsAround([...board]));
}

/** What a puzzle adds to the table. */
export function puzzleScene({ start, rules, played, conflicts, solved }: AttemptState): Partial<Scene> {
  const laid = placementsIn(played);
  const extent = rules.hasCells || solved ? [] : cellsAround([...start.board]);
  return {
    grid: rules.joinsGroups && !solved ? gridAround(start) : [],
    pickable: solved || rules.hasOpponent ? [] : laid,
    faults: conflicts.flatMap(({ move, refusal }) => faultsOf(move as Placement, refusal)),
    last: solved ? undefined : laid.at(-1),
    extent,
    needsLabels: true,
  };
}

/** The status line while no tile is chosen. */
export function puzzlePrompt(words: Messages, attempt: AttemptState, answer?: PuzzleSolutions): string {
  const { kind, turns } = attempt.position;
  if (attempt.solved) return words.puzzle.solved;
  if (attempt.awaitsReply) return words.puzzle.thinking;
  if (attempt.isStuck) return words.puzzle.stuck[kind];
  return sentences(words.puzzle.goals[kind](turns), describeFlaw(words, answer));
}

function renderOpponent(words: Messages, { rules, hands }: PuzzlePosition): TemplateResult {
  return html`<div class="opponent row" role="group" aria-label=${words.puzzle.opponent}>
    ${words.puzzle.opponent} ${renderStacks(words, rules.tiles, hands[1] ?? '', 'small')}
  </div>`;
}

function renderTray(
  { puzzle: words }: Messages,
  { attempt, hand, pencilButton, onward, onPass }: PuzzleView,
): unknown {
  if (attempt.solved) return onward;
  const mustPass = !attempt.awaitsReply && !attempt.isStuck && attempt.legalMoves[0]?.kind === 'pass';
  return html`${hand}${pencilButton}${mustPass ? renderReserve({ label: words.pass, count: 0, invites: true, onClick: onPass }) : nothing}`;
}

export function renderPuzzle(words: Messages, view: PuzzleView): TemplateResult {
  const { start, isBegun } = view.attempt;
  const isSmallHand = new Set(start.hands[0]).size <= STACKS_IN_A_ROW;
  // The hand comes before the table in the page, so that Tab reaches it first.
  return html`<div class=${classes({ play: true, 'with-line': view.showsLine })} ?inert=${view.isCovered}>
    <div class=${classes({ tray: true, few: isSmallHand })}>${renderTray(words, view)}</div>
    <div class=${classes({ bar: true, explaining: view.isExplaining, crowded: view.isCrowded })}>
      ${view.undo} ${view.status} ${view.hintButton}
    </div>
    ${view.table}
    <div class="top wrap">
      ${view.heading} ${view.attempt.rules.hasOpponent ? renderOpponent(words, view.shown) : nothing}
      ${button({ icon: RESTART, label: words.puzzle.restart, part: 'restart-button', disabled: !isBegun, onClick: view.onRestart })}
      ${view.shareButton}
    </div>
  </div>`;
}
