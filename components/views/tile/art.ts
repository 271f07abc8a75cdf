import { html, nothing, svg, type TemplateResult } from 'lit';
import { edgeOf } from '../../../src/tiles.js';
import type { Colour, Series } from '../../../src/types.js';
import { at, DIRECTIONS, HEXAGON, towards, trianglePath, VIEW_BOX } from './outline.js';

/** Where the pips of each count lie in a triangle, as pairs: out from the centre, then along the edge. */
// prettier-ignore
const PIP_LAYOUTS = [
  [[31, 0]],
  [[34, -8], [34, 8]],
  [[37, -8], [37, 8], [23, 0]],
  [[39, -7], [39, 7], [26, -7], [26, 7]],
  [[39.5, -12], [39.5, 0], [39.5, 12], [28, -6.2], [28, 6.2]],
  [[39.5, -12], [39.5, 0], [39.5, 12], [28.5, -6.2], [28.5, 6.2], [17.5, 0]],
] as [number, number][][];

const DISC = 'm-4.6 0a4.6 4.6 0 1 0 0-.01z';

/** Each is drawn from its centre, and always upright: turned, a square would pass for a diamond. */
const SHAPES: Record<Colour, string> = {
  red: DISC,
  blue: 'm-3.7-3.7h7.4v7.4h-7.4z',
  grey: 'm-4.8 0a4.8 4.8 0 1 0 0-.01zm2.3 0a2.5 2.5 0 1 1 0 .01z',
  green: 'm0-5.5 5.3 9.3h-10.6z',
  yellow: 'm-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z',
  orange: 'm0-5.8 4.4 5.8-4.4 5.8-4.4-5.8z',
};

/** Strokes from the centre, rather than text: they look the same everywhere, and are never read out or copied. */
const NUMERALS = [
  'm0-9c8 0 8 18 0 18s-8-18 0-18',
  'm-4-5 5-4v18',
  'm-5-5c1-6 11-5 10 1-.5 4-7 8-10 13h10.5',
  'm-5-7c4-4 11-1 9 3-1 2-3 3-5 3 8 0 7 10 0 10q-3 0-4.5-2',
  'm3 9v-18l-9 12.5h12',
  'm4.5-9h-8l-1 8c11-4 13 10 4 10q-3 0-4.5-2',
  'm3-9c-6 0-8 6-8 12 0 8 10.5 8 10.5.5 0-6-8-7-10.5-1',
  'm-5-9h10l-7 18',
  'm0-1c-7-1-6-8 0-8s7 7 0 8c-8 1-7 10 0 10s8-9 0-10',
  'm-3 9c6 0 8-6 8-12 0-8-10.5-8-10.5-.5 0 6 8 7 10.5 1',
];

const triangles = new Map<string, TemplateResult>();

/** A triangle carries pips, shapes and a digit, and the styles show one: print needs no new render. */
function triangle(direction: number, colour?: Colour, pips?: number): TemplateResult {
  const layout = PIP_LAYOUTS[(pips ?? 0) - 1] ?? [];
  const shape = colour ? SHAPES[colour] : DISC;
  const spread = (pip: string): string => layout.map((place) => `M${at(direction, ...place)}${pip}`).join('');
  const { x, y } = towards(direction, 31);
  // Beside a digit, the colour's shape is small. With no pips at all it is a large outline, unlike any pip.
  const isBare = pips === undefined;
  const placing = isBare ? `translate(${x} ${y})scale(1.9)` : `translate(${at(direction, 13)})scale(.85)`;
  return svg`<g class=${colour ?? 'white'}>
    <path class="triangle" d=${trianglePath(direction)} />
    <g class="spots"><path class="pips" d=${spread(DISC)} /><path class="shaped" d=${spread(shape)} /></g>
    <g class=${layout.length ? 'digit' : ''}>
      <path class="numeral" d=${isBare ? nothing : `M${x} ${y}${NUMERALS[pips]}`} />
      <path class=${isBare ? 'shaped emblem' : 'shaped'} transform=${placing} d=${colour ? `M0 0${shape}` : nothing} />
    </g>
  </g>`;
}

function tile(face: unknown): TemplateResult {
  return html`<svg class="art" viewBox=${VIEW_BOX} aria-hidden="true">
    <path class="shade" d=${HEXAGON} />
    <path class="side" d=${HEXAGON} />
    <g class="face">
      ${face}
      <path class="bevel" d=${HEXAGON} />
      <path class="rim" d=${HEXAGON} />
    </g>
  </svg>`;
}

/** A tile, as wide as its parent. It is drawn already turned, so its digits stay upright. */
export function tileArt(series: Series, rotation: number = 0): TemplateResult {
  const face = DIRECTIONS.map((direction) => {
    const { colour, pips } = edgeOf(series, rotation, direction);
    const key = `${direction} ${colour} ${pips}`;
    if (!triangles.has(key)) triangles.set(key, triangle(direction, colour, pips));
    return triangles.get(key);
  });
  return tile(face);
}

/** A tile face down. */
export const tileBack = tile(svg`<path class="back" d=${HEXAGON} /><path class="motif" d=${HEXAGON} />`);
