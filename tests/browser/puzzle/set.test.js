import { formatPuzzle, formatPuzzleSet, parsePuzzleResult } from 'hexacodo';
import { savedPuzzleResult } from 'hexacodo/elements';
import { checkScreens } from '../helper/suites.js';
import {
  BRIDGE,
  click,
  expect,
  FILL,
  FILL_SOLUTION,
  lay,
  mount,
  named,
  nextHint,
  part,
  parts,
  query,
  recordEvents,
  settled,
  takeItIn,
  textOf,
  tileOn,
  type,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const ONE = { kind: 'fill', board: '3r0@0,0', cells: '1,0', hand: '3' };
const OTHER = { kind: 'fill', board: '4r0@0,0', cells: '1,0', hand: '4' };
const SHORT = { puzzles: [ONE, OTHER] };
const CLASS = { title: '<b>Week 3</b>', puzzles: [ONE, FILL, BRIDGE], pupils: ['Zoé', '<i>Noé</i>'] };

async function mountSet(set, attributes = 'storage-key="class"') {
  const element = await mount(
    `<hexacodo-puzzle set="${formatPuzzleSet(set)}" ${attributes}></hexacodo-puzzle>`,
  );
  await until(() => part(element, 'table') ?? part(element, 'pupil-button'));
  return element;
}

const headingOf = (element) => textOf(part(element, 'choose-button'));

async function pressPart(element, name, index = 0) {
  await takeItIn();
  await click(await until(() => parts(element, name)[index]));
  await element.updateComplete;
}

describe('a set', () => {
  it('is played in order, with a star for each solve that had no hint, and ends with a result code', async () => {
    const solved = recordEvents(document, 'hexacodo-solved');
    const element = await mountSet(SHORT);
    expect(headingOf(element)).to.equal('Fill 1 of 2');
    await lay(element, '3r3@1,0');
    await pressPart(element, 'next-button');
    expect([headingOf(element), element.puzzle]).to.deep.equal(['Fill 2 of 2', OTHER]);
    await nextHint(element);
    await lay(element, '4r3@1,0');
    expect(part(element, 'stars').getAttribute('aria-label')).to.equal('1 star');
    await pressPart(element, 'next-button');
    await pressPart(element, 'pupil-name');
    await type('Ada');
    const result = parsePuzzleResult(part(element, 'result-code').value, SHORT);
    expect(result).to.deep.equal(savedPuzzleResult(SHORT, 'class'));
    expect([result.name, result.puzzles.map(({ hints }) => hints)]).to.deep.equal(['Ada', [0, 1]]);
    expect(solved.map(({ index }) => index)).to.deep.equal([0, 1]);
    expect(solved[1].result.puzzles).to.deep.equal(result.puzzles);
  });

  it('keeps each puzzle’s moves with no storage, and when an equal set is given again', async () => {
    const element = await mountSet({ puzzles: [FILL, ONE] }, '');
    await lay(element, FILL_SOLUTION[0]);
    for (const index of [1, 0]) {
      await pressPart(element, 'choose-button');
      await pressPart(element, 'set-puzzle', index);
      element.set = { puzzles: [{ ...FILL }, ONE] };
      await settled(element);
      expect(!!tileOn(element, '3,0')).to.equal(index === 0);
    }
  });

  it('gives each pupil of a shared tablet their own work, and shows names as text', async () => {
    const element = await mountSet(CLASS);
    expect(parts(element, 'pupil-button').map(textOf)).to.deep.equal(CLASS.pupils);
    expect(textOf(query(element, '.roll p'))).to.equal(CLASS.title);
    await pressPart(element, 'pupil-button', 0);
    await lay(element, '3r3@1,0');
    await pressPart(element, 'next-button');
    element.remove();

    const reloaded = await mountSet(CLASS);
    expect(headingOf(reloaded)).to.equal('Zoé 2 of 3');
    await pressPart(reloaded, 'choose-button');
    await pressPart(reloaded, 'leave-button');
    await takeItIn();
    await click(named(reloaded, 'Result codes on this device'));
    const code = (await until(() => query(reloaded, 'textarea'))).value;
    expect(parsePuzzleResult(code, CLASS).name).to.equal('Zoé');
    await takeItIn();
    await click(named(reloaded, 'Close'));
    await pressPart(reloaded, 'pupil-button', 1);
    expect([headingOf(reloaded), !!tileOn(reloaded, '1,0')]).to.deep.equal(['<i>Noé</i> 1 of 3', false]);
  });

  it('has no hints, and no link that would lead to them, if it says so', async () => {
    const element = await mountSet({ ...SHORT, hints: false });
    expect([part(element, 'hint-button'), part(element, 'share-button')].filter(Boolean)).to.deep.equal([]);
  });

  it('is numbered from first-number, and leads on to next-url', async () => {
    const element = await mountSet({ puzzles: [ONE] }, 'first-number="41" next-url="#chapter-5"');
    expect(headingOf(element)).to.equal('Fill Puzzle 41');
    await lay(element, '3r3@1,0');
    expect(part(element, 'next-button').getAttribute('href')).to.equal('#chapter-5');
    element.firstNumber = 1;
    await until(() => headingOf(element) === 'Fill Puzzle 1');
  });

  it('gives way to the puzzle of the page once it is removed', async () => {
    const element = await mountSet(CLASS, `puzzle="${formatPuzzle(FILL)}"`);
    element.removeAttribute('set');
    await until(() => part(element, 'hand-tile'));
    expect(element.puzzle).to.deep.equal(FILL);
  });

  const link = formatPuzzleSet(SHORT);
  for (const [attributes, code, words] of [
    [`set="${link.slice(0, -9)}" lang="fr"`, 'bad-set', 'coupé'],
    [`set="${link}" next-url=" JavaScript:alert(1)"`, 'bad-option', 'next-url'],
    [`set="${link}" first-number="0"`, 'bad-option', 'first-number'],
  ]) {
    it(`says what is wrong: ${words}`, async () => {
      const errors = recordEvents(document, 'hexacodo-error');
      const element = await mount(`<hexacodo-puzzle ${attributes}></hexacodo-puzzle>`);
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(textOf(part(element, 'error'))).to.include(words);
    });
  }
});

describe("a set's screens", () => {
  const LONG = { title: 'W'.repeat(120), puzzles: Array(100).fill(ONE), pupils: ['W'.repeat(60), 'Zoé'] };
  const after =
    (...names) =>
    async () => {
      const element = await mountSet(LONG, 'lang="fr"');
      for (const name of names) await pressPart(element, name);
      return element;
    };
  checkScreens({
    'the names': after(),
    'a puzzle that is solved': after('pupil-button', 'hand-tile', 'target'),
    'the overview': after('pupil-button', 'choose-button'),
  });
});
