import {
  expect,
  finger,
  flick,
  itWith,
  mount,
  part,
  parts,
  pointOf,
  query,
  settled,
  setViewport,
  tap,
  until,
} from '../support/index.js';
import { MARKUP, WITH_HAND } from './every-element.js';
import { laidCount, moveIn, restingFinger, roomToPlay } from './laying.js';

const MORE = '<div style="height: 3000px"></div>';

async function inArticle(name) {
  await setViewport(420, 800);
  const element = await (name === 'room' ? roomToPlay() : mount(MARKUP[name]()));
  await mount(MORE);
  return element;
}

/** Waits until the page has scrolled and come to rest, and goes back to its top. */
async function expectScroll(box = document.scrollingElement) {
  await until(() => box.scrollTop > 0, 'the page to scroll');
  await until(async () => {
    box.scrollTop = 0;
    await settled(document.body);
    return box.scrollTop === 0;
  });
}

function above(element, pixels = 150) {
  const { x, y } = pointOf(element);
  return { x, y: y - pixels };
}

async function carry(held, cell) {
  await held.move(cell);
  await held.up();
}

describe('an article that is scrolled by touch', () => {
  for (const name of [...WITH_HAND, 'room']) {
    itWith(
      'touch-scroll',
      `scrolls from a tile of the ${name}, which a resting finger still drags`,
      async () => {
        const element = await inArticle(name);
        const [{ stack, cell }, laid] = [await moveIn(element), laidCount(element)];
        await flick(stack, cell);
        expect(laidCount(element)).to.equal(laid);
        await expectScroll();
        expect(part(element, 'hand-tile selected')).to.equal(undefined);

        await carry(await restingFinger(stack), cell);
        await until(() => laidCount(element) > laid);
        expect(scrollY).to.equal(0);
      },
    );
  }

  itWith('touch', 'raises a tile for as long as a finger holds it', async () => {
    const stack = part(await inArticle('board'), 'hand-tile');
    const width = () => query(stack, '.pile').getBoundingClientRect().width;
    const before = width();
    const held = await finger(stack);
    await until(() => width() > before * 1.1);
    await held.up();
    await until(() => width() < before * 1.01);
  });

  itWith('touch-scroll', 'scrolls a box of its own from a tile', async () => {
    const box = await mount(`<div style="height: 760px; overflow: auto">${MARKUP.board()}${MORE}</div>`);
    const { stack, cell } = await moveIn(box);
    await flick(stack, cell);
    await expectScroll(box);
    expect(laidCount(box)).to.equal(0);
  });

  itWith('touch-scroll', 'lays nothing at its very end, where a swipe has nowhere to go', async () => {
    await mount(MORE);
    const board = await mount(MARKUP.board());
    scrollTo(0, 9999);
    const { stack, cell } = await moveIn(board);
    await flick(stack, cell);
    expect(laidCount(board)).to.equal(0);
  });

  itWith('touch-scroll', 'lets a finger that sets off sideways drag at once', async () => {
    const board = await inArticle('board');
    const { stack, cell } = await moveIn(board);
    const { x, y } = pointOf(stack);
    await flick(stack, { x: x + 60, y: y - 10 }, cell);
    await until(() => laidCount(board) === 1);
    expect(scrollY).to.equal(0);
  });

  itWith('touch-scroll', 'lets any finger drag at once if it cannot scroll, or if it says so', async () => {
    const board = await mount(MARKUP.board());
    for (const laid of [1, 2]) {
      const { stack, cell } = await moveIn(board);
      await flick(stack, cell);
      await until(() => laidCount(board) === laid);
      await mount(`<div><style>hexacodo-board::part(hand-tile) { touch-action: none }</style>${MORE}</div>`);
    }
  });

  itWith('touch-scroll', 'scrolls from a cell on offer, and then takes a tap on it', async () => {
    const board = await inArticle('board');
    await tap(part(board, 'hand-tile'));
    const cell = await until(() => part(board, 'target'));
    await flick(cell, above(cell));
    await expectScroll();
    expect(laidCount(board)).to.equal(0);
    await tap(cell);
    await until(() => laidCount(board) === 1);
  });

  for (const name of ['editor', 'puzzle']) {
    itWith('touch-scroll', `scrolls from a laid tile of the ${name}, which stays`, async () => {
      const element = await inArticle(name);
      const { stack, cell } = await moveIn(element);
      await carry(await restingFinger(stack), cell);
      await settled(element);
      const [tile, laid] = [part(element, 'tile', '.pickable'), laidCount(element)];
      await flick(tile, above(tile));
      await expectScroll();
      expect(laidCount(element)).to.equal(laid);
    });
  }

  itWith('touch-scroll', 'scrolls from a counter, which counts nothing', async () => {
    const scores = await inArticle('scores');
    const counter = query(parts(scores, 'counter').at(-1), '.more');
    await flick(counter, above(counter));
    await expectScroll();
    expect(query(scores, '.counter.some')).to.equal(undefined);
  });

  describe("the replay's slider", () => {
    const along = (slider, x) => pointOf(slider, { x });
    const stepOf = (replay) => [part(replay, 'slider').valueAsNumber, laidCount(replay)];

    itWith(
      'touch-scroll',
      'stays where it is under a swipe, even a slanting one from its thumb',
      async () => {
        const replay = await inArticle('replay');
        const [slider, before] = [part(replay, 'slider'), stepOf(replay)];
        for (const start of [along(slider, 0.6), along(slider, 0.02)]) {
          await flick(start, { x: start.x + 100, y: start.y - 200 });
          await expectScroll();
          expect(stepOf(replay)).to.deep.equal(before);
        }
      },
    );

    itWith('touch-scroll', 'follows a tap, and a finger that slides along it', async () => {
      const replay = await inArticle('replay');
      const slider = part(replay, 'slider');
      await tap(along(slider, 0.5));
      await until(() => laidCount(replay) > 0);
      expect(slider.valueAsNumber).to.be.closeTo(slider.max / 2, 1);
      const held = await finger(along(slider, 0.5));
      await held.move(along(slider, 0.99));
      await until(() => slider.value === slider.max);
      await held.up();
      expect(scrollY).to.equal(0);
    });
  });
});
