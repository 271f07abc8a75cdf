import type { Point } from '../base/plane.js';

// Tiles are drawn round the origin, in a cell that is 100 wide.
export const VIEW_BOX = '-50 -58 100 116';
const RADIUS = 55;
/** How much of each side a corner's curve takes. */
const SOFTNESS = 0.13;

/** The point `out` towards an edge and `along` it, clockwise. */
export function towards(direction: number, out: number, along: number = 0): Point {
  const angle = ((direction - 1) * Math.PI) / 3;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: +(out * cos - along * sin).toFixed(1), y: +(out * sin + along * cos).toFixed(1) };
}

export function at(direction: number, out: number, along: number = 0): string {
  const { x, y } = towards(direction, out, along);
  return `${x} ${y}`;
}

/** A point of a side, from -1 at one corner to 1 at the next. */
function onSide(direction: number, share: number): string {
  return at(direction, (RADIUS * Math.sqrt(3)) / 2, (share * RADIUS) / 2);
}

/** The middle of the curve that rounds the corner after a side. */
function corner(direction: number): string {
  return at(direction + 0.5, RADIUS * (1 - SOFTNESS / 4));
}

/** One side with half of each of its corners, to follow a move to `corner(direction - 1)`. */
function side(direction: number): string {
  const point = (share: number): string => onSide(direction, share);
  return `Q${point(SOFTNESS - 1)} ${point(2 * SOFTNESS - 1)}L${point(1 - 2 * SOFTNESS)}Q${point(1 - SOFTNESS)} ${corner(direction)}`;
}

export const DIRECTIONS = [0, 1, 2, 3, 4, 5];
export const HEXAGON = `M${corner(-1)}${DIRECTIONS.map(side).join('')}z`;

/** The thickness of a tile, seen below its face. A transform would do the same, and cost each tile a layer to paint. */
export const UNDERSIDE = HEXAGON.replace(/([-\d.]+) ([-\d.]+)/g, (_, x, y) => `${x} ${Number(y) + 4.5}`);

export function trianglePath(direction: number): string {
  return `M0 0L${corner(direction - 1)}${side(direction)}z`;
}

/** The lines between the triangles. */
export const DIVIDERS = [0, 1, 2].map((from) => `M${corner(from)}L${corner(from + 3)}`).join('');
