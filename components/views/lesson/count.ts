import { html, nothing, type TemplateResult } from 'lit';
import { seriesIn } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import { icon } from '../base/controls.js';
import { CROWN } from '../base/icons.js';
import { seatsOf } from '../seats/seats.js';
import { tileArt } from '../tile/art.js';
import { tileName } from '../tile/describe.js';

export interface CountView {
  tiles: TileSet;
  leftovers: string;
  counted: string;
  scores?: number[];
  onCount: (letter: string) => void;
}

export function renderScore(words: Messages, name: string, score: number): TemplateResult {
  return html`<b class="score"><span class="unseen">${name}, ${words.board.score}</span> ${score}</b>`;
}

/** The end of a round: the winner scores 0, and each leftover tile shows what it costs when it is tapped. */
export function renderCount(
  words: Messages,
  { tiles, leftovers, counted, scores, onCount }: CountView,
): TemplateResult {
  const [winner, other] = seatsOf(words, [{ kind: 'human' }, { kind: 'bot', level: 'easy' }]);
  const leftover = (letter: string): TemplateResult => {
    const series = seriesIn(tiles, letter);
    const isCounted = counted.includes(letter);
    return html`<button
      type="button"
      class="leftover"
      part="leftover"
      aria-label="${tileName(words, series)} ${isCounted ? series.penalty : ''}"
      aria-pressed=${isCounted}
      data-autofocus
      @click=${() => isCounted || onCount(letter)}
    >
      ${tileArt(series)}<b>${isCounted ? series.penalty : '?'}</b>
    </button>`;
  };
  return html`<div class="table tally">
    ${winner!.avatar}<span class="crown">${icon(CROWN)}</span>${renderScore(words, winner!.name, 0)}
    ${other!.avatar}
    <div class="row">${[...leftovers].map(leftover)}</div>
    ${scores ? renderScore(words, other!.name, scores[1]!) : nothing}
  </div>`;
}
