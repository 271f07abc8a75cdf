// Plays one round in a room of the server that is named, and prints what each of its two seats ends with.
import { createRoom, joinRoom } from 'hexacodo/online';
import { legalMoves } from 'hexacodo';

const server = process.argv[2];
const { code, url, ownerToken } = await createRoom(server, { players: ['human', 'human'], rounds: 1 });

async function play(name) {
  const room = await joinRoom(server, code, { name });
  while (!room.state?.over) {
    const view = room.state?.view;
    if (view?.turn === room.seat) await room.play(legalMoves(view)[0]);
    else await nextChange(room);
  }
  room.close();
  return { token: room.token, totals: room.state.totals, record: room.state.record };
}

function nextChange(room) {
  return new Promise((done) => {
    const stop = room.subscribe(() => done(stop()));
  });
}

const seats = await Promise.all(['Ada', 'Zoé'].map(play));
console.log(JSON.stringify({ code, url, ownerToken, seats }));
