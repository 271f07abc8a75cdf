import { frames, until } from './waiting.js';

const isPoint = (target) => !target.getBoundingClientRect;

/** Where an element lies in the top viewport, as fractions of its box: by default, its centre. */
export function pointOf(element, { x = 0.5, y = 0.5 } = {}) {
  const box = element.getBoundingClientRect();
  const point = { x: box.left + box.width * x, y: box.top + box.height * y };
  const frame = element.ownerDocument.defaultView.frameElement;
  if (!frame) return point;
  const corner = pointOf(frame, { x: 0, y: 0 });
  return { x: corner.x + frame.clientLeft + point.x, y: corner.y + frame.clientTop + point.y };
}

/** A point for an element or a point. It waits, as a person would, until the element holds still. */
export async function locate(target, { scroll = true } = {}) {
  if (!target) throw new Error('There is no such element to aim at.');
  if (isPoint(target)) return { x: Math.round(target.x), y: Math.round(target.y) };
  const point = await until(async () => {
    if (!target.isConnected) throw new Error(`<${target.localName}> has left the page.`);
    const before = pointOf(target);
    await frames(2);
    const after = pointOf(target);
    return Math.hypot(after.x - before.x, after.y - before.y) < 0.5 && after;
  }, `<${target.localName}> to hold still`);
  const inView = point.x >= 0 && point.y >= 0 && point.x < innerWidth && point.y < innerHeight;
  if (inView) return locate(point);
  if (!scroll) throw new Error(`<${target.localName}> is outside the viewport, at ${point.x}, ${point.y}.`);
  target.scrollIntoView({ block: 'center', inline: 'center' });
  return locate(target, { scroll: false });
}

/** Evenly spaced points after `from`, ending on `to`. */
export function path(from, to, steps) {
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}
