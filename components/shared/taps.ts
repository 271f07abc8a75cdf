import { gap, pointOf, type Point } from './plane.js';

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 30;

let previous: (Point & { time: number }) | undefined;
let isRepeat = false;

/** Hears every press on an element, since not every browser counts a finger's taps as it counts clicks. */
export function notePress(event: PointerEvent): void {
  const press = { ...pointOf(event), time: event.timeStamp };
  isRepeat =
    event.pointerType === 'touch' &&
    !!previous &&
    press.time - previous.time < DOUBLE_TAP_MS &&
    gap(press, previous) < DOUBLE_TAP_PIXELS;
  previous = press;
}

export function isSecondTap({ detail }: MouseEvent): boolean {
  return detail === 2 || (detail === 1 && isRepeat);
}
