import { formatMove } from 'hexacodo';
import {
  browserName,
  click,
  expect,
  expectAccessible,
  focused,
  itWith,
  lay,
  layAll,
  listen,
  mountPuzzle,
  nextHint,
  part,
  parts,
  press,
  queryAll,
  recordEvents,
  settled,
  stack,
  statusOf,
  takeItIn,
  tap,
  target,
  tileOn,
  until,
  WIN,
  withoutMotion,
} from './support.js';

withoutMotion();

/** Only the 1s fit the first three cells, and only the 2 fits the last. */
const ROW = { kind: 'fill', board: '1r0@0,0 2r0@0,3', cells: '1,0 2,0 3,0 1,3', hand: '1112' };
const GAP = { kind: 'bridge', board: '1r0@0,0 1r0@4,0', hand: '111' };
const KEPT = 'storage-key="club"';

const nameOf = (control) => control.getAttribute('aria-label');
const countOf = (element, selector) => queryAll(element, selector).length;
const marksOf = (element) =>
  queryAll(element, '.pencilled')
    .map(({ textContent }) => textContent.trim())
    .join(' ');
const hasMarks = (element, marks) => until(() => marksOf(element) === marks, `the marks "${marks}"`);
const hasTiles = (element, count) => until(() => parts(element, 'tile').length === count, `${count} tiles`);

async function reloaded(element, puzzle) {
  element.remove();
  return mountPuzzle(puzzle, KEPT);
}

describe('a tile that touches no given one', () => {
  it('is marked as unsettled, and turns when its island reaches one', async () => {
    const element = await mountPuzzle(ROW);
    const solved = recordEvents(element, 'hexacodo-solved');
    await layAll(element, ['1r0@3,0', '1r0@2,0']);
    expect(countOf(element, '.unsettled')).to.equal(2);
    expect(nameOf(tileOn(element, '3,0'))).to.include('It will turn to match');
    await lay(element, '1r0@1,0');
    expect([countOf(element, '.unsettled'), countOf(element, '.fault')]).to.deep.equal([0, 0]);
    await lay(element, '2r0@1,3');
    expect(solved[0].moves.map(formatMove)).to.deep.equal(['1r3@3,0', '1r0@2,0', '1r3@1,0', '2r3@1,3']);
  });

  it('is said to lie as in the solution, and loses its arrow, from a hint until the next move', async () => {
    const element = await mountPuzzle(ROW);
    const { turned } = element.words.puzzleHint;
    await lay(element, '1r0@3,0');
    expect(await nextHint(element)).to.include(turned);
    expect(countOf(element, '.unsettled')).to.equal(0);
    await lay(element, '1r0@2,0');
    expect(countOf(element, '.unsettled')).to.equal(2);
    await lay(element, '1r0@1,0');
    expect(await nextHint(element)).to.not.include(turned);
  });

  it('is never taken back by the hints, which lead on to the solution', async () => {
    const element = await mountPuzzle(ROW);
    await layAll(element, ['1r0@3,0', '1r0@2,0', '2r0@1,3']);
    while (!part(element, 'hand-tile', '[aria-pressed="true"]')) {
      expect(await nextHint(element)).to.not.match(/back/i);
      expect(parts(element, 'tile')).to.have.length(5);
    }
    await click(target(element, '1,0'));
    await until(() => statusOf(element).includes('Solved'));
  });
});

describe('a question about a right tile beside an unsettled one', () => {
  it('is answered as right, however the two are turned', async () => {
    const element = await mountPuzzle(ROW);
    await lay(element, '1r0@3,0');
    await click(await until(() => part(element, 'why-not-button', ':not([aria-disabled])')));
    await click(stack(element, '1'));
    await click(target(element, '2,0'));
    await until(() => statusOf(element) === element.words.puzzleHint.whyNot.right);
    expect(parts(element, 'tile')).to.have.length(3);
  });
});

