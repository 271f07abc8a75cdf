// A picture for each chapter, by which a child who cannot read knows it.
import type { Colour } from 'hexacodo';
import { html, type TemplateResult } from 'lit';
import { iconOf } from '../shell/icons.js';
import type { Idea } from './chapters.js';

/** The tile that the chapter is about, or a stroked path in a 24 × 24 box on one of the game's colours. */
const PICTURES: Record<Idea, { series: string } | { colour: Colour; path: string }> = {
  matching: { series: '1' },
  'colours-joker': { series: 'C' },
  'points-joker': { series: 'P' },
  'joker-between': {
    colour: 'orange',
    path: 'M10 8H6a4 4 0 0 0 0 8h4M14 8h4a4 4 0 0 1 0 8h-4M7.5 12h9',
  },
  bridge: { colour: 'blue', path: 'M2 8h20M3 8v11h3c0-9 12-9 12 0h3V8M7 8V5m5 3V5m5 3V5' },
  'only-place': { colour: 'green', path: 'M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6' },
  'going-out': { colour: 'yellow', path: 'M6 21V4h13l-3 4.5 3 4.5H6' },
  'dead-end': { colour: 'red', path: 'M12 3a9 9 0 1 0 .01 0zM7 10.5h10v3H7z' },
  blocking: { colour: 'grey', path: 'M3 5h18v15H3zM3 10h18M3 15h18M12 5v5M8 10v5M16 10v5M12 15v5' },
  'right-way': {
    colour: 'green',
    path: 'M12 2v2M12 9v3M12 17v5M6 4h12l3 2.5L18 9H6zM18 12H6l-3 2.5L6 17h12z',
  },
  counting: { colour: 'orange', path: 'M6 5v14M10 5v14M14 5v14M18 5v14M2.5 16l19-8' },
  'looking-ahead': { colour: 'blue', path: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0z' },
  chain: { colour: 'red', path: 'M2 20h5v-5h5v-5h5V5h5M4 10l6-6M6 4h4v4' },
  'long-bridge': {
    colour: 'grey',
    path: 'M1 16h22M6 4v17M18 4v17M1 12c2-1 4-4 5-7 2 9 10 9 12 0 1 3 3 6 5 7M12 12v4',
  },
  'whole-plan': { colour: 'yellow', path: 'M5 16 3 6l5.5 4L12 4l3.5 6L21 6l-2 10zM5 20h14' },
};

export function pictureOf(idea: Idea): TemplateResult {
  const picture = PICTURES[idea];
  if ('series' in picture)
    return html`<hexacodo-tile
      class="picture"
      series=${picture.series}
      labels="off"
      aria-hidden="true"
    ></hexacodo-tile>`;
  return html`<span class="picture emblem ${picture.colour}">
    <svg viewBox="-52 -58 104 116" aria-hidden="true"><path d="M0-51 44-25.5v51L0 51-44 25.5v-51z" /></svg>
    ${iconOf(picture.path)}
  </span>`;
}
