// Single steps of a round, for the tests that put a failure between two of them.
import { legalMoves } from 'hexacodo';
import { until } from './server.js';

export const historyOf = (room) => room.state.view.history;

export const untilAll = (rooms, holds) => Promise.all(rooms.map((room) => until(room, holds)));

/** The device whose turn it is, as the first of these sees it. */
export const moverOf = (rooms) => rooms.find(({ seat }) => seat === rooms[0].state.view.turn);

/** Plays one legal move, and waits until every device shows it. It gives the entry that the history must gain. */
export async function playTurn(rooms) {
  const mover = moverOf(rooms);
  const [move] = legalMoves(mover.state.view);
  const count = historyOf(mover).length + 1;
  await mover.play(move);
  await untilAll(rooms, (room) => historyOf(room).length >= count);
  return { seat: mover.seat, move };
}
