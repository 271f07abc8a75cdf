import { formatPuzzle } from 'hexacodo';
import { createRoom } from 'hexacodo/online';
import {
  click,
  expect,
  openHost,
  part,
  query,
  settled,
  textOf,
  until,
  withoutMotion,
} from '../support/index.js';
import { fill, otherDevice, shown, startServer, TWO, use } from '../room/support.js';
import { MARKUP, RECORD } from './every-element.js';
import { laidCount } from './laying.js';

withoutMotion();

const TURBO = { 'turbo.js': { path: 'node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js' } };
const SCRIPTS = '<script src="hexacodo.js"></script><script src="hexacodo-online.js"></script>';
/** Firefox and Safari have long had no `navigation`, so nothing tells them of a `pushState`. */
const NO_NAVIGATION = '<script>Object.defineProperty(window, "navigation", { value: undefined })</script>';
const OTHER_PUZZLE = formatPuzzle({ kind: 'fill', board: '3r0@0,0', cells: '1,0', hand: '3' });
const ROUND_LINK = `?hexacodo-record=${encodeURIComponent(RECORD)}`;
const PUZZLE_LINK = `?hexacodo-puzzle=${encodeURIComponent(OTHER_PUZZLE)}`;
const KEY = 'storage-key="club"';

/** A site of several pages with Turbo, open at `home.html`. */
async function turboSite(pages, { head = '', ownHeads = {} } = {}) {
  const page = (name, body) =>
    `<!doctype html><html lang="en"><head><title>${name}</title><script src="watch.js"></script>${head}
    <script src="turbo.js"></script>${SCRIPTS}${ownHeads[name] ?? ''}</head><body style="margin: 0">${body}`;
  const files = Object.entries({ home: '<p>Home</p>', ...pages }).map(([name, body]) => [
    `${name}.html`,
    page(name, body),
  ]);
  const host = await openHost({
    files: { ...TURBO, ...Object.fromEntries(files), 'more.css': 'p {}' },
    open: 'home.html',
  });
  const { contentWindow: window, contentDocument: document } = host.frame;
  async function after(action) {
    const loaded = new Promise((resolve) => document.addEventListener('turbo:load', resolve, { once: true }));
    action();
    await loaded;
    await settled(host.frame);
    expect(host.frame.contentDocument, 'the document, which a reload would replace').to.equal(document);
    expect([...window.hostProblems]).to.deep.equal([]);
  }
  return {
    frame: host.frame,
    window,
    visit: (address) => after(() => window.Turbo.visit(address)),
    back: () => after(() => window.history.back()),
  };
}

async function layOne(root) {
  const laid = laidCount(root);
  await click(await until(() => part(root, 'hand-tile', ':not(.dim, [aria-disabled])')));
  await click(await until(() => part(root, 'target')));
  await until(() => laidCount(root) > laid);
}

const isShared = (root) => !!query(root, '.shared');

