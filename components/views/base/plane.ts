import { html } from 'lit';

export type Point = { x: number; y: number };

/** How far apart the probes are, in pixels. The theme places them. */
const PROBE_SPAN = 100;

/** Three invisible points that show how the page has scaled, turned or skewed their parent. They go first in it. */
export const probes = html`<i class="probe"></i><i class="probe"></i><i class="probe"></i>`;

/** Writes `point` in the basis that goes from `origin` to `across` and to `down`. */
export function inBasis(point: Point, origin: Point, across: Point, down: Point): Point {
  const [p, a, d] = [point, across, down].map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })) as [
    Point,
    Point,
    Point,
  ];
  const area = a.x * d.y - a.y * d.x || 1;
  return { x: (p.x * d.y - p.y * d.x) / area, y: (a.x * p.y - a.y * p.x) / area };
}

/** Where a point of the viewport lies, in the pixels of an element that holds `probes`. */
export function localPoint(plane: Element, point: Point): Point {
  const probe = (index: number): Point => plane.children[index]!.getBoundingClientRect();
  const { x, y } = inBasis(point, probe(0), probe(1), probe(2));
  return { x: x * PROBE_SPAN, y: y * PROBE_SPAN };
}

export function pointOf({ clientX, clientY }: MouseEvent | Touch): Point {
  return { x: clientX, y: clientY };
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
