import { legalMoves } from 'hexacodo';
import { createRoom, joinRoom } from 'hexacodo/online';
import 'hexacodo/room';
import { command } from '../support/driver.js';
import { afterTest, click, mount, part, parts, textOf, type, until } from '../support/index.js';

export * from '../support/index.js';

export const TWO = { players: ['human', 'human'] };
/** Rounds of a few moves. */
export const SHORT = { ...TWO, rules: { handSize: 2 } };

/** The real server, until the test ends. `act` takes the name of an action in scripts/browsers/room-servers.js. */
export async function startServer(options = {}) {
  const url = await command('room-server-start', options);
  const act = (action) => command('room-server', { url, action });
  afterTest(() => act('remove'));
  return { url, act };
}

export const mountRoom = (url, attributes = '') =>
  mount(`<hexacodo-room server="${url}" ${attributes}></hexacodo-room>`);

/** Another device, with no screen. */
export async function otherDevice(url, code, options = { name: 'Papa' }) {
  const room = await joinRoom(url, code, options);
  afterTest(() => room.close());
  return room;
}

export const shown = (element, name, filter) => until(() => part(element, name, filter), `the part ${name}`);
export const gone = (element, name) => until(() => !part(element, name), `no part ${name}`);
export const says = (element, name, text) =>
  until(() => parts(element, name).some((found) => textOf(found).includes(text)), `"${text}" in ${name}`);

/** Clicks the last part of that name, which is the one in a dialog if there is one. */
export async function use(element, name) {
  await shown(element, name);
  await click(parts(element, name).at(-1));
}

export async function fill(element, name, text) {
  await use(element, name);
  part(element, name).select();
  await type(text);
}

export function pick(select, index) {
  select.selectedIndex = index;
  select.dispatchEvent(new Event('change'));
  return select.getRootNode().host.updateComplete;
}

/** The element has seat 0 and the maker's token, and `guest` has seat 1. */
export async function playing(options = TWO, attributes = '') {
  const server = await startServer();
  const made = await createRoom(server.url, options);
  const element = await mountRoom(server.url, `code="${made.url}#owner=${made.ownerToken}" ${attributes}`);
  await fill(element, 'name-input', 'Zoe');
  await use(element, 'sit-button');
  await shown(element, 'code');
  const guest = await otherDevice(server.url, made.code);
  await shown(element, 'table');
  return { ...server, ...made, url: server.url, element, guest };
}

/** Makes the first legal move with the mouse. */
export async function clickMove(element) {
  const [move] = legalMoves(element.room.state.view);
  if (move.kind !== 'place') return use(element, 'draw-button');
  await click(await shown(element, 'hand-tile', `[data-series="${move.series}"]:not([aria-disabled])`));
  await click(await shown(element, 'target', `[data-cell="${move.q},${move.r}"]`));
}

export async function playFirstMove(room) {
  await until(() => room.state?.view.turn === room.seat, 'the turn');
  await room.play(legalMoves(room.state.view)[0]);
}

export async function finishRound(...rooms) {
  await until(async () => {
    for (const room of rooms) {
      const { view } = room.state;
      if (!view.result && view.turn === room.seat) await playFirstMove(room);
    }
    return rooms.every(({ state }) => state.view.result);
  }, 'the end of the round');
}

/** Replaces a property until the test ends. */
export function replace(object, name, value) {
  Object.defineProperty(object, name, { value, configurable: true });
  afterTest(() => delete object[name]);
}
