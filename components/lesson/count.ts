import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_TILES } from '../../src/rules.js';
import { HUMAN } from '../board/options.js';
import { seatsOf } from '../board/seats.js';
import { boardWords } from '../board/words.js';
import { icon } from '../shared/controls.js';
import { CROWN } from '../shared/icons.js';
import { seriesIn, tileArt } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import { LEFTOVERS } from './steps.js';

/** The end of a round: the winner scores 0, and each leftover tile shows what it costs when it is tapped. */
export function renderCount(
  language: string,
  counted: string,
  scores: number[] | undefined,
  onCount: (letter: string) => void,
): TemplateResult {
  const [winner, other] = seatsOf(language, [HUMAN, 'easy'], []);
  const leftover = (letter: string): TemplateResult => {
    const series = seriesIn(DEFAULT_TILES, letter);
    const isCounted = counted.includes(letter);
    return html`<button
      type="button"
      class="leftover"
      part="leftover"
      aria-label="${tileName(language, series)} ${isCounted ? series.penalty : ''}"
      aria-pressed=${isCounted}
      data-autofocus
      @click=${() => isCounted || onCount(letter)}
    >
      ${tileArt(series)}<b>${isCounted ? series.penalty : '?'}</b>
    </button>`;
  };
  const score = (name: string, value: unknown): TemplateResult =>
    html`<b class="score"><span class="unseen">${name}, ${boardWords(language).score}</span> ${value}</b>`;
  return html`<div class="table tally">
    ${winner!.avatar}<span class="crown">${icon(CROWN)}</span>${score(winner!.name, 0)} ${other!.avatar}
    <div class="row">${[...LEFTOVERS].map(leftover)}</div>
    ${scores ? score(other!.name, scores[1]) : nothing}
  </div>`;
}
