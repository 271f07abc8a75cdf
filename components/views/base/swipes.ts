// Tells a finger that means to scroll the page from one that means to move what it has landed on.
import { gap, type Point } from './plane.js';

/** A press that moves less than this many pixels is a tap. */
export const TAP_SLOP = 8;
/** A finger that scrolls is on its way at once. One that rests this long has taken hold of something. */
const HOLD_MS = 200;
/** A thumb scrolls in an arc, so a swipe counts as up or down until it is this much wider than it is high. */
const SIDEWAYS = 1.4;

export type Axis = 'x' | 'y';

/** The way that a finger is going. There is none while it may still be a tap. */
export function axisOf(from: Point, to: Point): Axis | undefined {
  if (gap(from, to) < TAP_SLOP) return undefined;
  return Math.abs(to.x - from.x) > SIDEWAYS * Math.abs(to.y - from.y) ? 'x' : 'y';
}

/** Whether a finger that starts to move so long after it landed on an element is a swipe for the page. */
export function isScroll(element: Element, axis: Axis, restedMs: number): boolean {
  return restedMs < HOLD_MS && scrollsAround(element, axis);
}

function scrollsAround(element: Element, axis: Axis): boolean {
  const { documentElement, body, scrollingElement, defaultView } = element.ownerDocument;
  const view = defaultView!;
  const overflowOf = (box: Element): string =>
    view.getComputedStyle(box).getPropertyValue(`overflow-${axis}`);
  const overflows = (box: Element): boolean =>
    (axis === 'x' ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight) > 1;

  // A page that is only a game can say so, with `touch-action: none` on the element or on its tiles.
  for (let box: Element | undefined = element; box; box = parentOf(box)) {
    if (view.getComputedStyle(box).touchAction === 'none') return false;
    if (/auto|scroll/.test(overflowOf(box)) && overflows(box)) return true;
  }
  const isLocked = [documentElement, body].some((box) => /hidden|clip/.test(overflowOf(box)));
  if (!isLocked && overflows(scrollingElement ?? documentElement)) return true;
  // A frame may not look at the page around it, which is likely to be an article.
  return axis === 'y' && view.parent !== view;
}

function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}
