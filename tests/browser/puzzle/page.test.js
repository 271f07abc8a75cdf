import { formatPuzzle, generatePuzzle } from 'hexacodo';
import { checkScreens } from '../helper/suites.js';
import {
  BRIDGE,
  BRIDGE_SOLUTION,
  cellsOf,
  click,
  expect,
  FILL,
  FILL_SOLUTION,
  lay,
  layAll,
  mount,
  mountPuzzle,
  nextHint,
  openHost,
  part,
  parts,
  query,
  queryAll,
  recordEvents,
  settled,
  setViewport,
  statusOf,
  textOf,
  until,
  WIN,
  withoutMotion,
} from './support.js';

withoutMotion();

const SCRIPT = '<script src="hexacodo.js"></script>';

const after = (puzzle, attributes, action) => async () => {
  const element = await mountPuzzle(puzzle, attributes);
  await action?.(element);
  return element;
};

describe("the puzzle's screens", () => {
  checkScreens({
    'the largest fill': after(undefined, 'level="5" seed="1" lang="fr" daily'),
    'a wrong contact': after(FILL, '', (element) => lay(element, '1r0@1,-1')),
    'a win with a hint': after(WIN, 'lang="fr"', nextHint),
    'a solved bridge': after(BRIDGE, 'storage-key="club" lang="fr"', (element) =>
      layAll(element, BRIDGE_SOLUTION),
    ),
    'the choice': after(FILL, 'lang="fr"', (element) => click(part(element, 'choose-button'))),
    'the link': after(FILL, '', (element) => click(part(element, 'share-button'))),
    'a question': after(WIN, 'mode="print"'),
    'an answer': after(BRIDGE, 'mode="solution"'),
  });

  it('keep the table the same size to the end', async () => {
    await setViewport(360, 640);
    const element = await mountPuzzle(FILL, 'storage-key="club"');
    const { offsetHeight } = part(element, 'table');
    await layAll(element, FILL_SOLUTION);
    expect(part(element, 'table').offsetHeight).to.equal(offsetHeight);
  });
});

describe('a puzzle on paper', () => {
  it('shows the goal, the cells and the hand with its names, and nothing to press', async () => {
    const element = await mountPuzzle(FILL, 'mode="print"');
    expect(statusOf(element)).to.include('Fill every cell');
    expect(cellsOf(element, 'target')).to.have.members(FILL.cells.split(' '));
    expect(queryAll(element, '.named').map(textOf)).to.deep.equal(['1 1 (×2)', '6 6', 'C']);
    expect(queryAll(element, '.button')).to.deep.equal([]);
    expect(part(element, 'table').offsetHeight).to.be.above(200);
  });

  it('shows the solution of each kind, or says that there is none', async () => {
    const added = async (puzzle) =>
      parts(await mountPuzzle(puzzle, 'mode="solution"'), 'tile').length - puzzle.board.split(' ').length;
    expect([await added(FILL), await added(BRIDGE), await added(WIN)]).to.deep.equal([4, 3, 1]);
    expect(statusOf(await mountPuzzle({ ...BRIDGE, hand: '1' }, 'mode="solution"'))).to.include(
      'no solution',
    );
  });
});

describe("the puzzle's properties", () => {
  it('take the puzzle as an object, and give a copy', async () => {
    const element = await mountPuzzle(FILL);
    element.puzzle = WIN;
    element.puzzle.hands.pop();
    expect(element.puzzle).to.deep.equal(WIN);
  });

  it('keep the moves when an equal value is set again, or the language, the hints or the place change', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, FILL_SOLUTION[0]);
    Object.assign(element, { puzzle: { ...FILL }, lang: 'fr', hints: false, level: 3 });
    element.parentElement.append(element);
    await settled(element);
    expect([parts(element, 'tile').length, statusOf(element).slice(0, 10)]).to.deep.equal([3, 'Remplissez']);
  });

  it('drop a puzzle that is being made when they change', async () => {
    const element = await mount('<hexacodo-puzzle kind="win" level="5"></hexacodo-puzzle>');
    Object.assign(element, { kind: 'bridge', level: 1, seed: 2 });
    expect(await until(() => element.puzzle)).to.deep.equal(
      generatePuzzle({ kind: 'bridge', level: 1, seed: 2 }),
    );
  });

  it('still give a puzzle when the element is moved while it is being made', async () => {
    const element = await mount('<hexacodo-puzzle level="4"></hexacodo-puzzle>');
    element.parentElement.append(element);
    await until(() => part(element, 'hand-tile'));
  });

  const link = formatPuzzle(FILL);
  const faults = [
    ['kind="maze"', 'bad-option', 'maze'],
    ['level="9"', 'bad-option', '1 to 5'],
    ['mode="edit"', 'bad-option', 'edit'],
    ['daily="often"', 'bad-option', 'often'],
    [`puzzle="${link.slice(0, -9)}"`, 'bad-puzzle', 'cut or altered'],
    [`puzzle="${link.replace('p1', 'p9')}"`, 'unknown-version', 'version 9'],
    ['puzzle="<img src=x>"', 'bad-puzzle', 'is not a puzzle'],
  ];
  for (const [attribute, code, words] of faults) {
    it(`name the fault in ${attribute.slice(0, 20)}, and recover once it is gone`, async () => {
      const errors = recordEvents(document, 'hexacodo-error');
      const element = await mount(`<hexacodo-puzzle ${attribute}></hexacodo-puzzle>`);
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(textOf(part(element, 'error'))).to.include(words);
      element.removeAttribute(attribute.split('=')[0]);
      await until(() => part(element, 'hand-tile') && !part(element, 'error'));
    });
  }
});

