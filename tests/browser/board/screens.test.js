import { formatRecord } from 'hexacodo';
import {
  blunderedGame,
  click,
  emulate,
  expect,
  expectAccessible,
  finishedGame,
  itWith,
  lay,
  mountBoard,
  mountSetup,
  named,
  part,
  parts,
  queryAll,
  SETUP,
  settled,
  setViewport,
  stack,
  statusOf,
  THREAT,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const SIX = `players="${'human '.repeat(6)}" names="Zoé,${'Grand-papa'.repeat(30)},مريم,李"`;

async function finished(lang = 'en') {
  const board = await mountBoard(`${SIX} lang="${lang}"`);
  board.game = finishedGame({ players: 6, seed: 3 });
  return board;
}

/** A screen, reached by a click on each of some parts. */
const after =
  (mount, ...names) =>
  async () => {
    const board = await mount();
    for (const name of names) await click(await until(() => part(board, name)));
    return board;
  };

async function mistake() {
  const board = await mountBoard('lang="fr"');
  board.game = blunderedGame();
  await click(await until(() => part(board, 'review-button')));
  await until(() => part(board, 'closed-cell'));
  return board;
}

/** A screen, reached by a poor move that brings up a part. */
const afterBlunder = (mount, name) => async () => {
  const board = await mount();
  await lay(board, '4', '1,1');
  await until(() => part(board, name));
  return board;
};

const SCREENS = {
  'the hand-over': () => mountBoard(`${SIX} opener="1"`),
  'a full hand, with open hands': () =>
    mountSetup({ board: '1r0@0,0', hands: ['123456PC', '123456PC'], reserve: '1' }),
  'a tile to turn': after(() => mountSetup(SETUP, 'assist="none" lang="fr"'), 'hand-tile'),
  'a hint': async () => {
    const board = await mountSetup();
    await board.hint();
    return board;
  },
  'the settings': after(mountSetup, 'settings-button'),
  'the new-game panel': after(() => mountBoard(`${SIX} lang="fr"`), 'new-game-button'),
  'the end of a round': () => finished('fr'),
  'the ranking': after(finished, 'stop-button'),
  'the link': after(finished, 'share-button'),
  'the review': async () => {
    const board = await after(finished, 'review-button')();
    await until(() => statusOf(board).includes('better'));
    return board;
  },
  'a mistake': mistake,
  'a try': afterBlunder(after(mistake, 'try-button'), 'try-button'),
  "the tutor's reason": after(
    afterBlunder(() => mountSetup(THREAT, 'tutor lang="fr"'), 'tutor'),
    'why-button',
  ),
  'a replay': () => mountBoard(`mode="replay" record="${formatRecord(finishedGame())}"`),
  'a diagram': () => mountBoard('mode="diagram" position="1r0@0,0" attempt="2r3@1,0"'),
  'an error': () => mountBoard('players="nobody"'),
};

function expectInside(inner, outer, name, sides = ['left', 'right', 'top', 'bottom']) {
  for (const side of sides) {
    const beyond = (inner[side] - outer[side]) * (['left', 'top'].includes(side) ? -1 : 1);
    expect(beyond, `${name}, at its ${side}`).to.be.below(1);
  }
}

describe("the board's screens", () => {
  for (const [screen, open] of Object.entries(SCREENS)) {
    const audit = async () => {
      const board = await open();
      await settled(board);
      await expectAccessible(board);
    };
    it(`${screen}: axe finds nothing`, audit);
    itWith('media', `${screen}: axe finds nothing in the dark`, () => emulate({ dark: true }).then(audit));

    it(`${screen}: controls are 44 px and inside the box, on any screen`, async () => {
      const board = await open();
      for (const size of [
        [320, 520],
        [568, 320],
        [740, 320],
        [768, 1024],
      ]) {
        await setViewport(...size);
        await settled(board);
        const box = board.getBoundingClientRect();
        expect(board.scrollWidth).to.be.at.most(board.clientWidth);
        for (const control of queryAll(board, 'button:not(.cell), select, input:not([type="checkbox"])')) {
          const own = control.getBoundingClientRect();
          const name = `${control.getAttribute('aria-label') ?? control.textContent} at ${size}`;
          if (!own.width) continue;
          expect(Math.min(own.width, own.height), name).to.be.at.least(43.9);
          // A panel scrolls up and down.
          expect(
            control.matches('.text') && control.scrollWidth > control.clientWidth + 1,
            `${name} is clipped`,
          ).to.equal(false);
          expectInside(own, box, name, control.closest('.sheet') ? ['left', 'right'] : undefined);
        }
      }
    });
  }

  it('keep every tile in sight, and the table the same size, as a round goes on', async () => {
    await setViewport(360, 640);
    const board = await mountBoard(`${SIX} seed="3"`);
    const table = part(board, 'table').getBoundingClientRect();
    await click(part(board, 'hand-over'));
    for (let turn = 0; turn < 36; turn++) board.play(board.game.legalMoves().at(-1));
    await settled(board);
    expect(part(board, 'table').offsetHeight).to.be.closeTo(table.height, 1);
    for (const tile of parts(board, 'tile'))
      expectInside(tile.getBoundingClientRect(), table, tile.dataset.cell);
  });

  it('move in on the targets when tiles are smaller than a finger', async () => {
    await setViewport(360, 640);
    const line = Array.from({ length: 7 }, (_, index) => `1r0@${index * 2},0`).join(' ');
    const board = await mountSetup({ board: `${line} 2r0@14,0`, hands: ['2', '3'] });
    const width = () => part(board, 'tile').getBoundingClientRect().width;
    expect(width()).to.be.below(30);
    await click(stack(board, '2'));
    await settled(board);
    expect(width()).to.be.above(44);
    const table = part(board, 'table').getBoundingClientRect();
    for (const cell of parts(board, 'target'))
      expectInside(cell.getBoundingClientRect(), table, cell.dataset.cell);
  });

  it('zoom with buttons, and fit again', async () => {
    const board = await mountSetup();
    const width = () => part(board, 'tile').getBoundingClientRect().width;
    const fitted = width();
    await click(named(board, 'Zoom in'));
    await until(() => width() > fitted * 1.4);
    await click(named(board, 'Show the whole table'));
    await until(() => Math.abs(width() - fitted) < 1);
  });
});
