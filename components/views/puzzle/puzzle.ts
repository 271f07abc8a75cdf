// The screen of a puzzle in play.
import { html, nothing, type TemplateResult } from 'lit';
import { gridOver } from '../../../src/grid.js';
import { placementsIn } from '../../../src/notation/moves.js';
import type { PuzzleLevel, PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Placement } from '../../../src/types.js';
import { faultsOf } from '../../../src/verdict.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { AttemptState } from '../../models/puzzle/types.js';
import { button, icon } from '../base/controls.js';
import { NEXT, RESTART, SHARE } from '../base/icons.js';
import { classes } from '../base/markup.js';
import { renderReserve, renderStacks } from '../hand/hand.js';
import { cellsAround } from '../table/geometry.js';
import type { Scene } from '../table/scene.js';
import { describeFlaw } from './describe.js';
import { FLAME, KIND_ICONS } from './icons.js';

const STACKS_IN_A_ROW = 4;

export interface PuzzleView {
  attempt: AttemptState;
  level?: PuzzleLevel;
  isDaily: boolean;
  /** Days in a row. With none, it is not shown. */
  streak: number;
  isMaking: boolean;
  /** A panel covers the screen. */
  isCovered: boolean;
  table: unknown;
  hand: unknown;
  undo: unknown;
  status: unknown;
  hintButton: unknown;
  onPass: () => void;
  onRestart: () => void;
  onChoose: () => void;
  onNext: () => void;
  onShare: () => void;
}

/** What a puzzle adds to the table. */
export function puzzleScene({ start, rules, played, conflicts, solved }: AttemptState): Partial<Scene> {
  const laid = placementsIn(played);
  const extent = rules.hasCells || solved ? [] : cellsAround([...start.board]);
  return {
    grid: rules.joinsGroups && !solved ? gridOver(extent) : [],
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

/** What this puzzle is, the streak, and the opponent's open hand. */
function renderHeading(
  messages: Messages,
  { attempt, level, isDaily, streak, onChoose }: PuzzleView,
): TemplateResult {
  const words = messages.puzzle;
  const { kind, rules, hands } = attempt.position;
  const note = [isDaily && words.today, level && `${words.level} ${level}`].filter(Boolean).join(' · ');
  const flame = html`<b class="streak row" part="streak" role="img" aria-label=${words.streak(streak)}>
    ${icon(FLAME)}${streak}
  </b>`;
  const opponent = html`<div class="opponent row" role="group" aria-label=${words.opponent}>
    ${words.opponent} ${renderStacks(messages, rules.tiles, hands[1] ?? '', 'small')}
  </div>`;
  return html`<div class="heading row grow">
      <button type="button" class="button text" part="choose-button" title=${words.choose} @click=${onChoose}>
        ${icon(KIND_ICONS[kind])} <span class="name">${words.kinds[kind]} <small>${note}</small></span>
      </button>
      ${streak ? flame : nothing}
    </div>
    ${attempt.rules.hasOpponent ? opponent : nothing}`;
}

function renderTray(
  { puzzle: words }: Messages,
  { attempt, isMaking, hand, onNext, onPass }: PuzzleView,
): TemplateResult {
  if (attempt.solved) {
    return button({
      icon: NEXT,
      label: words.next,
      text: true,
      primary: true,
      part: 'next-button',
      busy: isMaking,
      onClick: onNext,
    });
  }
  const mustPass = !attempt.awaitsReply && !attempt.isStuck && attempt.legalMoves[0]?.kind === 'pass';
  return html`${hand}${mustPass ? renderReserve({ label: words.pass, count: 0, invites: true, onClick: onPass }) : nothing}`;
}

export function renderPuzzle(words: Messages, view: PuzzleView): TemplateResult {
  const { start, played } = view.attempt;
  const isSmallHand = new Set(start.hands[0]).size <= STACKS_IN_A_ROW;
  // The hand comes before the table in the page, so that Tab reaches it first.
  return html`<div class="play" ?inert=${view.isCovered}>
    <div class=${classes({ tray: true, few: isSmallHand })}>${renderTray(words, view)}</div>
    <div class="bar">${view.undo} ${view.status} ${view.hintButton}</div>
    ${view.table}
    <div class="top wrap">
      ${renderHeading(words, view)}
      ${button({ icon: RESTART, label: words.puzzle.restart, part: 'restart-button', disabled: !played.length, onClick: view.onRestart })}
      ${button({ icon: SHARE, label: words.puzzle.share, part: 'share-button', onClick: view.onShare })}
    </div>
  </div>`;
}