describe('the puzzle in a host page', () => {
  const TAG = '<hexacodo-puzzle kind="bridge" level="3" storage-key="club"></hexacodo-puzzle>';
  const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  const policy = (text) => ({ headers: { 'content-security-policy': text } });
  // A page that forbids workers reports the one that is tried, and that is no fault.
  const pages = {
    'under a strict security policy': [policy(`${STRICT}; worker-src blob:`)],
    'where workers are forbidden': [policy(STRICT), /^violation: (worker|script)-src/],
    'where trusted types are required': [
      policy("require-trusted-types-for 'script'"),
      /^violation: require-trusted/,
    ],
    'in a sandbox, where storage is blocked': [{ sandbox: 'allow-scripts' }],
    'in a right-to-left form': [
      { html: `${SCRIPT}<form dir="rtl" onsubmit="throw Error('sent')">${TAG}</form>` },
    ],
  };
  for (const [name, [page, allowed]] of Object.entries(pages)) {
    it(`is made, hinted and played ${name}`, async () => {
      const host = await openHost({ html: SCRIPT + TAG, ...page });
      await click(await host.find('[part~="hint-button"]'));
      await host.find('.area');
      for (const selector of ['[part~="hand-tile"]:not(.dim)', '[part~="target"]'])
        await click(await host.find(selector));
      await host.find('[part~="last"]');
      expect((await host.problems()).filter((problem) => !allowed?.test(problem))).to.deep.equal([]);
    });
  }

  for (const attributes of ['', `puzzle="${formatPuzzle(FILL)}"`]) {
    it(`names WebAssembly when the page has none, for a ${attributes ? 'given' : 'new'} puzzle`, async () => {
      const html = `<script>delete window.WebAssembly</script>${SCRIPT}<hexacodo-puzzle ${attributes}></hexacodo-puzzle>`;
      const host = await openHost({ html });
      expect(textOf(await until(() => part(host.frame, 'error')))).to.include('needs WebAssembly');
      expect(await host.problems()).to.deep.equal([]);
    });
  }

  it('takes properties that were set before the script loaded', async () => {
    const early = `<script>document.querySelector('hexacodo-puzzle').puzzle = ${JSON.stringify(WIN)}</script>`;
    const host = await openHost({ html: `<hexacodo-puzzle></hexacodo-puzzle>${early}${SCRIPT}` });
    await until(() => parts(host.frame, 'tile').length === 7);
    expect(query(host.frame, 'hexacodo-puzzle').puzzle.hands.join()).to.equal('256,133');
  });

  it('opens its own default link, in the first element only, and saves its moves apart from the person’s puzzle', async () => {
    const element = await mountPuzzle(WIN);
    await click(part(element, 'share-button'));
    const { search } = new URL((await until(() => query(element, 'input'))).value);
    const files = {
      'club.html': `${SCRIPT}${'<hexacodo-puzzle storage-key="club"></hexacodo-puzzle>'.repeat(2)}`,
    };
    const host = await openHost({ files, open: `club.html${search}` });
    const kinds = () => queryAll(host.frame, 'hexacodo-puzzle').map(({ puzzle }) => puzzle?.kind);
    await until(() => kinds().join() === 'win,fill');
    await lay(query(host.frame, 'hexacodo-puzzle'), '6r0@-2,-1');
    expect(localStorage.getItem('hexacodo:puzzle:club')).to.equal(null);
    const again = await openHost({ files, open: `club.html${search}` });
    await until(() => part(again.frame, 'tile', '[data-cell="-2,-1"]'));
  });
});
