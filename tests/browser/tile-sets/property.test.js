import { defaultTiles, formatPuzzle, formatTiles, parsePuzzle } from 'hexacodo';
import { COSTLY, LETTERED, NO_JOKER, REVERSED, TWINS } from '../../models/tile-sets.js';
import { FILL } from '../puzzle/support.js';
import { linesOf, mountSheet } from '../scores/support.js';
import {
  click,
  clickNamed,
  expect,
  lay,
  mountWith,
  named,
  openHost,
  part,
  parts,
  query,
  queryAll,
  recordEvents,
  rendered,
  settled,
  setViewport,
  statusOf,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const EARLIER = 'This was begun with other tiles, and keeps them.';
const seriesIn = (element) =>
  parts(element, 'hand-tile')
    .map(({ dataset }) => dataset.series)
    .join('');

async function give(element, tiles) {
  element.tiles = tiles;
  await rendered(element);
}

async function layFirstTile(element) {
  const before = parts(element, 'tile').length;
  await click(await until(() => part(element, 'hand-tile')));
  await click(await until(() => part(element, 'target', '[data-cell="0,0"]') ?? part(element, 'target')));
  await until(() => parts(element, 'tile').length > before);
}

const tileCount = (element) => parts(element, 'tile').length;
/** For each element: its attributes, some work, and what shows of that work. */
const ELEMENTS = {
  board: ['players="human human" hands="open"', layFirstTile, tileCount],
  helper: ['', layFirstTile, tileCount],
  puzzle: ['seed="1"', layFirstTile, tileCount],
  'puzzle-editor': ['', layFirstTile, tileCount],
  lesson: ['', layFirstTile, tileCount],
  scores: [
    '',
    (sheet) => clickNamed(sheet, 'Player 1, points joker: one more'),
    (sheet) => textOf(query(sheet, '.total')),
  ],
};

for (const [name, [attributes, work, shown]] of Object.entries(ELEMENTS)) {
  describe(`the tiles of <hexacodo-${name}>`, () => {
    async function mountWithWork() {
      const element = await mountWith(name, LETTERED, attributes);
      await work(element);
      return [element, shown(element)];
    }

    it('restart nothing when they are given again, in any form', async () => {
      const [element, before] = await mountWithWork();
      for (const tiles of [LETTERED, JSON.stringify(LETTERED), formatTiles(LETTERED).toUpperCase()]) {
        await give(element, tiles);
        expect(shown(element)).to.equal(before);
      }
      element.setAttribute('tiles', JSON.stringify(LETTERED, null, 2));
      await rendered(element);
      expect([shown(element), part(element, 'error')]).to.deep.equal([before, undefined]);
    });

    it('are named in the error box while they are not valid, and nothing is lost', async () => {
      const [element, before] = await mountWithWork();
      const errors = recordEvents(element, 'hexacodo-error');
      await give(element, formatTiles(LETTERED).slice(0, -2));
      expect(textOf(part(element, 'error'))).to.include('cut or altered');
      element.lang = 'fr';
      await until(() => textOf(part(element, 'error')).startsWith('Ce jeu de pions n’est pas valide.'));
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-tiles']);
      await give(element, LETTERED);
      expect([shown(element), part(element, 'error')]).to.deep.equal([before, undefined]);
    });

    it('come from the address of an iframe, as do the labels', async () => {
      const options = `element=${name}&labels=on&tiles=${formatTiles(LETTERED)}`;
      const { frame } = await openHost({ open: `embed.html?${options}` });
      await until(
        () => parts(frame, 'label').some((label) => /^[ABDEFG]$/.test(textOf(label))) || name === 'scores',
      );
      await settled(frame);
      expect(query(frame, `hexacodo-${name}`)).to.include({ tiles: formatTiles(LETTERED), labels: 'on' });
      expect(queryAll(frame, '[role="alert"]')).to.deep.equal([]);
    });

    if (name === 'lesson') return;
    it('give way to those of saved work, and say so', async () => {
      const first = await mountWith(name, LETTERED, `${attributes} storage-key="k"`);
      await work(first);
      const before = shown(first);
      first.remove();
      const second = await mountWith(name, NO_JOKER, `${attributes} storage-key="k"`);
      expect([shown(second), statusOf(second)]).to.deep.equal([before, EARLIER]);
    });
  });
}

describe('a puzzle', () => {
  it("has the element's tiles if it is data that names none, and its own if it is a link", async () => {
    const element = await mountWith('puzzle', REVERSED);
    element.puzzle = FILL;
    expect(element.puzzle.tiles).to.deep.equal(REVERSED);
    element.puzzle = formatPuzzle(FILL);
    expect(element.puzzle).to.deep.equal({ ...FILL, tiles: defaultTiles() });
  });

  it('is shared with its tiles', async () => {
    const element = await mountWith('puzzle', REVERSED, 'daily');
    await click(await until(() => part(element, 'share-button')));
    const { value } = await until(() => query(element, 'input'));
    expect(parsePuzzle(value)).to.deep.equal(element.puzzle).and.to.deep.include({ tiles: REVERSED });
  });

  it('that the set cannot give is named, and another can be chosen', async () => {
    const tiles = defaultTiles().map((series) => ({ ...series, copies: 1 }));
    const element = await mountWith('puzzle', tiles, 'kind="fill" level="5"');
    const refusal = 'These tiles give no “Fill” puzzle of level 5.';
    expect(textOf(await until(() => part(element, 'error')))).to.include(refusal);
    await clickNamed(element, '1', 'Start');
    await until(() => part(element, 'table'));
    expect(part(element, 'error')).to.equal(undefined);

    const inHand = element.puzzle;
    await click(part(element, 'choose-button'));
    await clickNamed(element, '5', 'Start');
    expect(textOf(await until(() => part(element, 'error')))).to.include(refusal);
    await clickNamed(element, 'Close');
    await layFirstTile(element);
    expect([element.puzzle, part(element, 'error')]).to.deep.equal([inHand, undefined]);
  });
});

describe('the editor', () => {
  it('draws with the set, within its copies, and with the next set once it is cleared', async () => {
    const tiles = LETTERED.slice(0, 3).map((series) => ({ ...series, copies: 2 }));
    const editor = await mountWith('puzzle-editor', tiles);
    const edits = recordEvents(editor, 'hexacodo-edit');
    await lay(editor, 'A', '0,0');
    for (const cell of ['1,0', '-1,0']) await click(part(editor, 'target', `[data-cell="${cell}"]`));
    await until(() => statusOf(editor) === 'The box has no more of that tile.');
    await click(part(editor, 'tile', '[data-cell="1,0"]'));
    await until(() => statusOf(editor).includes('exactly one solution'));
    expect(edits.at(-1).puzzle).to.deep.include({ hand: 'A', tiles });
    await give(editor, NO_JOKER);
    expect(seriesIn(editor)).to.equal('ABD');
    await clickNamed(editor, 'Clear everything');
    expect(seriesIn(editor)).to.equal('123456');
  });

  it('is whole on a phone that lies on its side', async () => {
    const editor = await mountWith('puzzle-editor', REVERSED);
    // WebKit keeps the old answer of a shared sheet's media query if no element uses the sheet during a resize.
    await setViewport(740, 320);
    await clickNamed(editor, 'Win');
    const [table, hands, bar] = ['.table', '.hands', '.bar'].map((name) =>
      query(editor, name).getBoundingClientRect(),
    );
    expect(editor.offsetHeight).to.be.at.most(320);
    expect(table.height).to.be.above(250);
    expect(hands.bottom).to.be.at.most(bar.top);
  });
});

describe('the helper', () => {
  it('starts a new round for another set if it saves nothing, and undo brings the last one back', async () => {
    const helper = await mountWith('helper', LETTERED);
    await lay(helper, 'A', '0,0');
    await give(helper, NO_JOKER);
    expect(helper.view).to.deep.nested.include({ board: '', 'rules.tiles': NO_JOKER });
    await click(part(helper, 'undo-button'));
    expect(helper.view).to.deep.nested.include({ board: 'Ar0@0,0', 'rules.tiles': LETTERED });
  });

  it('speaks of the red triangle only where that tells the series apart', async () => {
    const helper = await mountWith('helper', NO_JOKER);
    await clickNamed(helper, 'Hands');
    expect(statusOf(helper)).to.equal('Tap each tile that you hold. Go by its red triangle.');
    await give(helper, TWINS);
    expect(statusOf(helper)).to.equal('Tap each tile that you hold.');
  });
});

describe('the score sheet', () => {
  it('has a counter for each series where their penalties differ, and none for a missing joker', async () => {
    const sheet = await mountWith('scores', NO_JOKER);
    expect(parts(sheet, 'counter')).to.have.length(2);
    await give(sheet, COSTLY);
    await clickNamed(
      sheet,
      'Player 2, series 3 tile: one more',
      'Player 2, colours joker: one more',
      'Add the round',
    );
    expect(linesOf(sheet)[0]).to.equal('1 0 11');
  });

  it('tells two jokers of one kind apart', async () => {
    const joker = COSTLY[6];
    const sheet = await mountWith('scores', [COSTLY[0], joker, { ...joker, series: 'Q' }]);
    expect(named(sheet, 'Player 1, points joker Q: one more')).to.not.equal(undefined);
  });

  for (const width of [320, 390]) {
    it(`shows six whole names and totals at ${width} px`, async () => {
      await setViewport(width, 520);
      const names = ['Zoé', 'Grand-maman', 'Papa', 'Maximilien', '', 'Li'];
      const sheet = await mountSheet({ names, rounds: Array(12).fill(names.map(() => [4, 1, 1])) });
      const cells = queryAll(part(sheet, 'rounds'), '.name, tfoot td');
      const isCut = (cell) => cell.scrollWidth > cell.clientWidth || cell.scrollHeight > cell.clientHeight;
      expect([cells.length, cells.filter(isCut).map(textOf)]).to.deep.equal([18, []]);
    });
  }
});
