import { formatTiles } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import { REVERSED } from '../../models/tile-sets.js';
import {
  afterTest,
  click,
  doubleClick,
  expect,
  expectAccessible,
  fill,
  focused,
  gone,
  mount,
  mountRoom,
  otherDevice,
  part,
  parts,
  pick,
  press,
  query,
  recordEvents,
  replace,
  says,
  setViewport,
  shown,
  startServer,
  textOf,
  TWO,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('making a room', () => {
  it("sends every choice of the form, with the page's tiles, and seats the maker", async () => {
    const { url } = await startServer();
    const element = await mountRoom(url, `tiles="${formatTiles(REVERSED)}"`);
    await expectAccessible(element);
    await use(element, 'make-button');
    await fill(element, 'name-input', 'Zoe');
    await use(element, 'add-button');
    await pick(parts(element, 'seat-kind')[2], 1);
    await click(part(element, 'match-kind fair'));
    await use(element, 'hints-switch');
    await expectAccessible(element);
    await doubleClick(part(element, 'start-button'));

    const code = textOf(await shown(element, 'code'));
    const { settings, seats, seat } = element.room;
    expect(code).to.match(/^\d{4} \d{4}$/);
    expect(part(element, 'link').value).to.equal(`${url}/room.html?room=${code.replace(' ', '')}`);
    expect(settings).to.include({ rounds: 3, nextOpener: 'rotate', deal: 'even', hints: true });
    expect(formatTiles(settings.rules.tiles)).to.equal(formatTiles(REVERSED));
    expect([seat, seats[0].name, seats[1].free, seats[2].level]).to.deep.equal([0, 'Zoe', true, 'easy']);
    expect(textOf(element)).to.include('Fair match').and.include('Another tile set');
    await expectAccessible(element);

    await use(element, 'bot-button');
    await shown(element, 'hint-button');
  });

  it('needs a person, and keeps the form when the server is out of reach', async () => {
    const { url, act } = await startServer();
    const element = await mountRoom(url, 'lang="fr"');
    await use(element, 'make-button');
    await fill(element, 'name-input', 'Zoe');
    for (const select of parts(element, 'seat-kind')) await pick(select, 1);
    expect(part(element, 'start-button').getAttribute('aria-disabled')).to.equal('true');
    await pick(parts(element, 'seat-kind')[1], 0);
    await act('stop');
    await use(element, 'start-button');
    await says(element, 'error', 'Le serveur est injoignable');
    await act('run');
    await use(element, 'start-button');
    await shown(element, 'table');
    expect(element.room.seats[1].name).to.equal('Zoe');
  });

  it('says when too many rooms have been made', async () => {
    const { url } = await startServer({ limits: { rooms: { times: 1, seconds: 3600 } } });
    await createRoom(url, TWO);
    const element = await mountRoom(url);
    await use(element, 'make-button');
    await use(element, 'start-button');
    await says(element, 'error', 'too many tries');
  });

  it('names an option that is not valid, until it is mended', async () => {
    const element = await mount('<hexacodo-room></hexacodo-room>');
    await says(element, 'error', 'server must be an address');
    element.server = (await startServer()).url;
    await shown(element, 'make-button');
    expect(part(element, 'error')).to.equal(undefined);
  });
});

describe('joining a room', () => {
  it('tells a mistyped code from a wrong one, and then takes the right one with spaces', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    const element = await mountRoom(url);
    const errors = recordEvents(element, 'hexacodo-error');
    await fill(element, 'code-input', '1234');
    await press('Enter');
    await says(element, 'error', 'A code has 8 digits');
    const wrong = `${(Number(code[0]) + 1) % 10}${code.slice(1)}`;
    await fill(element, 'code-input', wrong);
    await use(element, 'join-button');
    await says(element, 'error', 'No room has this code');
    expect(part(element, 'code-input').value).to.equal(wrong);
    expect(focused()).to.equal(part(element, 'code-input'));
    expect(errors.map((error) => error.code)).to.deep.equal(['no-room', 'no-room']);
    await expectAccessible(element);

    await fill(element, 'code-input', ` ${[...code].join(' ')}`);
    await press('Enter');
    await shown(element, 'sit-button');
  });

  it('shows who has come, as text, and takes no seat until the person asks', async () => {
    await setViewport(320, 568);
    const { url } = await startServer();
    const { code } = await createRoom(url, { players: ['human', 'human', 'human'] });
    const name = `<img src=x> ${'W'.repeat(40)}`;
    const guest = await otherDevice(url, code, { name });
    const element = await mountRoom(url, `code="${code}"`);
    await says(element, 'member', name);
    expect(query(element, 'img')).to.equal(undefined);
    expect(parts(element, 'member free')).to.have.length(2);
    await expectAccessible(element);

    await fill(element, 'name-input', 'Zoe');
    await press('Enter');
    await until(() => guest.seats[1].name === 'Zoe');
    await shown(element, 'code');
    const page = query(element, '.page');
    expect(page.scrollWidth).to.equal(page.clientWidth);
    expect(part(element, 'bot-button')).to.equal(undefined);

    await use(element, 'leave-button');
    await until(() => guest.seats[1].free);
    await shown(element, 'make-button');
    expect([part(element, 'saved-room'), part(element, 'error')]).to.deep.equal([undefined, undefined]);
    const next = await mountRoom(url, `code="${code}"`);
    expect((await shown(next, 'name-input')).value).to.equal('Zoe');
  });

  it('offers to watch a full room', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, { players: ['human', 'easy'] });
    await otherDevice(url, code);
    const element = await mountRoom(url, `code="${code}"`);
    await shown(element, 'watch-button');
    expect(part(element, 'sit-button')).to.equal(undefined);
    await use(element, 'watch-button');
    await shown(element, 'table');
  });

  it('asks for a reload where the server speaks another version', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      send.call(this, typeof data === 'string' ? data.replace('{"protocol":1}', '{"protocol":0}') : data);
    };
    afterTest(() => (WebSocket.prototype.send = send));
    const element = await mountRoom(url, `code="${code}" lang="fr"`);
    await says(element, 'error', 'n’ont pas la même version');
    expect(textOf(query(part(element, 'error'), 'button'))).to.equal('Recharger');
    await use(element, 'home-button');
    await shown(element, 'make-button');
  });

  it('says that a room has expired, both to those in it and to those who come later', async () => {
    const { url, act } = await startServer();
    const { code } = await createRoom(url, TWO);
    const element = await mountRoom(url, `code="${code}"`);
    await use(element, 'sit-button');
    await shown(element, 'code');
    await act('expire');
    await says(element, 'error', 'This room has expired');
    await shown(element, 'make-button');
    await gone(element, 'saved-room');
    await says(await mountRoom(url, `code="${code}" lang="fr"`), 'error', 'Ce salon a expiré');
  });
});

