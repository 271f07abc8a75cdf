// What a pupil needs in order to read the tiles of a page, in colour or not.
import { type Colour, defaultTiles, type Puzzle, type Series } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import { kindOf } from '../shell/series.js';
import type { Words } from './worksheet.words.js';

/** The shape that the tiles give each colour, round the origin. */
const SHAPES: Record<Colour, string> = {
  red: 'M-4.2 0a4.2 4.2 0 0 1 8.4 0a4.2 4.2 0 0 1-8.4 0z',
  blue: 'M-3.4-3.4h6.8v6.8h-6.8z',
  grey: 'M-4.2 0a4.2 4.2 0 0 1 8.4 0a4.2 4.2 0 0 1-8.4 0zm2 0a2.2 2.2 0 0 0 4.4 0a2.2 2.2 0 0 0-4.4 0z',
  green: 'M0-4.8l4.5 8h-9z',
  yellow: 'M-1.4-4.2h2.8v2.8h2.8v2.8h-2.8v2.8h-2.8v-2.8h-2.8v-2.8h2.8z',
  orange: 'M0-5l4 5-4 5-4-5z',
};

function swatch(words: Words, colour: Colour): TemplateResult {
  return html`<li>
    <svg class="swatch ${colour}" viewBox="-7 -7 14 14" aria-hidden="true">
      <rect x="-6.4" y="-6.4" width="12.8" height="12.8" rx="2" />
      <path d=${SHAPES[colour]} />
    </svg>
    ${words.colours[colour]}
  </li>`;
}

/** A set may mix puzzles of several boxes, so a joker is named once for each kind and name. */
function jokersOf(puzzles: Puzzle[]): Series[] {
  const jokers = puzzles
    .flatMap(({ tiles }) => tiles ?? defaultTiles())
    .filter((series) => series.copies && kindOf(series) !== 'standard');
  return [...new Map(jokers.map((series) => [kindOf(series) + series.series, series])).values()];
}

export function legend(words: Words, puzzles: Puzzle[]): TemplateResult {
  const jokers = jokersOf(puzzles);
  const joker = (series: Series): TemplateResult =>
    html`<li>
      <hexacodo-tile series=${series.series} .tiles=${[series]} aria-hidden="true"></hexacodo-tile>
      <span><b>${series.series}</b> ${series.pips ? words.pointsJoker : words.coloursJoker}</span>
    </li>`;
  return html`<div class="legend">
    <div>
      <ul class="colours">
        ${(Object.keys(SHAPES) as Colour[]).map((colour) => swatch(words, colour))}
      </ul>
      <p>${words.names}</p>
    </div>
    ${
      jokers.length
        ? html`<ul class="jokers">
            ${jokers.map(joker)}
          </ul>`
        : nothing
    }
  </div>`;
}

/** Whether the page has jokers that share nothing, and so never touch. */
export function hasBothJokers(puzzles: Puzzle[]): boolean {
  return new Set(jokersOf(puzzles).map(kindOf)).size > 1;
}
