import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SavedRooms } from '../../components/models/room/saved-rooms.js';
import { readTicket, seatLink } from '../../components/models/room/ticket.js';
import { memoryStorage } from './support.js';

const SERVER = 'https://play.example.org/';
const KEY = 'hexacodo:rooms';
const [CODE, OTHER] = ['12345678', '87654321'];
const INVITATION = `${SERVER}room.html?room=${CODE}`;

describe('a ticket', () => {
  it.each([CODE, ' 1234 5678 ', '1234-5678', INVITATION, `Come and play: ${INVITATION} !`])(
    'is read from %j',
    (text) => expect(readTicket(text)).toEqual({ code: CODE }),
  );

  it('travels with its secrets in the fragment alone', () => {
    const ticket = { code: CODE, token: 'a-b_c', ownerToken: 'x+y' };
    const link = seatLink(INVITATION, ticket);
    expect(link.split('#')[0]).toBe(INVITATION);
    expect(readTicket(link)).toEqual(ticket);
  });
});

describe('the saved rooms', () => {
  it('open a save of version 1, and write it back unchanged', () => {
    const [storage, text] = [memoryStorage(), readFileSync('tests/fixtures/rooms-1.json', 'utf8')];
    storage.set(KEY, text);
    const saved = new SavedRooms(storage, SERVER);
    expect(saved.current).toMatchObject({
      code: CODE,
      token: 'seat-of-zoe',
      ownerToken: 'owner-of-the-first',
    });
    expect(saved.listed.map(({ code }) => code)).toEqual([CODE, '00000042']);
    expect(saved.find('55556666').token).toBe('seat-off-the-list');
    saved.rename('Zo');
    expect(JSON.parse(storage.get(KEY))).toEqual({ ...JSON.parse(text), name: 'Zo' });
  });

  it('never offer a token to another server, nor under another storage key', () => {
    const storage = memoryStorage();
    new SavedRooms(storage, SERVER).remember({ code: CODE, token: 'mine' }, true);
    expect(new SavedRooms(storage, SERVER).find(CODE).token).toBe('mine');
    expect(new SavedRooms(storage, 'https://other.example.org/').find(CODE)).toBeUndefined();
    expect(new SavedRooms(storage, SERVER, 'club').find(CODE)).toBeUndefined();
  });

  it('keep the seats of two tabs that have not heard of each other', () => {
    const storage = memoryStorage();
    const [first, second] = [new SavedRooms(storage, SERVER), new SavedRooms(storage, SERVER)];
    first.remember({ code: CODE, token: 'one' }, true);
    second.remember({ code: OTHER, token: 'two' }, true);
    const later = new SavedRooms(storage, SERVER);
    expect(later.listed.map(({ token, current }) => [token, current])).toEqual([
      ['two', true],
      ['one', undefined],
    ]);
  });

  it("keep a seat when the browser watches that room, or opens someone else's seat in it", () => {
    const saved = new SavedRooms(memoryStorage(), SERVER);
    saved.remember({ code: CODE, token: 'mine', ownerToken: 'owner' }, true);
    saved.remember({ code: CODE, watch: true }, true);
    saved.remember({ code: CODE, token: 'theirs' }, true);
    expect(saved.listed).toMatchObject([{ token: 'theirs' }, { token: 'mine', ownerToken: 'owner' }]);
  });

  it("keep the maker's token when the maker leaves the seat", () => {
    const saved = new SavedRooms(memoryStorage(), SERVER);
    saved.remember({ code: CODE, token: 'mine', ownerToken: 'owner' }, true);
    saved.remember({ code: OTHER, token: 'guest' }, false);
    saved.dropSeat({ code: CODE, token: 'mine' });
    saved.dropSeat({ code: OTHER, token: 'guest' });
    expect(saved.listed).toEqual([{ server: SERVER, code: CODE, names: [], ownerToken: 'owner' }]);
  });

  it('set a damaged save aside, and go on', () => {
    const [storage, damaged] = [memoryStorage(), '{"version":1,"name":"","rooms":[{"code":7}]}'];
    storage.set(KEY, damaged);
    const saved = new SavedRooms(storage, SERVER);
    expect(saved.error.code).toBe('bad-save');
    saved.remember({ code: CODE, token: 'mine' }, true);
    expect([...storage.texts.values()]).toContain(damaged);
    expect(new SavedRooms(storage, SERVER).current.token).toBe('mine');
  });

  it('hold a seat in memory where nothing can be stored, and know it', () => {
    const [blocked, working] = [{ room: 0 }, {}].map((size) => new SavedRooms(memoryStorage(size), SERVER));
    for (const saved of [blocked, working]) saved.remember({ code: CODE, token: 'mine' }, true);
    expect(blocked.find(CODE).token).toBe('mine');
    expect([blocked.isVolatile, working.isVolatile]).toEqual([true, false]);
  });
});
