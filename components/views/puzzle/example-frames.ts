// The example of each kind, frame by frame. Points are in tile widths, from the first tile of the row.
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import type { Point } from '../base/plane.js';

/** Who holds each tile of the row at first. Those that are held are laid from left to right. */
type Holder = 'table' | 'person' | 'opponent';

export interface Frame {
  tiles: Point[];
  finger: Point;
  isSolved?: boolean;
}

export const HOLDERS: Record<PuzzleKind, Holder[]> = {
  fill: ['table', 'person', 'table', 'person'],
  bridge: ['table', 'person', 'person', 'table'],
  win: ['table', 'person', 'opponent', 'person'],
};

export const HAND: Point = { x: 1.5, y: 1.45 };
export const OPPONENT: Point = { x: 0.4, y: -1.4 };
const GAP = 1.15;
const LIFT = 0.15;
/** How many frames the solved row stays for. */
const REST = 3;

/** The opponent's tiles lie to its right. */
export function inOpponentsHand(place: number): Point {
  return { x: OPPONENT.x + (place + 1) * GAP, y: OPPONENT.y };
}

export function framesOf(kind: PuzzleKind): Frame[] {
  const holders = HOLDERS[kind];
  const tiles = holders.map((holder, x): Point => {
    if (holder === 'table') return { x, y: 0 };
    if (holder === 'opponent') return inOpponentsHand(1);
    return { x: HAND.x + (x === holders.indexOf(holder) ? -GAP : GAP) / 2, y: HAND.y };
  });
  const frames: Frame[] = [];
  const add = (finger: Point, isSolved?: boolean): number =>
    frames.push({ tiles: [...tiles], finger, isSolved });
  const aside = { x: 3, y: HAND.y };

  holders.forEach((holder, x) => {
    if (holder === 'table') return;
    const [held, cell] = [tiles[x]!, { x, y: 0 }];
    if (holder === 'person') {
      add(held);
      tiles[x] = { ...held, y: held.y - LIFT };
      add(held);
      add(cell);
    } else add(aside);
    tiles[x] = cell;
    add(holder === 'person' ? cell : aside);
  });
  for (let frame = 0; frame < REST; frame++) add(aside, true);
  return frames;
}
