import { html, type TemplateResult } from 'lit';
import type { MatchSource } from '../../../src/match-source.js';
import type { Labels } from '../../models/types.js';

/** Every part that a board with a source can show, so that a page styles them on the room. */
const BOARD_PARTS =
  `table tile label last lit hand-tile selected series-1 series-2 series-3 series-4 series-5 series-6
  series-P series-C target closed-cell open-cell draw-button hint-button tutor think-button why-button anyway-button
  undo-button redo-button status seat current settings-button next-button stop-button review-button share-button slider
  chart summary try-button play-on-button back-button standing results error`
    .split(/\s+/)
    .join();

export function renderBoard(source: MatchSource | undefined, labels: Labels): TemplateResult {
  return html`<hexacodo-board
    part="board"
    exportparts=${BOARD_PARTS}
    .source=${source}
    .labels=${labels}
  ></hexacodo-board>`;
}
