// A site that is reached through mail, chat or adverts, which add their own text to its addresses.
import { createRoom } from 'hexacodo/online';
import { ADDRESS } from '../../engine/support/sending.js';
import {
  expect,
  openHost,
  part,
  query,
  queryAll,
  startServer,
  textOf,
  TWO,
  until,
  withoutMotion,
} from '../room/support.js';
import { MARKUP, PUZZLE, RECORD } from './every-element.js';

withoutMotion();

const SCRIPTS = '<script src="hexacodo.js"></script><script src="hexacodo-online.js"></script>';
const SENDINGS = {
  ...ADDRESS,
  'a full stop': (address) => `${address}.`,
  'a bracket and a quote': (address) => `${address})”`,
};

/** Opens an address after each thing that can happen to it, and waits until `isOpen` holds of the frame. */
async function expectToOpen(address, html, isOpen) {
  for (const [name, send] of Object.entries(SENDINGS)) {
    const { frame } = await openHost({ html: SCRIPTS + html, open: send(address) });
    const alerts = () => queryAll(frame, '[role="alert"]').map(textOf);
    await until(() => isOpen(frame) || alerts().length, `the link with ${name}`);
    expect(alerts(), name).to.deep.equal([]);
    frame.parentElement.remove();
  }
}

describe('a site that is reached through mail, chat or adverts', () => {
  it('opens a shared round', () =>
    expectToOpen(
      `index.html?hexacodo-name=Zo%C3%A9&hexacodo-record=${RECORD}`,
      MARKUP.board(),
      (frame) => part(frame, 'slider') && textOf(part(frame, 'seat')).includes('Zoé'),
    ));

  it('opens a shared puzzle', () =>
    expectToOpen(
      `index.html?hexacodo-puzzle=${PUZZLE}`,
      '<hexacodo-puzzle kind="win"></hexacodo-puzzle>',
      (frame) => query(frame, 'hexacodo-puzzle').puzzle?.kind === 'fill',
    ));

  it('opens an invitation', async () => {
    const { url } = await startServer();
    const { code } = await createRoom(url, TWO);
    await expectToOpen(
      `index.html?room=${code}`,
      `<hexacodo-room server="${url}" address></hexacodo-room>`,
      (frame) => part(frame, 'sit-button'),
    );
  });

  it('gives the page for an iframe its options', () =>
    expectToOpen('embed.html?hand-size=4&names=Zo%C3%A9,Papa', '', (frame) => {
      const board = query(frame, 'hexacodo-board');
      return board?.game?.rules.handSize === 4 && board.names.join() === 'Zoé,Papa';
    }));

  it('replays a record whose address has an at sign', async () => {
    const record = `https://example.org/@zoe/?hexacodo-record=${RECORD}&amp;fbclid=abc.`;
    const { frame } = await openHost({ html: `${SCRIPTS}<hexacodo-board mode="replay" record="${record}">` });
    await until(() => part(frame, 'slider') || part(frame, 'error'));
    expect(query(frame, 'hexacodo-board').game.players).to.equal(2);
  });
});
