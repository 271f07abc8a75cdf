import {
  afterTest,
  click,
  clickMove,
  doubleClick,
  expect,
  expectAccessible,
  finishRound,
  frames,
  gone,
  mount,
  mountRoom,
  otherDevice,
  part,
  parts,
  playFirstMove,
  playing,
  query,
  recordEvents,
  replace,
  says,
  settled,
  setViewport,
  SHORT,
  shown,
  startServer,
  textOf,
  TWO,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('a match in a room', () => {
  it("is the ordinary board, with the page's parts, colours, language and listeners", async () => {
    await mount(`<style>
      hexacodo-room { --hexacodo-table: rgb(240, 241, 242) }
      hexacodo-room::part(tile) { opacity: 0.75 }
    </style>`);
    const { element, guest } = await playing();
    const moves = recordEvents(document.body, 'hexacodo-move');
    await expectAccessible(element);
    await clickMove(element);
    await playFirstMove(guest);
    await until(() => moves.length === 2);
    expect(moves.map(({ source }) => source)).to.deep.equal(['user', 'remote']);
    await settled(element);
    expect(getComputedStyle(part(element, 'table')).backgroundColor).to.equal('rgb(240, 241, 242)');
    expect(getComputedStyle(part(element, 'tile')).opacity).to.equal('0.75');
    element.lang = 'fr';
    await until(() => query(element, '[aria-label="Joueurs"]') && textOf(element).includes('Salon'));
  });

  it('offers neither a hint nor the tutor unless the room allows them', async () => {
    const { element } = await playing();
    await use(element, 'settings-button');
    await until(() => query(element, '[name="sounds"]'));
    expect([part(element, 'hint-button'), query(element, '[name="tutor"]')]).to.deep.equal([
      undefined,
      undefined,
    ]);
  });

  it("says in the tab's title whose turn it is, and gives the title back", async () => {
    const { element, guest, url, code } = await playing();
    await until(() => document.title === '● Your turn · Test');
    const second = await mountRoom(url, `code="${code}"`);
    await shown(second, 'table');
    expect(document.title).to.equal('● Your turn · Test');
    await playFirstMove(element.room);
    await until(() => document.title === 'Test');
    await playFirstMove(guest);
    await until(() => [element, second].every(({ room }) => room.state.view.turn === 0));
    element.setAttribute('tab-title', 'off');
    await settled(document.body);
    expect(document.title).to.equal('● Your turn · Test');
    second.remove();
    await until(() => document.title === 'Test');
  });

  it('leaves a review open when someone else deals, and then plays on to a rematch', async () => {
    const { element, guest } = await playing({ ...SHORT, rounds: 2 });
    await finishRound(element.room, guest);
    await use(element, 'review-button');
    const slider = await shown(element, 'slider');
    const last = Number(slider.value);
    // Both presses count on this control, inside a room as anywhere.
    await doubleClick(query(element, '[aria-label="Previous move"]'));
    await until(() => Number(slider.value) === last - 2);

    await guest.nextRound();
    await says(element, 'banner', 'The next round has begun');
    expect(slider.isConnected).to.equal(true);
    await use(element, 'go-on-button');
    await gone(element, 'slider');
    await finishRound(element.room, guest);
    await says(element, 'next-button', 'Play again');
    const totals = parts(element, 'standing').map((row) => Number(textOf(row.lastElementChild)));
    expect(totals).to.have.members(guest.state.totals);

    await use(element, 'next-button');
    await until(() => guest.state.round === 1 && !guest.state.over);
    await gone(element, 'results');
  });
});

describe('real life', () => {
  it('shows a banner while the server is down, refuses a move in plain words, and plays on', async () => {
    const { element, act } = await playing();
    await act('stop');
    await says(element, 'banner', 'No connection');
    await expectAccessible(element);
    await clickMove(element);
    await says(element, 'error', 'The server cannot be reached');
    expect(parts(element, 'error')).to.have.length(1);
    await act('run');
    await gone(element, 'error');
    await gone(element, 'banner');
    await clickMove(element);
    await until(() => element.room.state.view.history.length === 1);
  });

  it('tells of a database that is down, until it is back', async () => {
    const { element, act } = await playing(TWO, 'lang="fr"');
    await act('breakStore');
    await says(element, 'banner', 'Le serveur ne peut pas enregistrer');
    await act('mendStore');
    await gone(element, 'banner');
  });

  it('returns to its seat by itself when the page was opened while the server was down', async () => {
    const { element, url, act } = await playing();
    element.remove();
    await act('stop');
    const later = await mountRoom(url);
    await says(later, 'banner', 'No connection');
    await act('run');
    await shown(later, 'hand-tile');
  });

  it('tests the connection whenever the page wakes', async () => {
    const { element } = await playing();
    let refreshes = 0;
    replace(element.room, 'refresh', () => refreshes++);
    document.dispatchEvent(new Event('visibilitychange'));
    for (const type of ['online', 'pageshow']) dispatchEvent(new Event(type));
    expect(refreshes).to.equal(3);
  });

  it('keeps its connection when it is moved, and is away while it is out of the page', async () => {
    const { element, guest } = await playing();
    const { room, parentElement } = element;
    parentElement.append(element);
    await frames(2);
    expect(element.room).to.equal(room);
    element.remove();
    await until(() => guest.seats[0].away);
    parentElement.append(element);
    await until(() => !guest.seats[0].away);
    await shown(element, 'hand-tile');
  });

  it('goes to the start screen and back, with the seat kept', async () => {
    const { element, url } = await playing();
    await use(element, 'room-button');
    await expectAccessible(element);
    await use(element, 'home-button');
    await says(element, 'saved-room', 'Zoe, Papa');
    await expectAccessible(element);
    element.remove();
    const later = await mountRoom(url);
    await use(later, 'saved-room');
    await shown(later, 'hand-tile');
    expect(later.room.seat).to.equal(0);
  });

  it('lets the maker give an away seat to a bot, and its person take it back', async () => {
    const { element, guest, url } = await playing();
    guest.close();
    await says(element, 'banner', 'Papa is away.');
    await use(element, 'bot-button');
    await gone(element, 'banner');
    element.remove();

    const back = await mountRoom(url, `code="${guest.url}#seat=${guest.token}" storage-key="papa"`);
    await says(back, 'banner', 'A bot is playing for you.');
    expect(part(back, 'hand-tile')).to.equal(undefined);
    await use(back, 'take-back-button');
    await shown(back, 'hand-tile');
    await says(back, 'banner', 'Zoe is away.');
    expect(part(back, 'bot-button')).to.equal(undefined);
  });
});

describe('a screen that watches', () => {
  function fakeWakeLock() {
    const held = new Set();
    const request = async () => {
      const lock = { release: async () => void held.delete(lock) };
      held.add(lock);
      return lock;
    };
    replace(navigator, 'wakeLock', { request });
    return held;
  }

  it('makes a room, fills the screen with the table, shows no hand and stays awake', async () => {
    await setViewport(1280, 720);
    const [held, { url }] = [fakeWakeLock(), await startServer()];
    const element = await mountRoom(url);
    await use(element, 'make-button');
    await use(element, 'hints-switch');
    await use(element, 'watch-switch');
    await use(element, 'start-button');
    await shown(element, 'qr-code');
    expect(parts(element, 'bot-button')).to.have.length(2);
    const { code } = element.room;
    const [zoe] = [await otherDevice(url, code, { name: 'Zoe' }), await otherDevice(url, code)];
    await playFirstMove(zoe);
    await shown(element, 'tile');
    expect(part(element, 'hand-tile')).to.equal(undefined);
    expect(part(element, 'hint-button')).to.equal(undefined);
    expect(element.offsetHeight).to.equal(innerHeight);
    await expectAccessible(element);

    expect(held.size).to.equal(1);
    // A browser releases the lock of a hidden page.
    held.clear();
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => held.size === 1);
    element.remove();
    await until(() => held.size === 0);
  });

  it('shows no hand even in a browser that holds a seat, and follows a new deal once its review is closed', async () => {
    const { element, guest, url, code } = await playing(SHORT);
    const seat = await otherDevice(url, code, { token: element.room.token });
    element.remove();
    // The pause for reading is cut short.
    const { setTimeout } = window;
    let looks = 0;
    window.setTimeout = (action, ms) => setTimeout(action, [8000, 500].includes(ms) && ++looks ? 10 : ms);
    afterTest(() => (window.setTimeout = setTimeout));
    const television = await mountRoom(url, `code="${code}" watch`);
    await shown(television, 'table');
    expect(part(television, 'hand-tile')).to.equal(undefined);

    await finishRound(seat, guest);
    await use(television, 'review-button');
    const slider = await shown(television, 'slider');
    await guest.nextRound();
    await shown(television, 'go-on-button');
    const before = looks;
    await until(() => looks > before + 2);
    expect(slider.isConnected).to.equal(true);
    await click(query(television, '[aria-label="Close"]'));
    await until(() => textOf(television).includes('Round 2') && !part(television, 'results'));
  });
});
