import { LETTERED, NO_JOKER, ONE_TILE } from '../../models/tile-sets.js';
import { checkScreens } from '../helper/suites.js';
import {
  cellsOf,
  click,
  clickNamed,
  doubleClick,
  expect,
  focused,
  itWith,
  lay,
  listen,
  named,
  part,
  parts,
  press,
  query,
  queryAll,
  recordEvents,
  rendered,
  setViewport,
  stack,
  statusOf,
  takeItIn,
  tap,
  textOf,
  until,
  withoutMotion,
} from '../helper/support.js';
import { fingertip, mountStep } from './support.js';

withoutMotion();

const MORALS = [
  'A series meets only itself and jokers.',
  'A tile closes the two cells beside its contact.',
  'You win! Shut out a series that the other needs.',
  'You score 1, not 10. Spend a joker before the other goes out.',
  'You win! Keep your joker until you need it.',
];
const BOT_DRAWS = 'The bot must draw! Lay your last tile.';

const mountTactic = (step, attributes = '') => mountStep(step, `topic="tactics" ${attributes}`);
const says = (lesson, text) => until(() => part(lesson, 'status') && statusOf(lesson) === text, text);
const crosses = (lesson) => parts(lesson, 'closed-cell').length;
const botTiles = (lesson) => queryAll(part(lesson, 'seat'), '.stack').length;
const isBotToPlay = (lesson) => !!part(lesson, 'hand-tile', '[aria-disabled]');

/** Makes one move, and waits until the try is over. */
async function tried(lesson, series, cell) {
  await lay(lesson, series, cell);
  await until(() => query(lesson, '.next'));
  return lesson;
}

