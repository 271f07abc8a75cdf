import { gap, pointOf } from './plane.js';

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 30;

let isFinger = false;
let previous = { x: 0, y: 0, timeStamp: -Infinity };
let isRepeat = false;

/** Hears an element's presses and clicks first, since not every browser counts taps as it counts clicks. */
export const tapCounter = {
  capture: true,
  handleEvent(event: PointerEvent): void {
    if (event.type !== 'click') {
      isFinger = event.pointerType === 'touch';
      return;
    }
    // Clicks are compared, not presses: on a busy page the second press can arrive before the first click.
    const tap = { ...pointOf(event), timeStamp: event.timeStamp };
    const isSoon = tap.timeStamp - previous.timeStamp < DOUBLE_TAP_MS;
    isRepeat = isFinger && isSoon && gap(tap, previous) < DOUBLE_TAP_PIXELS;
    previous = tap;
  },
};

export function isSecondTap({ detail }: MouseEvent): boolean {
  return detail === 2 || (detail === 1 && isRepeat);
}
