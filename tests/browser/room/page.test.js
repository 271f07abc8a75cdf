import { createRoom } from 'hexacodo/online';
import {
  click,
  expect,
  finishRound,
  openHost,
  otherDevice,
  part,
  playing,
  query,
  says,
  SHORT,
  shown,
  startServer,
  TWO,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

const ONLINE = '<script src="hexacodo-online.js"></script>';
const FULL = '<script src="hexacodo.js"></script>';
const AGAINST_BOT = { players: ['human', 'easy'] };
const roomAt = (url, attributes = '') => `<hexacodo-room server="${url}" ${attributes}></hexacodo-room>`;
const named = (name) => `[part~="${name}"]`;

async function sitAndPlay(host) {
  for (const name of ['sit-button', 'hand-tile', 'target']) await click(await host.find(named(name)));
  await host.find(named('tile'));
}

function navigate(frame, go) {
  return new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    go(frame.contentWindow.location);
  });
}

describe("the room's script", () => {
  const orders = { alone: ONLINE, 'before hexacodo.js': ONLINE + FULL, 'after hexacodo.js': FULL + ONLINE };
  for (const [name, scripts] of Object.entries(orders)) {
    it(`plays ${name}, under a strict policy on another origin`, async () => {
      const { url } = await startServer();
      const { code } = await createRoom(url, AGAINST_BOT);
      const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src ${url} ${url.replace('http', 'ws')}`;
      const host = await openHost({
        html: scripts + roomAt(url, `code="${code}" lang="fr" storage-key="${code}"`),
        headers: { 'content-security-policy': policy },
        crossOrigin: true,
      });
      await sitAndPlay(host);
      await host.find('[aria-label="Joueurs"]');
      const globals = await host.evaluate(() => Object.keys(window.Hexacodo));
      expect(globals).to.include.members(['createRoom', 'joinRoom', 'Game', 'addLanguage']);
      expect(await host.problems()).to.deep.equal([]);
    });
  }

  it('is loaded by the iframe for a room, which plays with no storage and warns of it', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, AGAINST_BOT);
    const open = `embed.html?element=room&server=${url}&code=${code}&lang=en`;
    const host = await openHost({ open, crossOrigin: true, sandbox: 'allow-scripts' });
    await sitAndPlay(host);
    await host.find(named('banner'));
    const banner = await host.evaluate(() => document.querySelector('hexacodo-room').shadowRoot.textContent);
    expect(banner).to.include('This browser saves nothing');
    expect(await host.requests()).to.include('hexacodo-online.js');
  });
});

describe("the page's address", () => {
  const openPage = (url, address, attributes = 'address') =>
    openHost({ html: ONLINE + roomAt(url, attributes), open: `index.html${address}` });

  it('is neither read nor written unless the page asks', async () => {
    const { url } = await startServer();
    const { frame } = await openPage(url, '?room=kitchen', '');
    await use(frame, 'make-button');
    await use(frame, 'start-button');
    await shown(frame, 'code');
    expect(frame.contentWindow.location.search).to.equal('?room=kitchen');
  });

  it('opens an invitation, leads back to the seat after a reload, and is cleared on leaving', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    const { frame } = await openPage(url, `?lang=en&room=${code}`);
    await use(frame, 'sit-button');
    await shown(frame, 'code');
    await otherDevice(url, code);
    await navigate(frame, (location) => location.reload());
    await shown(frame, 'hand-tile');

    await navigate(frame, (location) => location.replace(`${location.pathname}?lang=en`));
    await shown(frame, 'hand-tile');
    expect(frame.contentWindow.location.search).to.equal(`?lang=en&room=${code}`);
    await use(frame, 'room-button');
    await use(frame, 'home-button');
    await shown(frame, 'saved-room');
    expect(frame.contentWindow.location.search).to.equal('?lang=en');
  });

  it("moves a seat and the maker's token to another device, and keeps neither in the address", async () => {
    const { element, url, code, ownerToken, guest } = await playing(
      TWO,
      'invite-url="https://club.example.org/"',
    );
    const { token } = element.room;
    await use(element, 'room-button');
    expect((await shown(element, 'link')).value).to.equal(`https://club.example.org/?room=${code}`);
    await use(element, 'move-button');
    await shown(element, 'qr-code');
    const { href, search, hash } = new URL(part(element, 'link').value);
    expect(href).to.equal(`${url}/room.html?room=${code}#seat=${token}&owner=${ownerToken}`);
    element.remove();

    const { frame } = await openPage(url, search + hash, 'address storage-key="tablet"');
    await shown(frame, 'hand-tile');
    expect(frame.contentWindow.location.href).to.match(/\?room=\d{8}$/);
    guest.close();
    await use(frame, 'bot-button');
    await until(() => query(frame, 'hexacodo-room').room.seats[1].standIn);
  });

  it('leads to the invitation, with the reason, when the link to a seat was cut', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    const { frame } = await openPage(url, `?room=${code}#seat=cut`);
    await shown(frame, 'sit-button');
    await says(frame, 'error', 'the link was cut');
  });

  it('gives a link to a round that opens the round, and does not name the room', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, SHORT);
    const { frame } = await openPage(url, `?room=${code}`);
    await use(frame, 'sit-button');
    await shown(frame, 'code');
    const guest = await otherDevice(url, code);
    await shown(frame, 'table');
    await finishRound(query(frame, 'hexacodo-room').room, guest);
    await use(frame, 'share-button');
    const { value: link } = await until(() => query(frame, 'input[readonly]'));
    expect([...new URL(link).searchParams.keys()])
      .to.include('hexacodo-record')
      .and.not.include('room');

    await navigate(frame, (location) => location.replace(link));
    await shown(frame, 'slider');
    await click(query(frame, '[aria-label="Close"]'));
    await shown(frame, 'saved-room');
  });
});
