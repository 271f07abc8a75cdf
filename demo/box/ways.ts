import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../shell/icons.js';
import { picture } from '../shell/series.js';
import type { Words } from './box.words.js';
import { type Draft, nextTile, type Way, wayOf, waysFor } from './draft.js';

/** For each way that the pips may move: the copied tile, an arrow, and the tile that would follow it. */
export function renderWays(words: Words, draft: Draft, onChoose: (way: Way) => void): TemplateResult {
  return html`<div class="ways" role="radiogroup" aria-label=${words.wayHeading}>
    ${waysFor(draft.tile).map(
      (way) =>
        html`<label class="choice way">
          <input
            type="radio"
            name="way"
            .checked=${live(way === wayOf(draft))}
            @change=${() => onChoose(way)}
          />
          <span>
            ${picture(draft.tile)}${icon(way)}${picture(nextTile(draft.tile, way))}
            <b>${words.ways[way]}</b>
          </span>
        </label>`,
    )}
  </div>`;
}
