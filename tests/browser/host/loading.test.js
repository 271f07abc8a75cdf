import {
  askHint,
  BOARD,
  EVERY_ELEMENT,
  expect,
  openHost,
  openPage,
  part,
  PUZZLE,
  query,
  SCRIPT,
  STRICT,
  textOf,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

const NO_WASM = "default-src 'none'; script-src 'self'";
const NO_WORKER = `${NO_WASM} 'wasm-unsafe-eval'`;
const PAGE = SCRIPT + EVERY_ELEMENT;
const LISTENER =
  "window.codes = []; addEventListener('hexacodo-error', ({ detail }) => codes.push(detail.code));";

const under = (policy) => ({ headers: { 'content-security-policy': policy } });
const servedAs = (type) => ({ files: { 'hexacodo.js': { headers: { 'content-type': type } } } });

describe('a page that loads the script', () => {
  it('twice keeps the first registration and the first global', async () => {
    const note = "<script>first = [Hexacodo, customElements.get('hexacodo-board')]</script>";
    const host = await openPage(`${note}${BOARD}<script src="hexacodo.js?again"></script>`);
    expect(host.window.Hexacodo).to.equal(host.window.first[0]);
    expect(host.board.constructor).to.equal(host.window.first[1]);
    await use(host, ['hexacodo-board']);
  });

  it('after another version leaves that one in place', async () => {
    const older = "Hexacodo = 'older'; customElements.define('hexacodo-tile', class extends HTMLElement {})";
    const host = await openHost({ html: `<script>${older}</script>${PAGE}` });
    expect(host.frame.contentWindow.Hexacodo).to.equal('older');
    await use(host, ['hexacodo-board']);
  });

  it('for the board alone plays, hints included, and the full script then adds what that one lacks', async () => {
    const html = `<script src="hexacodo-board.js"></script>${BOARD}
      <script>early = [Hexacodo.Game, Hexacodo.generatePuzzle, customElements.get('hexacodo-puzzle')]</script>${SCRIPT}`;
    const host = await openHost({ html });
    await askHint(host);
    await use(host, ['hexacodo-board']);
    const { early, Hexacodo } = host.frame.contentWindow;
    expect([early[0] === Hexacodo.Game, early[1], early[2], typeof Hexacodo.generatePuzzle]).to.deep.equal([
      true,
      undefined,
      undefined,
      'function',
    ]);
  });

  it('beside another shares its languages with that one', async () => {
    const german = "{ lesson: { skip: 'Weiter' }, tile: { colours: { red: 'rot' } } }";
    const { frame } = await openHost({
      html: `<script src="hexacodo-board.js"></script><script src="hexacodo-teaching.js"></script>
        <hexacodo-lesson lang="de"></hexacodo-lesson><script>Hexacodo.addLanguage('de', ${german})</script>`,
    });
    await until(() => query(frame, '[aria-label="Weiter"]'));
    expect(part(frame, 'tile').getAttribute('aria-label')).to.include('rot 1, east blue 2');
  });

  const pages = {
    'from another origin': {
      html: ({ elsewhere }) => `<script src="${elsewhere}hexacodo.js"></script>${EVERY_ELEMENT}`,
    },
    'as plain text in another charset': { html: PAGE, ...servedAs('text/plain; charset=shift_jis') },
    'under a strict security policy': { html: PAGE, ...under(STRICT) },
    'in a sandbox, where storage is blocked': { html: PAGE, sandbox: 'allow-scripts' },
    'as a module, with a base address elsewhere': {
      html: `<script type="module" src="hexacodo.js"></script><base href="/nowhere/">${EVERY_ELEMENT}`,
    },
    'while storage is full': {
      html: `<script>Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }</script>${PAGE}`,
    },
  };
  for (const [name, page] of Object.entries(pages)) {
    it(`${name} plays, hints included, and asks for nothing else`, async () => {
      const host = await openHost(page);
      await askHint(host);
      await use(host);
      expect(await host.requests()).to.deep.equal(['hexacodo.js']);
    });
  }
});

describe('a security policy', () => {
  const policies = {
    'with no worker-src': [NO_WORKER, /^violation: (worker|script|child)-src/],
    'that requires trusted types': [
      `${STRICT}; require-trusted-types-for 'script'`,
      /^violation: require-tr/,
    ],
  };
  for (const [name, [policy, refusedWorker]] of Object.entries(policies)) {
    it(`${name} lets the page play and search`, async () => {
      const host = await openHost({ html: PAGE, ...under(policy) });
      await askHint(host);
      // The browser reports the worker that it refused. Nothing else may go wrong.
      const problems = async () => (await host.problems()).filter((problem) => !refusedWorker.test(problem));
      await use({ ...host, problems });
    });
  }

  it('with no worker-src leaves the page its turns during a search', async () => {
    const host = await openPage('', under(NO_WORKER));
    const { Game, hintAsync } = host.window.Hexacodo;
    const search = new AbortController();
    const options = { playouts: 1_000_000, signal: search.signal };
    // Only a search that has given way to the page can be stopped from a timer.
    const onProgress = () => setTimeout(() => search.abort());
    const view = new Game({ players: 2, seed: 1 }).view(0);
    const outcome = await hintAsync(view, { ...options, onProgress }).catch((error) => error.name);
    expect(outcome).to.equal('AbortError');
  });
});

describe('a page with no WebAssembly', () => {
  const pages = {
    'by its policy': ['', under(NO_WASM)],
    'in its browser': ['delete window.WebAssembly;', {}],
  };
  for (const [name, [start, options]] of Object.entries(pages)) {
    it(`${name} is told the cause and the cure by each element that needs it`, async () => {
      const html = `<script src="page.js"></script>${PAGE}`;
      const host = await openHost({ html, files: { 'page.js': start + LISTENER }, ...options });
      const { contentDocument: page, contentWindow } = host.frame;
      for (const tag of ['board', 'puzzle', 'helper', 'scores']) {
        const box = await until(
          () => part(page.querySelector(`hexacodo-${tag}`), 'error'),
          `${tag} to say so`,
        );
        expect(textOf(box)).to.include('needs WebAssembly').and.include('wasm-unsafe-eval');
      }
      expect([...contentWindow.codes]).to.deep.equal(Array(4).fill('no-wasm'));
      await host.find('[part~="tile"]', 'hexacodo-tile');
      expect((await host.problems()).filter((problem) => !/^violation: script-src/.test(problem))).to.be
        .empty;
    });
  }
});

describe('properties', () => {
  it('apply when they are set before the script has loaded', async () => {
    const html = `<hexacodo-board id="board"></hexacodo-board><hexacodo-tile id="tile"></hexacodo-tile>
      <hexacodo-puzzle id="puzzle"></hexacodo-puzzle><hexacodo-scores id="scores"></hexacodo-scores>
      <hexacodo-helper id="helper"></hexacodo-helper>
      <script>
        Object.assign(board, { players: ['own', 'human', 'human'], names: ['Zoé'], hints: false, lang: 'fr' });
        board.bots = { own: () => new Promise(() => (window.asked = true)) };
        tile.series = 'P';
        puzzle.puzzle = '${PUZZLE}';
        localStorage.setItem('hexacodo:scores:early', '{');
        localStorage.setItem('hexacodo:helper:early', '{');
        scores.storageKey = helper.storageKey = 'early';
      </script>${SCRIPT}`;
    const page = (await openHost({ html })).frame.contentWindow;
    await until(() => page.asked);
    expect(textOf(page.board)).to.include('Zoé réfléchit');
    expect(page.board.game.players).to.equal(3);
    expect(part(page.board, 'hint-button')).to.equal(undefined);
    expect(part(page.tile, 'series-P')).to.not.equal(undefined);
    expect(page.puzzle.puzzle.hand).to.equal('116C');
    for (const element of [page.scores, page.helper]) expect(textOf(element)).to.include(':early');
  });

  const OWN_BOT = `<script>${LISTENER}</script><hexacodo-board id="board" players="own human"></hexacodo-board>`;
  const BOTS = 'board.bots = { own: (view) => Hexacodo.legalMoves(view)[0] }';
  for (const script of [`<script>${BOTS}</script>`, '<script type="module" src="bots.js"></script>']) {
    it(`wait for a bot that a later ${script.includes('module') ? 'module' : 'script'} brings`, async () => {
      const host = await openPage(OWN_BOT + script, { files: { 'bots.js': BOTS } });
      await until(() => part(host.board, 'tile'));
      expect([...host.window.codes]).to.deep.equal([]);
    });
  }

  it('name a bot that never comes, once', async () => {
    const host = await openPage(OWN_BOT);
    expect(textOf(part(host.board, 'error'))).to.include('"own"');
    expect([...host.window.codes]).to.deep.equal(['bad-option']);
  });
});