describe('the invitation', () => {
  async function waiting(attributes = '') {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    const element = await mountRoom(url, `code="${code}" watch ${attributes}`);
    return { element, code, link: (await shown(element, 'link')).value };
  }

  it('is a QR code that reads as the link, to the page that `invite-url` names', async () => {
    const { element, code, link } = await waiting('invite-url="https://club.example.org/games?tab=2"');
    expect(link).to.equal(`https://club.example.org/games?tab=2&room=${code}`);
    const picture = query(part(element, 'qr-code'), 'svg');
    const size = picture.viewBox.baseVal.width * 4;
    const context = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext(
      '2d',
    );
    context.fillStyle = '#fff';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#000';
    context.scale(4, 4);
    context.fill(new Path2D(picture.querySelector('path').getAttribute('d')));
    (0, eval)(await (await fetch('/node_modules/jsqr/dist/jsQR.js')).text());
    expect(window.jsQR(context.getImageData(0, 0, size, size).data, size, size).data).to.equal(link);
  });

  it('is copied where there is no clipboard interface, as over plain HTTP', async () => {
    const { element, link } = await waiting();
    replace(navigator, 'clipboard', undefined);
    const field = document.body.appendChild(document.createElement('input'));
    afterTest(() => field.remove());
    await use(element, 'copy-button');
    await until(() => textOf(element).includes('Link copied.'));
    await click(field);
    await press('Control+v');
    await until(() => field.value === link, 'the pasted link');
  });
});
