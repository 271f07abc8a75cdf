import { checkHosts, checkScreens } from '../helper/suites.js';
import {
  cellsOf,
  click,
  clickNamed,
  doubleClick,
  drag,
  expect,
  itWith,
  listen,
  named,
  part,
  parts,
  press,
  queryAll,
  recordEvents,
  setViewport,
  statusOf,
  tap,
  textOf,
  until,
  withoutMotion,
} from '../helper/support.js';
import { fingertip, mountStep } from './support.js';

withoutMotion();

const MORALS = [
  'Same colour and same pips: it fits!',
  'The colour is right, but not the pips.',
  'The pips are right, but not the colour.',
  'Only its colour has to match.',
  'Only its pips have to match.',
  'The pips match, and that is enough.',
  'You keep it, and your turn is over.',
  'No tile left: you win the round!',
  'The lowest score wins. Now you can play!',
];

async function layTheTile(lesson) {
  await click(part(lesson, 'hand-tile'));
  await click(part(lesson, 'target'));
  await until(() => part(lesson, 'next-button'));
  return lesson;
}

/** Each pair that the picture compares, as `=` or `≠`. */
const signs = (lesson) =>
  queryAll(lesson, '.comparison .row')
    .map((row) => (row.matches('.wrong') ? '≠' : '='))
    .join('');

describe('the lesson', () => {
  async function followTheFinger(pressAt) {
    const lesson = await mountStep(1);
    const [ends, heard] = [recordEvents(lesson, 'hexacodo-lesson-end'), listen(lesson)];
    for (let left = 30; !ends.length && left; left--) await pressAt(await fingertip(lesson));
    expect(ends).to.have.length(1);
    expect(MORALS.filter((moral) => heard.some((text) => text.includes(moral)))).to.deep.equal(MORALS);
  }

  it('can be done with no reading, by clicking where the finger points', () => followTheFinger(click));

  itWith('touch', 'can be done by touch on a small phone', async () => {
    await setViewport(320, 568);
    await followTheFinger(tap);
  });

  it('can be done by keyboard, and the focus is always on the next thing to do', async () => {
    const lesson = await mountStep(1);
    const ends = recordEvents(lesson, 'hexacodo-lesson-end');
    part(lesson, 'hand-tile').focus();
    for (let left = 30; !part(lesson, 'leftover') && left; left--) await press('Enter');
    await press('Enter', 'Tab', 'Enter', 'Tab', 'Enter');
    expect(ends).to.have.length(1);
    expect(statusOf(lesson)).to.equal(MORALS.at(-1));
  });

  it('takes a drag', async () => {
    const lesson = await mountStep(1);
    await drag(part(lesson, 'hand-tile'), part(lesson, 'target'));
    await until(() => statusOf(lesson) === MORALS[0]);
  });

  const examples = [
    ['lays a tile with the same colour and pips', 1, '==', 2],
    ['refuses the right colour with the wrong pips', 2, '=≠', 1],
    ['refuses the right pips with the wrong colour', 3, '≠=', 1],
    ['compares only the colour of a colours joker', 4, '=', 2],
    ['compares only the pips of a points joker', 5, '=', 2],
    ['lays a standard tile on a joker', 6, '=', 3],
  ];
  for (const [title, step, picture, tiles] of examples) {
    it(title, async () => {
      const lesson = await layTheTile(await mountStep(step));
      expect(signs(lesson)).to.equal(picture);
      expect(cellsOf(lesson, 'tile')).to.have.length(tiles);
      expect(queryAll(lesson, '.fault')).to.have.length(picture.includes('≠') ? 1 : 0);
    });
  }

  it('draws one tile when none fits, even for a double tap', async () => {
    const lesson = await mountStep(7);
    await click(part(lesson, 'hand-tile'));
    expect(parts(lesson, 'target')).to.deep.equal([]);
    await doubleClick(part(lesson, 'draw-button'));
    expect(parts(lesson, 'hand-tile')).to.have.length(3);
    expect(statusOf(lesson)).to.equal(MORALS[6]);
  });

  it('counts 1, 5 and 10, then shows its content and can start again', async () => {
    const lesson = await mountStep(9);
    lesson.innerHTML = '<a href="#play">Play</a>';
    for (const leftover of parts(lesson, 'leftover')) {
      expect(lesson.firstElementChild.assignedSlot).to.equal(null);
      await click(leftover);
    }
    expect(
      parts(lesson, 'leftover')
        .map(textOf)
        .map((text) => text.split(' ').at(-1)),
    ).to.deep.equal(['1', '5', '10']);
    expect(queryAll(lesson, '.score').map(textOf)).to.deep.equal(['You, Score 0', 'Easy bot, Score 16']);
    expect(lesson.firstElementChild.assignedSlot).to.not.equal(null);
    await clickNamed(lesson, 'Start again');
    expect(statusOf(lesson)).to.equal('Tap the tile, then the cell.');
  });

  it('goes back to do a step again, in French too', async () => {
    const lesson = await layTheTile(await mountStep(1, 'lang="fr"'));
    await clickNamed(lesson, 'Continuer', 'Étape précédente');
    expect(statusOf(lesson)).to.equal('Touchez le pion, puis la case.');
    expect(named(lesson, 'Continuer')).to.equal(undefined);
  });
});

describe("the lesson's screens", () => {
  checkScreens({
    'the first step': () => mountStep(1),
    'a refusal, in French': async () => layTheTile(await mountStep(2, 'lang="fr"')),
    'a drawn tile': async () => {
      const lesson = await mountStep(7);
      await click(part(lesson, 'draw-button'));
      return lesson;
    },
    'the count': async () => {
      const lesson = await mountStep(9);
      for (const leftover of parts(lesson, 'leftover')) await click(leftover);
      return lesson;
    },
  });
});

describe('the lesson in a host page', () => {
  checkHosts(
    'hexacodo-lesson',
    ['[part~="hand-tile"]', '[part~="target"]'],
    '[part~="next-button"]',
    'hexacodo-teaching.js',
  );
});
