// The pips, digits and shapes of a face. All those of one ink make one path, which keeps a tile to few nodes.
import { edgeOf } from '../../../src/tiles.js';
import type { Colour, Series } from '../../../src/types.js';
import type { FaceStyle } from './look.js';
import { at, DIRECTIONS } from './outline.js';

/** Where the pips of each count lie, as pairs: out from the centre, then along the edge. All are clear of the label. */
// prettier-ignore
const PIP_LAYOUTS = [
  [[33, 0]],
  [[35, -8], [35, 8]],
  [[38.5, -7], [38.5, 7], [26.5, 0]],
  [[39.5, -6], [39.5, 6], [27.5, -6], [27.5, 6]],
  [[40, -11], [40, 0], [40, 11], [29.5, -5.5], [29.5, 5.5]],
  [[40.5, -10.2], [40.5, 0], [40.5, 10.2], [30.3, -10.2], [30.3, 0], [30.3, 10.2]],
] as [number, number][][];

const DISC = 'm-4.2 0c0-5.6 8.4-5.6 8.4 0s-8.4 5.6-8.4 0z';

/** Each is drawn from its centre, and always upright: turned, a square would pass for a diamond. */
const SHAPES: Record<Colour, string> = {
  red: DISC,
  blue: 'm-3.4-3.4h6.8v6.8h-6.8z',
  grey: `${DISC}m2 0c0 2.9 4.4 2.9 4.4 0s-4.4-2.9-4.4 0z`,
  green: 'm0-4.8 4.5 8h-9z',
  yellow: 'm-1.4-4.2h2.8v2.8h2.8v2.8h-2.8v2.8h-2.8v-2.8h-2.8v-2.8h2.8z',
  orange: 'm0-5 4 5-4 5-4-5z',
};

/** Strokes from the centre, rather than text: they look the same everywhere, and are never read out or copied. */
const NUMERALS = [
  'm0-9c8 0 8 18 0 18s-8-18 0-18',
  'm-4-5 5-4v18',
  'm-5-5c1-6 11-5 10 1-.5 4-7 8-10 13h10.5',
  'm-5-7c4-4 11-1 9 3-1 2-3 3-5 3 8 0 7 10 0 10q-3 0-4.5-2',
  'm3 9v-18l-9 12.5h12',
  'm4.5-9h-8l-1 8c11-4 13 10 4 10q-3 0-4.5-2',
  'm3-9c-6 0-8 6-8 12 0 8 10.5 8 10.5 .5 0-6-8-7-10.5-1',
  'm-5-9h10l-7 18',
  'm0-1c-7-1-6-8 0-8s7 7 0 8c-8 1-7 10 0 10s8-9 0-10',
  'm-3 9c6 0 8-6 8-12 0-8-10.5-8-10.5-.5 0 6 8 7 10.5 1',
];

const DARK_COLOURS: (Colour | undefined)[] = ['red', 'blue', 'green'];

/** Pips are filled, numerals are thick strokes and emblems thin ones. */
type Pen = 'pips' | 'numerals' | 'emblems';

/** Scales a path. The path must have only relative steps, no arc, and a separator between its numbers. */
function scaled(shape: string, factor: number): string {
  return shape.replace(/[\d.]+/g, (length) => (Number(length) * factor).toFixed(1));
}

function marksOfEdge(
  direction: number,
  { colour, pips }: ReturnType<typeof edgeOf>,
  { shapes, numbers }: FaceStyle,
): [Pen, string][] {
  const shape = shapes && colour ? SHAPES[colour] : undefined;
  const place = (mark: string, out: number, along?: number): string => `M${at(direction, out, along)}${mark}`;
  // With no number, the colour's shape is a large outline, unlike any pip.
  if (!numbers) return shape ? [['emblems', place(scaled(shape, 1.75), 36)]] : [];
  const layout = numbers === 'pips' && PIP_LAYOUTS[pips! - 1];
  if (layout) return layout.map((spot) => ['pips', place(shape ?? DISC, ...spot)]);
  const numeral = NUMERALS[pips!]!;
  if (!shapes) return [['numerals', place(numeral, 33)]];
  if (!shape) return [['numerals', place(scaled(numeral, 0.85), 36)]];
  // In black and white the shape is all that tells the colour, so it gets as much room as the digit.
  return [
    ['numerals', place(scaled(numeral, 0.78), 36.5, -7.5)],
    ['pips', place(scaled(shape, 1.5), 38, 10)],
  ];
}

/** The paths of a turned face, by their classes: a pen, and `light` where the ink is. */
export function marksOf(series: Series, rotation: number, style: FaceStyle): Map<string, string> {
  const paths = new Map<string, string>();
  for (const direction of DIRECTIONS) {
    const edge = edgeOf(series, rotation, direction);
    for (const [pen, mark] of marksOfEdge(direction, edge, style)) {
      const kind = DARK_COLOURS.includes(edge.colour) ? `${pen} light` : pen;
      paths.set(kind, (paths.get(kind) ?? '') + mark);
    }
  }
  return paths;
}
