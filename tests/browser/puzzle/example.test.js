import { formatTiles } from 'hexacodo';
import { NO_JOKER } from '../../models/tile-sets.js';
import {
  BRIDGE,
  click,
  emulate,
  expect,
  expectAccessible,
  FILL,
  focused,
  itWith,
  lay,
  mountPuzzle,
  named,
  part,
  parts,
  press,
  query,
  queryAll,
  rendered,
  settled,
  stack,
  textOf,
  tileOn,
  until,
} from './support.js';

const KEY = 'hexacodo:settings';
const seen = () => JSON.parse(localStorage.getItem(KEY)).examplesSeen;
const exampleOf = (element) => part(element, 'example');
const filmOf = (element) => exampleOf(element).getAnimations({ subtree: true });

describe('the example of a kind', () => {
  /** The settings outlive a test in memory, and only a stored value replaces them. */
  let visit = 0;
  function store(text) {
    localStorage.setItem(KEY, text);
    dispatchEvent(new Event('storage'));
  }
  beforeEach(() => store(JSON.stringify({ version: 1, visit: visit++ })));

  it('plays at first, takes no focus, has none of the puzzle’s parts and stores nothing', async () => {
    const element = await mountPuzzle(FILL);
    expect(filmOf(element)).to.not.have.length(0);
    expect(exampleOf(element).querySelectorAll('[part], .cell, .stack, button')).to.have.length(0);
    expect([focused(), seen()]).to.deep.equal([document.body, undefined]);
    await expectAccessible(element);
  });

  it('leaves at the first gesture, which counts, and comes only once for each kind', async () => {
    const element = await mountPuzzle(FILL, 'storage-key="club"');
    await click(stack(element, '1'));
    await until(() => !exampleOf(element));
    expect([stack(element, '1').getAttribute('aria-pressed'), seen()]).to.deep.equal(['true', ['fill']]);
    expect(exampleOf(await mountPuzzle(FILL))).to.equal(undefined);
    expect(exampleOf(await mountPuzzle(BRIDGE))).to.not.equal(undefined);
  });

  it('lets a press through to the table', async () => {
    const element = await mountPuzzle(FILL);
    const { x, y, width, height } = exampleOf(element).getBoundingClientRect();
    expect(element.shadowRoot.elementFromPoint(x + width / 2, y + height / 2).closest('.felt')).to.not.equal(
      null,
    );
  });

  it('keeps clear of the puzzle on a wide table', async () => {
    const element = await mountPuzzle(FILL);
    Object.assign(element.style, { width: '1280px', maxWidth: 'none', height: '600px' });
    const leftmost = () =>
      Math.min(...parts(element, 'tile').map((tile) => tile.getBoundingClientRect().left));
    await until(() => exampleOf(element).getBoundingClientRect().right < leftmost(), 'room beside the card');
  });

  it('leaves the one cell of a first puzzle in sight on a small phone', async () => {
    const element = await mountPuzzle({ kind: 'fill', board: '3r0@0,0 3r0@2,0', cells: '1,0', hand: '3' });
    Object.assign(element.style, { width: '360px', height: '560px' });
    const boxOf = (shown) => shown.getBoundingClientRect();
    await settled(element);
    await until(
      () => boxOf(exampleOf(element)).bottom < boxOf(tileOn(element, '0,0')).top,
      'room below the card',
    );
  });

  it('keeps a press on its cross from what lies below', async () => {
    const element = await mountPuzzle(FILL);
    const cross = query(element, '.example > .icon');
    let pressed;
    element.addEventListener('click', (event) => (pressed = event.composedPath()), { capture: true });
    await click(cross);
    await until(() => !exampleOf(element));
    expect(pressed).to.include(cross);
  });

  it('is shown again on request, until a press on it or a key', async () => {
    const element = await mountPuzzle(FILL);
    await lay(element, '1r2@3,0');
    for (const close of [() => click(exampleOf(element)), () => press('ArrowLeft')]) {
      await click(part(element, 'example-button'));
      await until(() => exampleOf(element));
      await close();
      await until(() => !exampleOf(element));
    }
    expect(tileOn(element, '3,0')).to.not.equal(undefined);
  });

  it('never writes over settings that cannot be read', async () => {
    store('{"version":9}');
    const element = await mountPuzzle(FILL, 'storage-key="club"');
    await click(stack(element, '1'));
    await until(() => !exampleOf(element));
    expect(localStorage.getItem(KEY)).to.equal('{"version":9}');
  });

  itWith('media', 'is two still pictures under reduced motion', async () => {
    await emulate({ reducedMotion: true });
    const element = await mountPuzzle(BRIDGE);
    expect([filmOf(element).length, queryAll(element, '.example-frame').length]).to.deep.equal([0, 2]);
  });

  it('is played with the tiles of the puzzle', async () => {
    const element = await mountPuzzle(undefined, `seed="1" tiles="${formatTiles(NO_JOKER)}"`);
    const tiles = queryAll(element, '.example-tile');
    expect(tiles.map((tile) => !!tile.querySelector('.pips'))).to.deep.equal([true, true, true, true]);
  });

  it('is described in the chooser', async () => {
    const element = await mountPuzzle(FILL);
    await click(part(element, 'choose-button'));
    await click(await until(() => named(element, 'Bridge')));
    await rendered(element);
    expect(textOf(query(element, '.about-kind p'))).to.include('join the groups');
    expect(queryAll(element, '.about-kind .example-frame')).to.have.length(2);
  });
});