describe('a site with Turbo', () => {
  for (const name of ['board', 'puzzle', 'set', 'editor', 'helper', 'scores']) {
    it(`resumes the save of the ${name} from the cache, after Back and after a link`, async () => {
      const { frame, visit, back } = await turboSite({ game: MARKUP[name](KEY) });
      const work = () => (name === 'scores' ? textOf(query(frame, '.counter b')) : laidCount(frame));
      await visit('game.html');
      if (name === 'scores') await click(query(frame, '.more'));
      else await layOne(frame);
      const done = work();
      await visit('home.html');
      await back();
      await until(() => work() === done);
      await visit('home.html');
      await visit('game.html');
      await until(() => work() === done);
      expect(part(frame, 'error')).to.equal(undefined);
    });
  }

  it('starts a lesson and a replay again from the cache', async () => {
    const { frame, visit, back } = await turboSite({ game: MARKUP.lesson() + MARKUP.replay() });
    await visit('game.html');
    await visit('home.html');
    await back();
    await layOne(query(frame, 'hexacodo-lesson'));
    await click(part(frame, 'slider'));
    await until(() => laidCount(query(frame, 'hexacodo-board')) > 0);
  });

  it('opens a shared round in sight, and Back returns to the match', async () => {
    const { frame, window, visit, back } = await turboSite({
      game: `<div style="height: 2000px"></div>${MARKUP.board(KEY)}`,
    });
    await visit('game.html');
    await layOne(frame);
    await visit(`game.html${ROUND_LINK}`);
    await until(() => isShared(frame));
    await until(() => query(frame, 'hexacodo-board').getBoundingClientRect().top < window.innerHeight / 2);
    await back();
    await until(() => !isShared(frame) && laidCount(frame) === 1);
  });

  it('opens a shared puzzle, and Back returns to the one in hand', async () => {
    const { frame, visit, back } = await turboSite({ game: MARKUP.puzzle(KEY) });
    await visit('game.html');
    await layOne(frame);
    await visit(`game.html${PUZZLE_LINK}`);
    await until(() => laidCount(frame) === 1);
    await back();
    await until(() => laidCount(frame) === 3);
  });

  it('opens a link in an element that it keeps from page to page, in a browser that reports no pushState', async () => {
    const kept = MARKUP.board('id="kept" data-turbo-permanent');
    const { frame, visit } = await turboSite({ home: kept, game: kept }, { head: NO_NAVIGATION });
    await layOne(frame);
    await visit(`game.html${ROUND_LINK}`);
    await until(() => isShared(frame));
    await visit('home.html');
    await until(() => !isShared(frame) && laidCount(frame) === 1);
  });

  it("opens an invitation, keeps it out of the next page's address, and returns to the seat", async () => {
    const server = await startServer();
    const { code } = await createRoom(server.url, TWO);
    // Turbo changes the address, and then waits for the new page's styles with the old page still on show.
    const { frame, window, visit } = await turboSite(
      { game: `<hexacodo-room server="${server.url}" address></hexacodo-room>`, about: '<p>About</p>' },
      { ownHeads: { about: '<link rel="stylesheet" href="more.css">' } },
    );
    await visit(`game.html?room=${code}`);
    await fill(frame, 'name-input', 'Zoe');
    await use(frame, 'sit-button');
    await shown(frame, 'code');
    await otherDevice(server.url, code);
    await shown(frame, 'hand-tile');
    await visit('about.html');
    expect([window.location.search, window.document.title]).to.deep.equal(['', 'about']);
    await visit('game.html');
    await shown(frame, 'hand-tile');
    expect(window.location.search).to.equal(`?room=${code}`);
  });
});

describe('a router that calls pushState', () => {
  async function openApp(html, head = '') {
    const { frame } = await openHost({ html: `${head}${SCRIPTS}<main>${html}</main>` });
    await settled(frame);
    const go = (address) => frame.contentWindow.history.pushState({}, '', address);
    return { frame, go, main: query(frame, 'main') };
  }

  for (const [browser, head] of [
    ['as it is', ''],
    ['that reports no pushState', NO_NAVIGATION],
  ]) {
    it(`opens links in the elements that stay, in a browser ${browser}`, async () => {
      const { frame, go } = await openApp(MARKUP.board() + MARKUP.puzzle(), head);
      const puzzle = query(frame, 'hexacodo-puzzle');
      go(`round${ROUND_LINK}`);
      await until(() => isShared(frame));
      go(`puzzle${PUZZLE_LINK}`);
      await until(() => !isShared(frame) && laidCount(puzzle) === 1);
    });
  }

  it('opens an invitation in a room that stays', async () => {
    const server = await startServer();
    const { code } = await createRoom(server.url, TWO);
    const { frame, go } = await openApp(
      `<hexacodo-room server="${server.url}" address></hexacodo-room>`,
      NO_NAVIGATION,
    );
    await shown(frame, 'make-button');
    go(`play?room=${code}`);
    await shown(frame, 'sit-button');
  });

  it('hands a link and the last move on to a page that it shows before it removes the old one', async () => {
    const { frame, go, main } = await openApp(MARKUP.board(KEY));
    const old = main.firstElementChild;
    await layOne(old);
    main.insertAdjacentHTML('beforeend', MARKUP.board(KEY));
    const next = main.lastElementChild;
    await settled(frame);
    old.play(old.game.legalMoves()[0]);
    old.remove();
    await until(() => next.game.history.length === 2);

    go(ROUND_LINK);
    main.insertAdjacentHTML('beforeend', MARKUP.board(KEY));
    await until(() => isShared(next));
    next.remove();
    await until(() => isShared(main));
  });
});
