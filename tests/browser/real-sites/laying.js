import { playFirstMove, playing } from '../room/support.js';
import { finger, part, parts, pointOf, press, settled, until } from '../support/index.js';

/** Longer than a finger must rest on a tile to take hold of it. */
const REST_MS = 300;

export const laidCount = (element) => parts(element, 'tile').length;

/** A stack that can be laid and a cell that takes it. They are found by choosing the tile, which is then put back. */
export async function moveIn(element) {
  const stack = await until(() => part(element, 'hand-tile', ':not(.dim, [aria-disabled])'));
  stack.click();
  await until(() => part(element, 'target'));
  await settled(element);
  const cell = pointOf(part(element, 'target'));
  await press('Escape');
  await settled(element);
  return { stack, cell };
}

/** A finger that has rested on something. */
export async function restingFinger(target) {
  const held = await finger(target);
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  return held;
}

/** A room in which it is the element's turn. */
export async function roomToPlay() {
  const { element, guest } = await playing();
  await until(() => guest.state);
  if (guest.state.view.turn === guest.seat) await playFirstMove(guest);
  return element;
}
