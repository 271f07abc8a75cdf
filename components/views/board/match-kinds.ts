// The two cards at the head of a form for a new match.
import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLOURS } from '../../../src/tiles.js';
import type { Messages } from '../../locales/en.js';
import type { Draft, MatchKind } from '../../models/match/types.js';
import { HEXAGON, trianglePath } from '../tile/outline.js';

export function smallTile(x: number, y: number): TemplateResult {
  return svg`<g class="small-tile" transform="translate(${x} ${y}) scale(.22)">
    ${COLOURS.map((colour, edge) => svg`<path class="triangle ${colour}" d=${trianglePath(edge)} />`)}
    <path d=${HEXAGON} />
  </g>`;
}

/** An open book with a tile on its page, and a level balance with a tile on each side. */
const PICTURES: Record<MatchKind, () => TemplateResult> = {
  rulebook: () =>
    svg`<path class="paper" d="M50 9Q34 1 14 5v42q20-4 36 4 16-8 36-4V5Q66 1 50 9v42" />
      <path d="M22 16q11-1 20 2M22 25q11-1 20 2M22 34q7-.6 13 .5" />${smallTile(68, 26)}`,
  fair: () =>
    svg`<path class="paper" d="M50 35 39 51h22z" /><path d="M10 33h80" />${smallTile(23, 19)}${smallTile(77, 19)}
      <path class="equals" d="M44 15h12M44 22h12" />`,
};

export function renderMatchKinds({ newGame: words }: Messages, draft: Draft): TemplateResult {
  const card = (kind: MatchKind, line: string): TemplateResult =>
    html`<label class="match-kind" part="match-kind ${kind}">
      <input
        type="radio"
        name="match-kind"
        value=${kind}
        aria-label=${words[kind]}
        aria-describedby="about-${kind}"
        .checked=${live(kind === draft.kind)}
        @change=${() => draft.pickKind(kind)}
      />
      <svg viewBox="0 0 100 54" aria-hidden="true">${PICTURES[kind]()}</svg>
      <b>${words[kind]}</b>
      <small id="about-${kind}">${line}</small>
    </label>`;
  return html`<div class="match-kinds" role="radiogroup" aria-label=${words.matchKind}>
    ${card('rulebook', words.aboutRulebook)}
    ${card('fair', draft.canDealEvenly ? words.aboutFair : words.aboutFairForMany)}
  </div>`;
}
