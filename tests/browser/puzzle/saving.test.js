import { formatMove, generatePuzzle, solvePuzzle } from 'hexacodo';
import { fixture } from '../helper/suites.js';
import {
  afterTest,
  cellsOf,
  click,
  expect,
  expectAccessible,
  FILL,
  FILL_SOLUTION,
  lay,
  layAll,
  mountPuzzle,
  named,
  nextHint,
  part,
  parts,
  press,
  recordEvents,
  statusOf,
  textOf,
  tileOn,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const KEY = 'hexacodo:puzzle:club';
const SAVED = 'storage-key="club"';
const streakOf = (element) => part(element, 'streak')?.getAttribute('aria-label');

/** Sets the page's calendar, in local time. */
function travelTo(...date) {
  const { Date: RealDate } = window;
  afterTest(() => (window.Date = RealDate));
  window.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length ? given : date));
    }
  };
}

async function solveDaily() {
  const element = await mountPuzzle(undefined, `daily ${SAVED}`);
  if (part(element, 'next-button')) await click(part(element, 'restart-button'));
  await layAll(element, solvePuzzle(element.puzzle).solutions[0].map(formatMove));
  element.remove();
  return streakOf(element);
}

describe('a daily puzzle', () => {
  it('is the same all through a local day, and another on the next', async () => {
    const puzzleOn = async (...date) => {
      travelTo(...date);
      const element = await mountPuzzle(undefined, 'daily level="2"');
      expect(textOf(part(element, 'choose-button'))).to.equal('Fill Today · Level 2');
      return element.puzzle;
    };
    const morning = await puzzleOn(2027, 2, 9, 0, 1);
    expect(await puzzleOn(2027, 2, 9, 23, 59)).to.deep.equal(morning);
    expect(await puzzleOn(2027, 2, 10, 0, 1)).to.not.deep.equal(morning);
  });

  it('comes back when its kind and level are chosen again', async () => {
    travelTo(2027, 2, 9, 12);
    const element = await mountPuzzle(undefined, 'daily level="2"');
    const daily = element.puzzle;
    for (const heading of ['Fill Level 2', 'Fill Today · Level 2']) {
      await click(part(element, 'choose-button'));
      await click(await until(() => part(element, 'start-button')));
      await until(() => textOf(part(element, 'choose-button')) === heading);
    }
    expect(element.puzzle).to.deep.equal(daily);
  });

  it('has a calendar that works by keys, and that axe finds no fault in', async () => {
    travelTo(2027, 2, 1, 12);
    const element = await mountPuzzle(undefined, `featured ${SAVED}`);
    await click(part(element, 'calendar-button'));
    await until(() => part(element, 'day'));
    expect(parts(element, 'day', ':not([aria-disabled])')).to.have.length(1);
    await expectAccessible(element);
    await click(named(element, 'Previous month'));
    (await until(() => part(element, 'day', '[data-day="2027-02-01"]'))).focus();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await press(key);
    await until(() => textOf(part(element, 'choose-button')) === 'Bridge Feb 9 · Level 3');
  });

  it('closes its calendar when the page asks for something else', async () => {
    const element = await mountPuzzle(undefined, 'daily');
    await click(part(element, 'calendar-button'));
    await until(() => part(element, 'day'));
    element.daily = false;
    await until(() => textOf(part(element, 'choose-button')) === 'Fill Level 1');
    expect(parts(element, 'day')).to.have.length(0);
  });

  it('adds at once to the streak of another element of the page', async () => {
    const endless = await mountPuzzle(FILL, 'streak-key="club"');
    await solveDaily();
    expect(streakOf(endless)).to.equal('1 day in a row');
  });

  it('is off with daily="false"', async () => {
    const element = await mountPuzzle(undefined, 'daily="false" seed="4"');
    expect(element.puzzle).to.deep.equal(generatePuzzle({ kind: 'fill', level: 1, seed: 4 }));
  });
});

