// The model behind <hexacodo-room> and the example of its manual, against the real server.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { legalMoves } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SavedRooms } from '../../components/models/room/saved-rooms.ts';
import { RoomSession } from '../../components/models/room/session.ts';
import { memoryStorage } from '../models/support.js';
import { join, playRound, serve, until } from './support/server.js';
import { SQLITE } from './support/stores.js';

const TWO = { players: ['human', 'human'], rules: { handSize: 2 } };
const start = async () => (await serve(await SQLITE.fresh())).url;
const settled = (session) => until(session, ({ stage }) => stage !== 'opening');

function openSession(url, storage = memoryStorage()) {
  const session = new RoomSession(url, new SavedRooms(storage, url));
  onTestFinished(() => session.suspend());
  return session;
}

async function playing(url, options = TWO) {
  const session = openSession(url);
  await session.make(options, 'Zoé', false);
  const guest = await join(url, session.ticket.code, { name: 'Papa' });
  await until(session, ({ source }) => source.state);
  return { session, guest };
}

describe('a session', () => {
  it('makes one room and takes one seat, however often it is asked at once', async () => {
    const session = openSession(await start());
    await Promise.all([session.make(TWO, ' Zoé ', false), session.make(TWO, 'Zoé', false)]);
    expect(session.saved.listed).toMatchObject([{ names: ['Zoé'], token: session.room.token }]);
    expect(session.saved.value.name).toBe('Zoé');
  });

  it('gives a second tab the seat that the first took while both showed the invitation', async () => {
    const [url, storage] = [await start(), memoryStorage()];
    const { code } = await createRoom(url, TWO);
    const tabs = [openSession(url, storage), openSession(url, storage)];
    for (const tab of tabs) tab.open({ code });
    await Promise.all(tabs.map(settled));
    for (const tab of tabs) await tab.sit('Zoé');
    await settled(tabs[1]);
    expect(tabs.map(({ room }) => room.seat)).toEqual([0, 0]);
    expect(tabs[1].room.seats[1].free).toBe(true);
  });

  it('lists a seat that was granted after the person had gone back', async () => {
    const url = await start();
    const session = openSession(url);
    session.open({ code: (await createRoom(url, TWO)).code });
    await settled(session);
    const sitting = session.sit('Zoé');
    session.goTo('start');
    await sitting;
    expect(session).toMatchObject({ stage: 'start', room: undefined });
    expect(session.saved.listed).toMatchObject([{ token: expect.any(String) }]);
    expect(session.saved.current).toBeUndefined();
  });

  it('stays at the invitation when someone else takes the last seat first', async () => {
    const url = await start();
    const { code } = await createRoom(url, { players: ['human', 'easy'] });
    const session = openSession(url);
    session.open({ code });
    await settled(session);
    await join(url, code);
    await session.sit('Zoé');
    expect(session).toMatchObject({ stage: 'invited', problem: { code: 'room-full' }, isBusy: false });
  });

  it("loses neither its seat nor the maker's token to a link that was cut", async () => {
    const { session } = await playing(await start());
    const { ticket, room } = session;
    session.openText(`${room.url}#seat=${ticket.token.slice(0, 9)}&owner=cut`);
    await until(session, ({ stage }) => stage === 'inside');
    expect(session.problem.code).toBe('bad-token');
    expect(session.saved.listed).toMatchObject([{ token: ticket.token, ownerToken: ticket.ownerToken }]);
  });

  it("forgets a maker's token that the server refuses, so that the whole link can bring the right one", async () => {
    const url = await start();
    const made = await createRoom(url, TWO);
    const session = openSession(url);
    for (const [owner, isFree] of [
      ['cut', true],
      [made.ownerToken, undefined],
    ]) {
      session.openText(`${made.url}#owner=${owner}`);
      await settled(session);
      await session.giveToBot(1);
      expect(session.room.seats[1].free).toBe(isFree);
    }
  });

  it('sends the other tab back to the invitation when one leaves the seat', async () => {
    const [url, storage] = [await start(), memoryStorage()];
    const [first, second] = [openSession(url, storage), openSession(url, storage)];
    await first.make(TWO, 'Zoé', false);
    second.open({ code: first.ticket.code });
    await settled(second);
    await first.leave();
    expect(first).toMatchObject({ stage: 'start', problem: undefined });
    await until(second, ({ stage }) => stage === 'invited');
    expect(second.room.seats.map(({ free }) => free)).toEqual([true, true]);
  });

  it('keeps a refusal from the board, and drops it once the match goes on', async () => {
    const { session, guest } = await playing(await start(), { players: TWO.players });
    await session.source.play(legalMoves(session.source.state.view)[0]);
    await expect(session.source.play({ kind: 'draw' })).resolves.toBeUndefined();
    expect(session.problem.code).toBe('not-your-turn');
    await until(guest, ({ state }) => state.view.turn === 1);
    await guest.play(legalMoves(guest.state.view)[0]);
    await until(session, ({ isOwnTurn }) => isOwnTurn);
    expect(session.problem).toBeUndefined();
  });
});

describe('the results of a round', () => {
  it('stay when another seat deals, and going on then deals nothing more', async () => {
    const { session, guest } = await playing(await start());
    const { source, room } = session;
    await playRound([room, guest]);
    await guest.nextRound();
    await until(session, () => source.isBehind);
    expect(source).toMatchObject({ state: { round: 1 }, showsResults: true, end: undefined });
    await source.nextRound();
    expect(source).toMatchObject({ state: { round: 2 }, isBehind: false });
    expect(session.problem).toBeUndefined();
  });

  it('go with no error when two seats deal at once', async () => {
    const { session, guest } = await playing(await start());
    await playRound([session.room, guest]);
    await Promise.all([guest.nextRound(), session.source.nextRound()]);
    expect(session).toMatchObject({ problem: undefined, source: { state: { round: 2 } } });
  });
});

it("the manual's example plays a round", async () => {
  const [, example] = /^```js\n([^]*?)^```/m.exec(readFileSync('docs/room.md', 'utf8'));
  const file = resolve('build/examples/room-client.js');
  mkdirSync('build/examples', { recursive: true });
  writeFileSync(file, example);
  const [{ playOneRound }, url] = [await import(file), await start()];
  const { code } = await createRoom(url, { players: ['human', 'easy'] });
  const totals = await playOneRound(url, code);
  expect(totals).toEqual((await join(url, code, { watch: true })).state.totals);
  expect(Math.max(...totals)).toBeGreaterThan(0);
});
