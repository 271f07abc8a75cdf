import type { Cell } from '../../../src/types.js';
import type { Point } from '../base/plane.js';
import { centreOf } from './geometry.js';

/** The point at the middle of the view, and how many pixels wide a tile is. */
export type Camera = Point & { scale: number };
export type Size = { width: number; height: number };
/** A rectangle of the table, by its centre. */
export type Area = Point & Size;

export const LARGEST_TILE = 200;
/** What a cell needs round its centre, with a little air. */
const CELL: Size = { width: 1.25, height: 1.45 };

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function areaOf(cells: Cell[]): Area {
  const points = cells.length ? cells.map(centreOf) : [{ x: 0, y: 0 }];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + CELL.width,
    height: bottom - top + CELL.height,
  };
}

export function fit({ x, y, width, height }: Area, view: Size, largest: number): Camera {
  return { x, y, scale: Math.max(1, Math.min(view.width / width, view.height / height, largest)) };
}

/** Changes the scale while `anchor` stays where it is on the screen. */
export function zoomAbout(camera: Camera, anchor: Point, scale: number): Camera {
  const ratio = camera.scale / scale;
  return { x: anchor.x + (camera.x - anchor.x) * ratio, y: anchor.y + (camera.y - anchor.y) * ratio, scale };
}

/** The nearest camera whose middle is in the area. */
export function keepWithin({ x, y, scale }: Camera, area: Area): Camera {
  return {
    x: clamp(x, area.x - area.width / 2, area.x + area.width / 2),
    y: clamp(y, area.y - area.height / 2, area.y + area.height / 2),
    scale,
  };
}

/** The shortest pan that shows the whole of a cell. */
export function reveal(camera: Camera, cell: Cell, view: Size): Camera {
  return keepWithin(camera, {
    ...centreOf(cell),
    width: Math.max(0, view.width / camera.scale - CELL.width),
    height: Math.max(0, view.height / camera.scale - CELL.height),
  });
}
