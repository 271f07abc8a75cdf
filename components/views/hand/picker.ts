// The one way to say which tiles someone holds: a counter for each kind of tile.
import { html, type TemplateResult } from 'lit';
import type { Series } from '../../../src/types.js';
import { button, icon } from '../base/controls.js';
import { MINUS, PLUS } from '../base/icons.js';
import { classes } from '../base/markup.js';
import type { ViewHost } from '../host.js';
import { tileArt, tileBack } from '../tile/art.js';

export interface Pile {
  /** With none, the tiles are face down. */
  series?: Series;
  name: string;
  count: number;
  least?: number;
  /** The box has no more of them. */
  isSpent?: boolean;
  /** Other names for its two buttons than "one more" and "one fewer". */
  labels?: { more?: string; fewer?: string };
  onChange: (count: number) => void;
}

/** A tap on a pile's picture adds a tile, and the button beside it takes one away. */
export function renderHandPicker(host: ViewHost, piles: Pile[]): TemplateResult[] {
  const words = host.words.journal;
  return piles.map((pile) => {
    const { series, count, least = 0, isSpent = false, labels, onChange } = pile;
    // A set may have two jokers of one kind.
    const isAmbiguous = series && piles.some((other) => other !== pile && other.name === pile.name);
    const name = isAmbiguous ? `${pile.name} ${series.series}` : pile.name;
    const changeTo = (next: number): void => {
      host.announce(String(next));
      onChange(next);
    };
    const fewer = {
      icon: MINUS,
      label: labels?.fewer ?? words.fewer(name),
      onClick: () => changeTo(count - 1),
    };
    return html`<div
      class=${classes({ 'counter row': true, some: count })}
      part="counter"
      role="group"
      aria-label=${name}
    >
      ${button({ ...fewer, repeats: true, disabled: count <= least })}
      <b>${count}</b>
      <button
        type="button"
        class="more"
        data-repeats
        aria-label=${labels?.more ?? words.more(name)}
        aria-disabled=${isSpent}
        @click=${() => isSpent || changeTo(count + 1)}
      >
        ${series ? tileArt(series) : tileBack}${icon(PLUS)}
      </button>
    </div>`;
  });
}
