import { type ChildPart, noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { edgeOf } from '../../../src/tiles.js';
import type { Series } from '../../../src/types.js';
import { classes } from '../base/markup.js';
import { type FaceStyle, faceStyle, type TileLook, type TileSize } from './look.js';
import { marksOf } from './marks.js';
import { DIRECTIONS, DIVIDERS, HEXAGON, trianglePath, UNDERSIDE, VIEW_BOX } from './outline.js';

const SVG = 'http://www.w3.org/2000/svg';
/** One set has some hundreds of faces, in all its styles. Only a page that goes through many sets reaches this. */
const MOST_FACES = 1000;
const faces = new Map<string, Element>();

type Path = [kind: string, outline: string];

function withAttributes(element: Element, attributes: Record<string, string>): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function drawTile(kind: string, paths: Path[]): Element {
  const svg = withAttributes(document.createElementNS(SVG, 'svg'), {
    viewBox: VIEW_BOX,
    preserveAspectRatio: 'xMidYMax',
  });
  for (const [name, d] of [['side', UNDERSIDE] as Path, ...paths])
    svg.append(withAttributes(document.createElementNS(SVG, 'path'), { class: name, d }));
  const art = withAttributes(document.createElement('span'), { class: kind, 'aria-hidden': 'true' });
  art.append(svg);
  return art;
}

function drawFace(series: Series, rotation: number, style: FaceStyle, isDarkForced?: boolean): Element {
  const triangles = DIRECTIONS.map((direction): Path => [
    `triangle ${edgeOf(series, rotation, direction).colour ?? 'white'}`,
    trianglePath(direction),
  ]);
  const art = drawTile(classes({ art: true, colourless: !series.colours, 'forced-dark': isDarkForced }), [
    ...triangles,
    ['lines', HEXAGON + DIVIDERS],
    ...marksOf(series, rotation, style),
  ]);
  if (!style.hasLabel) return art;
  // It is not SVG text, which a browser lays out again at each step of a zoom.
  const label = { class: classes({ label: true, alone: !style.numbers }), part: 'label', translate: 'no' };
  art.appendChild(withAttributes(document.createElement('b'), label)).append(series.series);
  return art;
}

/** Each face is drawn once, and every tile that shows it is a copy. */
class TileArt extends Directive {
  #shown?: string;

  render(series?: Series, rotation?: number, size?: TileSize): unknown {
    return [series, rotation, size];
  }

  override update(
    { options }: ChildPart,
    [series, rotation = 0, size = 'large']: Parameters<this['render']>,
  ): unknown {
    const { tileLook } = options!.host as { tileLook: TileLook };
    const style = series && faceStyle(tileLook, series, size);
    const key = JSON.stringify([series, rotation, style, !tileLook.isDarkForced]);
    if (key === this.#shown) return noChange;
    this.#shown = key;
    if (faces.size > MOST_FACES) faces.clear();
    if (!faces.has(key))
      faces.set(
        key,
        style
          ? drawFace(series, rotation, style, tileLook.isDarkForced)
          : drawTile('art', [
              ['back', HEXAGON],
              ['motif', HEXAGON],
            ]),
      );
    return faces.get(key)!.cloneNode(true);
  }
}

/**
 * A tile, in the `tileLook` of the element that renders it. It is as wide as its parent, whose styles give that width
 * as `--tile`. It is drawn already turned, so its digits stay upright.
 */
export const tileArt = directive(TileArt);

/** A tile face down. */
export const tileBack = tileArt();
