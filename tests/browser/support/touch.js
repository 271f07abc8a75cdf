import { afterTest } from './cleanup.js';
import { perform } from './driver.js';
import { locate, path } from './points.js';
import { frames } from './waiting.js';

const FRAME_SECONDS = 0.016;

/** Where each finger that is down lies, by its id. */
const fingers = new Map();

async function act(...actions) {
  await perform(...actions);
  await frames();
}

async function lift(id) {
  const point = fingers.get(id);
  if (fingers.delete(id)) await act({ type: 'touchUp', id, ...point });
}

async function slide(id, target, steps) {
  const points = path(fingers.get(id), await locate(target), steps);
  fingers.set(id, points.at(-1));
  await act(points.map((point) => ({ type: 'touchMove', id, ...point })));
}

let nextId = 0;

/** Puts one more finger down, and returns it. */
export async function finger(target) {
  const id = nextId++;
  const point = await locate(target);
  await act({ type: 'touchDown', id, ...point });
  fingers.set(id, point);
  afterTest(() => lift(id));
  return { move: (to, { steps = 4 } = {}) => slide(id, to, steps), up: () => lift(id) };
}

/** The system takes every finger away, as it does for an incoming call. */
export async function cancelTouches() {
  fingers.clear();
  await act({ type: 'touchCancel' });
}

/** A `count` of 2 needs the capability `double-tap`. */
export async function tap(target, { count = 1 } = {}) {
  await act({ type: 'tap', id: nextId++, count, ...(await locate(target)) });
}

export async function swipe(from, to) {
  const pointer = await finger(from);
  await pointer.move(to, { steps: 8 });
  await pointer.up();
}

/**
 * A swipe that sets off as soon as the finger lands, and goes through each target in turn. Its touches carry their own
 * times, since on a loaded machine the finger would seem to rest. It needs the capability `touch-scroll`.
 */
export async function flick(from, ...targets) {
  const id = nextId++;
  const points = [await locate(from)];
  for (const target of targets) points.push(...path(points.at(-1), await locate(target), 5));
  const start = Date.now() / 1000;
  const touches = points.map((point, index) => ({
    type: index ? 'touchMove' : 'touchDown',
    id,
    ...point,
    time: start + index * FRAME_SECONDS,
  }));
  // The finger stops before it leaves, so the page does not glide on.
  await act(touches, { ...touches.at(-1), type: 'touchUp', time: touches.at(-1).time + 10 * FRAME_SECONDS });
}

/** Two fingers either side of a target go from one distance apart to another, in pixels. */
export async function pinch(target, { from, to }) {
  const { x, y } = await locate(target);
  const left = await finger({ x: x - from / 2, y });
  const right = await finger({ x: x + from / 2, y });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const reach = (from + (to - from) * share) / 2;
    await left.move({ x: x - reach, y }, { steps: 1 });
    await right.move({ x: x + reach, y }, { steps: 1 });
  }
  await left.up();
  await right.up();
}