describe('the tactics', () => {
  const misses = [
    [2, '1', '-1,0', 'Two cells have closed, but not the marked one.', 2],
    [3, '1', '2,-1', 'A cell stayed open, and the bot went out. Try the middle one.', 4],
    [4, '1', '2,0', 'The bot is out, and the joker in your hand scores 10.', 4],
    [5, 'C', '2,0', 'Your joker gave the bot a place, and it went out.', 4],
  ];

  for (const [step, series, cell, sentence, tiles] of misses) {
    it(`play out a weaker move in step ${step}, and then put the tiles back`, async () => {
      const lesson = await mountTactic(step);
      const before = [statusOf(lesson), cellsOf(lesson, 'tile')];
      expect(query(lesson, '.finger')).to.equal(undefined);
      await tried(lesson, series, cell);
      expect(statusOf(lesson)).to.equal(sentence);
      expect(cellsOf(lesson, 'tile')).to.have.length(tiles);
      expect(part(lesson, 'next-button')).to.equal(undefined);
      await doubleClick(part(lesson, 'retry-button'));
      expect([statusOf(lesson), cellsOf(lesson, 'tile')]).to.deep.equal(before);
      expect(crosses(lesson)).to.equal(0);
      expect(part(lesson, 'target')).to.equal(undefined);
    });
  }

  async function followTheFinger(pressAt) {
    const lesson = await mountTactic(1);
    const [ends, heard] = [recordEvents(lesson, 'hexacodo-lesson-end'), listen(lesson)];
    const wrong = [...misses];
    for (let left = 40; !ends.length && left; left--) {
      if (query(lesson, '.finger')) await pressAt(await fingertip(lesson));
      else {
        // The hand appears where the button was, so a tap at once would be half of a double one.
        await takeItIn();
        await lay(lesson, ...wrong.shift().slice(1, 3), pressAt);
      }
      await rendered(lesson);
      await until(() => !isBotToPlay(lesson));
    }
    expect(ends).to.have.length(1);
    expect(MORALS.filter((moral) => heard.some((text) => text.includes(moral)))).to.deep.equal(MORALS);
  }

  it('can be finished by following the finger after each miss', () => followTheFinger(click));

  itWith('touch', 'can be done by touch on a small phone', async () => {
    await setViewport(320, 568);
    await followTheFinger(tap);
  });

  it('cross out the cells that close, make the bot draw, and tell a screen reader', async () => {
    const lesson = await mountTactic(2);
    const heard = listen(lesson);
    await clickNamed(lesson, 'Next step');
    await until(() => heard.at(-1)?.includes('Marked cells: at 2,-1, north-east of a points joker'));
    expect(heard.at(-1)).to.include('The bot holds a series 2 tile.');
    await lay(lesson, '1', '2,0');
    expect(crosses(lesson)).to.equal(2);
    await says(lesson, BOT_DRAWS);
    expect(botTiles(lesson)).to.equal(2);
    expect(heard.join(' ')).to.match(/Cells that close: at 1,1, .*; at 2,-1, /);
    await tried(lesson, '1', '3,0');
    expect(statusOf(lesson)).to.equal(MORALS[2]);
  });

  it('can be done by keyboard, and the focus is always on the next thing to do', async () => {
    const lesson = await mountTactic(5);
    const ends = recordEvents(lesson, 'hexacodo-lesson-end');
    stack(lesson, 'C').focus();
    await press('Enter', 'Enter');
    await until(() => focused() === part(lesson, 'retry-button'));
    await press('Enter');
    await until(() => focused() === stack(lesson, '1'));
    await press('Enter', 'Enter');
    await says(lesson, BOT_DRAWS);
    await press('Enter', 'Enter');
    await says(lesson, MORALS[4]);
    expect(ends).to.have.length(1);
    expect(focused()).to.equal(named(lesson, 'Start again'));
  });

  it('drop the answer of the bot when the person leaves the step', async () => {
    const [left, stayed] = [await mountTactic(4), await mountTactic(4)];
    await lay(left, '1', '2,0');
    await clickNamed(left, 'Next step');
    // The second bot answers later than the first would have.
    await tried(stayed, 'C', '2,0');
    expect(statusOf(stayed)).to.equal(MORALS[3]);
    expect([cellsOf(left, 'tile').length, botTiles(left)]).to.deep.equal([2, 1]);
  });

  it('follow a change of topic, and name one that does not exist', async () => {
    const lesson = await mountTactic(3);
    const errors = recordEvents(lesson, 'hexacodo-error');
    await lay(lesson, '1', '2,0');
    lesson.setAttribute('topic', 'strategy');
    await rendered(lesson);
    expect(errors).to.deep.equal([
      { code: 'bad-option', message: 'topic must be "rules" or "tactics", not "strategy".' },
    ]);
    expect(part(lesson, 'table')).to.equal(undefined);
    lesson.removeAttribute('topic');
    await says(lesson, 'Tap the tile, then the cell.');
    expect(part(lesson, 'error')).to.equal(undefined);
    lesson.topic = 'tactics';
    await says(lesson, 'Series 2 has no place beside series 1. Lay the joker.');
  });

  it('find their examples in another tile set, or say that it has none', async () => {
    const lesson = await mountTactic(2);
    lesson.innerHTML = '<a href="#play">Play</a>';
    lesson.tiles = LETTERED;
    await says(lesson, 'Series B has no place beside series A. Lay the joker.');
    lesson.tiles = NO_JOKER;
    await until(() => query(lesson, '.progress').getAttribute('aria-label') === 'Step 1 of 1');
    lesson.tiles = 'nonsense';
    expect(textOf(await until(() => part(lesson, 'error')))).to.include('tile set');
    lesson.tiles = ONE_TILE;
    await says(lesson, 'These tiles give no example of the tactics.');
    expect(part(lesson, 'error')).to.equal(undefined);
    expect(lesson.firstElementChild.assignedSlot).to.not.equal(null);
  });
});

describe('the screens of the tactics', () => {
  checkScreens({
    'marked cells': () => mountTactic(3),
    'closed cells, in French': async () => tried(await mountTactic(2, 'lang="fr"'), '1', '1,-1'),
    'a weaker move': async () => tried(await mountTactic(4), '1', '2,0'),
  });
});
