import { afterTest } from './cleanup.js';
import { perform } from './driver.js';
import { locate, path } from './points.js';
import { frames } from './waiting.js';

let position;
let held;

async function act(...actions) {
  await perform(...actions);
  await frames();
}

async function movesTo(target, steps = 1) {
  const point = await locate(target);
  if (!position) afterTest(reset);
  const points = path(position ?? point, point, steps);
  position = point;
  return points.map((step) => ({ type: 'mouseMove', ...step }));
}

async function reset() {
  if (held) await mouse.up();
  await perform({ type: 'mouseMove', x: 0, y: 0 });
  position = undefined;
}

/** The steps of a gesture, for a test that looks at the page in the middle of it. */
export const mouse = {
  async down(target, { button = 'left' } = {}) {
    await act(await movesTo(target), { type: 'mouseDown', ...position, button });
    held = button;
  },
  async move(target, { steps = 4 } = {}) {
    await act(await movesTo(target, steps));
  },
  async up() {
    await act({ type: 'mouseUp', button: held });
    held = undefined;
  },
};

export const hover = (target) => mouse.move(target, { steps: 1 });

export async function click(target, { button = 'left', count = 1 } = {}) {
  await act(await movesTo(target), { type: 'click', ...position, button, count });
}

export const doubleClick = (target) => click(target, { count: 2 });

/** `to` may be a function, for a target that appears only once the drag has begun. */
export async function drag(from, to) {
  await mouse.down(from);
  if (typeof to === 'function') await mouse.move({ x: position.x, y: Math.max(0, position.y - 24) });
  await mouse.move(typeof to === 'function' ? await to() : to);
  await mouse.up();
}

/** Turns the wheel over a target. `key: 'Control'` is a trackpad's pinch, and needs the capability `wheel-key`. */
export async function wheel(target, { deltaX = 0, deltaY = 0, key } = {}) {
  const turn = { type: 'wheel', ...(await locate(target)), deltaX, deltaY };
  await act(await movesTo(target), key ? [{ type: 'keyDown', key }, turn, { type: 'keyUp', key }] : turn);
}