describe('pencil marks', () => {
  async function noteThree(element, press) {
    await press(part(element, 'pencil-button'));
    await press(stack(element, '2'));
    for (const cell of ['1,0', '3,0']) await press(target(element, cell));
    await press(stack(element, '1'));
    await press(target(element, '1,0'));
    await hasMarks(element, '12 2');
    expect(parts(element, 'tile')).to.have.length(2);
  }

  itWith('touch', 'are made with a finger', async () => noteThree(await mountPuzzle(ROW), tap));

  it('are read out, undone, kept over a reload and cleared by Start again', async () => {
    let element = await mountPuzzle(ROW, KEPT);
    await noteThree(element, click);
    expect(nameOf(target(element, '1,0'))).to.match(/\. Noted: series 1 tile, series 2 tile\.$/);
    await expectAccessible(element);
    element = await reloaded(element, ROW);
    await hasMarks(element, '12 2');
    for (const [button, marks] of [
      ['undo-button', '2 2'],
      ['restart-button', ''],
      ['undo-button', '2 2'],
    ]) {
      await click(part(element, button));
      await hasMarks(element, marks);
    }
  });

  it('are made from the cell first, also in a bridge, and leave it free for a tile', async () => {
    const element = await mountPuzzle(GAP);
    await click(part(element, 'pencil-button'));
    await click(await until(() => target(element, '1,0')));
    await click(stack(element, '1'));
    await hasMarks(element, '1');
    await click(part(element, 'pencil-button'));
    await lay(element, '1r3@1,0');
    await hasMarks(element, '');
  });

  // WebKit's driver releases the left button in place of the right one, which then stays down for the tests that follow.
  (browserName === 'WebKit' ? it.skip : it)('are made by a right click, with the pencil off', async () => {
    const element = await mountPuzzle(ROW);
    await click(stack(element, '2'));
    await click(target(element, '2,0'), { button: 'right' });
    await hasMarks(element, '2');
    expect(parts(element, 'tile')).to.have.length(2);
  });

  it('are typed on a cell, which keeps the focus', async () => {
    const element = await mountPuzzle(ROW);
    const heard = listen(element);
    target(element, '2,0').focus();
    for (const [key, marks] of [
      ['2', '2'],
      ['5', '2'],
      ['1', '12'],
      ['2', '1'],
      ['Delete', ''],
    ]) {
      await press(key);
      await hasMarks(element, marks);
    }
    expect(focused()).to.equal(target(element, '2,0'));
    await until(() => heard.length === 4);
    expect([heard[0], heard[3]]).to.deep.equal([
      'Noted at 2,0: series 2 tile.',
      'Rubbed out at 2,0: series 1 tile.',
    ]);
  });

  it('end with Escape, after the chosen tile is put back', async () => {
    const element = await mountPuzzle(ROW);
    await click(part(element, 'pencil-button'));
    stack(element, '1').focus();
    await press('Enter');
    for (const isOn of ['true', 'false']) {
      await press('Escape');
      await settled(element);
      expect(part(element, 'pencil-button').getAttribute('aria-pressed')).to.equal(isOn);
    }
  });

  it('are not offered at level 1, and nor is a try', async () => {
    const element = await mountPuzzle(undefined, 'level="1" seed="1"');
    expect([part(element, 'pencil-button'), part(element, 'try-button')]).to.deep.equal([
      undefined,
      undefined,
    ]);
  });
});

describe('a try', () => {
  it('gives up its rings to a hint, so that only the tile to take back is marked', async () => {
    const element = await mountPuzzle(ROW);
    await click(part(element, 'try-button'));
    await layAll(element, ['1r3@1,0', '2r0@3,0']);
    expect(countOf(element, '.tried .outline')).to.equal(2);
    expect(await nextHint(element)).to.include('take back what is marked');
    expect([countOf(element, '.tried'), countOf(element, '.tried .outline')]).to.deep.equal([2, 0]);
  });

  it('shows its tiles, outlives a reload, and goes back with one press that Undo takes back', async () => {
    let element = await mountPuzzle(ROW, KEPT);
    await lay(element, '1r0@1,0');
    await click(part(element, 'try-button'));
    await layAll(element, ['2r0@3,0', '1r0@2,0']);
    element = await reloaded(element, ROW);
    expect(countOf(element, '.tried')).to.equal(2);
    expect(nameOf(tileOn(element, '2,0'))).to.include('Tile 2 of the try.');
    await expectAccessible(element);
    await click(part(element, 'undo-try-button'));
    await hasTiles(element, 3);
    await click(part(element, 'undo-button'));
    await hasTiles(element, 5);
    await click(part(element, 'keep-try-button'));
    await until(() => part(element, 'try-button'));
    expect([countOf(element, '.tried'), parts(element, 'tile').length]).to.deep.equal([0, 5]);
  });

  it('takes back the opponent’s reply too, and keeps the focus on its button', async () => {
    const element = await mountPuzzle(WIN);
    part(element, 'try-button').focus();
    await press('Enter');
    await until(() => part(element, 'undo-try-button'));
    expect(focused()).to.equal(part(element, 'undo-try-button'));
    await lay(element, '6r0@-2,-1');
    await until(() => !statusOf(element).includes('thinking'));
    await takeItIn();
    await click(part(element, 'undo-try-button'));
    await hasTiles(element, 7);
  });
});
