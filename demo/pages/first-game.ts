// The short game that follows the lesson. It has a save of its own, so the family's match is left as it is.
import type { HexacodoBoard } from 'hexacodo/elements';
import { html, nothing, type TemplateResult } from 'lit';
import { otherBox } from '../shell/box.js';
import { linkToSection } from '../shell/links.js';

const FRAGMENT = '#first-game';
/** The lesson links here, so that a finished game is dealt again. A reload keeps the finished game on show. */
const FROM_LESSON = `${FRAGMENT}-start`;

export function linkToFirstGame(): string {
  return linkToSection('play') + FROM_LESSON;
}

export function isFirstGame(): boolean {
  return location.hash.startsWith(FRAGMENT);
}

export function renderFirstGame(): TemplateResult {
  return html`<hexacodo-board
    class="screenful"
    players="human easy"
    hand-size="4"
    rounds="1"
    tiles=${otherBox() ?? nothing}
    storage-key="first-game"
  ></hexacodo-board>`;
}

/** Deals again if the person comes from the lesson and their last short game is over. Call it once the page is drawn. */
export function startFirstGame(): void {
  if (location.hash !== FROM_LESSON) return;
  history.replaceState(history.state, '', FRAGMENT);
  const board = document.querySelector<HexacodoBoard>('hexacodo-board')!;
  if (board.game?.result) board.newGame();
}