describe('progress', () => {
  it('resumes a puzzle that had no seed, and can undo what was laid', async () => {
    const first = await mountPuzzle(undefined, SAVED);
    await click(part(first, 'hand-tile'));
    await click(part(first, 'target'));
    await until(() => localStorage.getItem(KEY));
    first.remove();
    const second = await mountPuzzle(undefined, SAVED);
    expect([second.puzzle, cellsOf(second, 'tile')]).to.deep.equal([first.puzzle, cellsOf(first, 'tile')]);
    await click(part(second, 'undo-button'));
    await until(() => cellsOf(second, 'tile').length === cellsOf(first, 'tile').length - 1);
  });

  it('counts the days in a row with their daily solved', async () => {
    const streaks = [];
    for (const day of [30, 30, 31, 33]) {
      travelTo(2027, 11, day, 12);
      streaks.push(await solveDaily());
    }
    expect(streaks).to.deep.equal(['1 day in a row', '1 day in a row', '2 days in a row', '1 day in a row']);
  });

  it('keeps the streak, and not the moves, when the page asks for another puzzle', async () => {
    await solveDaily();
    const element = await mountPuzzle(FILL, SAVED);
    expect([element.puzzle, streakOf(element)]).to.deep.equal([FILL, '1 day in a row']);
  });

  it('does not fire hexacodo-solved again on a reload', async () => {
    await solveDaily();
    const solved = recordEvents(document, 'hexacodo-solved');
    expect([statusOf(await mountPuzzle(undefined, `daily ${SAVED}`)), solved]).to.deep.equal([
      'Solved. Well done!',
      [],
    ]);
  });

  it('is not written without a storage key', async () => {
    await lay(await mountPuzzle(FILL), FILL_SOLUTION[0]);
    expect(localStorage).to.have.length(0);
  });

  it('does not overwrite the moves of another tab', async () => {
    // Two elements of one page get no storage event from each other.
    const [first, second] = [await mountPuzzle(FILL, SAVED), await mountPuzzle(FILL, SAVED)];
    await lay(first, FILL_SOLUTION[0]);
    await click(part(second, 'hand-tile series-C'));
    await click(part(second, 'target', '[data-cell="1,-1"]'));
    await until(() => statusOf(second).includes('another tab'));
    expect(cellsOf(second, 'tile')).to.deep.equal(cellsOf(first, 'tile'));
  });

  it('is read and written in version 1', async () => {
    const text = await fixture('puzzle-progress-1.json');
    travelTo(2027, 2, 9, 12);
    localStorage.setItem(KEY, text);
    const element = await mountPuzzle(undefined, `${SAVED} level="2"`);
    expect([element.puzzle, streakOf(element)]).to.deep.equal([FILL, '3 days in a row']);
    await nextHint(element);
    await click(tileOn(element, '1,-1'));
    await until(() => !tileOn(element, '1,-1'));
    expect(JSON.parse(localStorage.getItem(KEY))).to.deep.equal({
      ...JSON.parse(text),
      played: '1r2@3,0',
      hints: 2,
    });
  });

  const damaged = {
    'is cut short': [(text) => text.slice(0, 50), 'bad-save'],
    'has an altered puzzle': [(text) => text.replace('116c', '116p'), 'bad-save'],
    'has a move that cannot be made': [(text) => text.replace('1r2@3,0', '5r2@3,0'), 'bad-save'],
    'has lost its streak': [(text) => text.replace('streak', 'strike'), 'bad-save'],
    'comes from a newer version': [(text) => text.replace('"version": 1', '"version": 2'), 'unknown-version'],
  };
  for (const [fault, [damage, code]] of Object.entries(damaged)) {
    it(`that ${fault} is reported, and kept aside`, async () => {
      const text = damage(await fixture('puzzle-progress-1.json'));
      localStorage.setItem(KEY, text);
      const errors = recordEvents(document, 'hexacodo-error');
      const element = await mountPuzzle(undefined, SAVED);
      expect([errors.map((error) => error.code), localStorage.getItem(KEY)]).to.deep.equal([[code], text]);
      await click(named(element, 'Start afresh'));
      await until(() => !part(element, 'error'));
      const kept = Object.keys(localStorage).filter((name) => name.startsWith(`${KEY}:kept:`));
      expect(kept.map((name) => localStorage.getItem(name))).to.deep.equal([text]);
    });
  }
});
