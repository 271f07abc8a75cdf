import {
  ELEMENTS,
  EVERY_ELEMENT,
  expect,
  expectToFit,
  markupOf,
  openHost,
  parts,
  query,
  rendered,
  SCRIPT,
  settled,
  TAGS,
  until,
  use,
} from './support.js';

const LEFTOVERS = ['jobs', 'timers', 'listeners', 'observers'];

async function openCounted(html) {
  const files = { 'census.js': { path: 'tests/browser/host/census.js' } };
  const host = await openHost({ html: `<script src="census.js"></script>${SCRIPT}${html}`, files });
  const { contentWindow, contentDocument } = host.frame;
  const { body } = contentDocument;
  return {
    ...host,
    body,
    census: contentWindow.census,
    boards: [...body.querySelectorAll('hexacodo-board')],
  };
}

const repeated = (count, markup) => Array.from({ length: count }, (_, index) => markup(index)).join('');

describe('a crowded page', () => {
  it('draws 100 diagrams with one Wasm module and no worker', async () => {
    const { boards, census } = await openCounted(
      repeated(100, (index) => {
        const position = `${(index % 6) + 1}r0@0,0`;
        return `<hexacodo-board mode="diagram" position="${position}" attempt="1r3@1,0"></hexacodo-board>`;
      }),
    );
    await Promise.all(boards.map((board) => board.updateComplete));
    const fits = boards.map((board) => !board.shadowRoot.querySelector('.refused'));
    expect(fits).to.deep.equal(boards.map((_, index) => index % 6 === 0));
    expect(census).to.include({ modules: 1, workers: 0 });
  });

  it('runs 6 games apart, on one Wasm module and one pool', async () => {
    const { boards, census, problems } = await openCounted(
      repeated(6, (seed) => `<hexacodo-board players="expert human" seed="${seed}"></hexacodo-board>`),
    );
    await until(() => boards.every(({ game }) => game.history.length === 1));
    boards[0].play(boards[0].game.legalMoves()[0]);
    await until(() => boards[0].game.history.length === 3);
    expect(boards.map(({ game }) => game.history.length)).to.deep.equal([3, 1, 1, 1, 1, 1]);
    expect(census.modules).to.equal(1);
    expect(census.workers).to.be.within(1, 4);
    expect(await problems()).to.deep.equal([]);
  });
});

describe('an element that comes and goes', () => {
  const kinds = [
    '<hexacodo-board players="expert expert" storage-key="club"></hexacodo-board>',
    '<hexacodo-puzzle level="5" storage-key="club"></hexacodo-puzzle>',
    ...TAGS.map(markupOf),
  ];

  it('leaves no listener, timer, observer or search behind after 500 visits', async () => {
    const { body, census, problems } = await openCounted('');
    const count = () => LEFTOVERS.map((name) => census[name].size);
    const most = count();
    for (let visit = 0; visit < 500; visit++) {
      // Every other visit brings a new element, and the next one brings it back.
      if (visit % 2) body.append(body.firstElementChild);
      else body.innerHTML = kinds[(visit / 2) % kinds.length];
      await body.firstElementChild.updateComplete;
      count().forEach((size, index) => (most[index] = Math.max(most[index], size)));
    }
    body.replaceChildren();
    expect(Math.min(...most), 'each kind was in use').to.be.above(0);
    await until(() => !census.jobs.size);
    expect(count()).to.deep.equal([0, 0, 0, 0]);
    expect(await problems()).to.deep.equal([]);
  });

  it('keeps what it shows when it is moved, and fits its new box', async () => {
    const host = await openCounted(
      `<div id="from">${EVERY_ELEMENT}</div><div id="to" style="width: 320px"></div>`,
    );
    await use(host);
    localStorage.clear();
    const [from, to] = host.body.querySelectorAll('div');
    const elements = [...from.children];
    to.append(...elements);
    await settled(to);
    for (const element of elements) {
      expect(query(element, ELEMENTS[element.localName].result), element.localName).to.not.equal(undefined);
      expectToFit(element);
    }
  });

  it('has its bot play on after a move in the middle of its turn', async () => {
    const { body, boards } = await openCounted('<hexacodo-board players="human expert"></hexacodo-board>');
    const [board] = boards;
    board.play(board.game.legalMoves()[0]);
    await rendered(board);
    body.prepend(board);
    await until(() => board.game.history.length === 2);
    expect(parts(board, 'error')).to.deep.equal([]);
  });
});
