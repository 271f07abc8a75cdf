import Swiper from 'swiper/bundle';
import {
  afterTest,
  click,
  drag,
  expect,
  flick,
  itWith,
  mount,
  mouse,
  named,
  part,
  pinch,
  pointOf,
  press,
  query,
  settled,
  until,
  wheel,
  withoutMotion,
} from '../board/support.js';
import { MARKUP, WITH_HAND } from './every-element.js';
import { laidCount, moveIn, restingFinger, roomToPlay } from './laying.js';

withoutMotion();

const STYLES = await (await fetch('/node_modules/swiper/swiper.min.css')).text();

const mountNamed = (name) => (name === 'room' ? roomToPlay() : mount(MARKUP[name]()));

/** Moves an element into the one marked `here` in some markup, and returns the markup's outermost element. */
async function surround(element, markup) {
  const outer = await mount(markup);
  (outer.querySelector('[here]') ?? outer).append(element);
  await settled(outer);
  return outer;
}

/** The middle slide of three. `reactions` fills whenever the carousel moves at all. */
async function inCarousel(name) {
  const element = await mountNamed(name);
  const slides = ['', 'here', ''].map((mark) => `<div class="swiper-slide" ${mark}></div>`).join('');
  const box = await surround(
    element,
    `<div class="swiper"><div class="swiper-wrapper">${slides}</div><style>${STYLES}</style></div>`,
  );
  const swiper = new Swiper(box, {
    initialSlide: 1,
    speed: 0,
    keyboard: true,
    mousewheel: true,
    a11y: false,
  });
  afterTest(() => swiper.destroy());
  const reactions = [];
  for (const type of ['sliderMove', 'slideChange']) swiper.on(type, () => reactions.push(type));
  await settled(box);
  return { element, swiper, reactions };
}

function hear(target, ...types) {
  const heard = [];
  const note = ({ type }) => heard.push(type);
  for (const type of types) target.addEventListener(type, note);
  afterTest(() => types.forEach((type) => target.removeEventListener(type, note)));
  return heard;
}

const beside = ({ x, y }, pixels) => ({ x: x + pixels, y });

describe('a Swiper carousel', () => {
  for (const name of [...WITH_HAND, 'room']) {
    it(`holds still while a mouse drags a tile of the ${name}, and while keys move in its hand`, async () => {
      const { element, reactions } = await inCarousel(name);
      const [{ stack, cell }, laid] = [await moveIn(element), laidCount(element)];
      stack.focus();
      await press('ArrowRight', 'ArrowLeft');
      await mouse.down(stack);
      await mouse.move(beside(pointOf(stack), 200));
      await mouse.move(cell);
      await mouse.up();
      await until(() => laidCount(element) > laid);
      expect(reactions).to.deep.equal([]);
    });

    itWith('touch-scroll', `holds still while a finger drags a tile of the ${name}`, async () => {
      const { element, reactions } = await inCarousel(name);
      const [{ stack, cell }, laid] = [await moveIn(element), laidCount(element)];
      const held = await restingFinger(stack);
      await held.move(beside(pointOf(stack), 200));
      await held.move(cell);
      await held.up();
      await until(() => laidCount(element) > laid);
      expect(reactions).to.deep.equal([]);
    });
  }

  it("holds still for a replay's slider and its arrow keys", async () => {
    const { element, reactions } = await inCarousel('replay');
    const slider = part(element, 'slider');
    await drag(pointOf(slider, { x: 0.01 }), pointOf(slider, { x: 0.999 }));
    expect(slider.value).to.equal(slider.max);
    await press('ArrowLeft');
    named(element, 'Play').focus();
    await press('ArrowLeft');
    expect(slider.valueAsNumber).to.equal(slider.max - 2);
    expect(reactions).to.deep.equal([]);
  });

  it('holds still for an unsteady click on a counter, and for text that is selected in a name', async () => {
    const { element, reactions } = await inCarousel('scores');
    const counter = pointOf(query(element, '.more'));
    await drag(beside(counter, -7), beside(counter, 7));
    await until(() => query(element, '.counter.some'));
    const field = query(element, 'input');
    await drag(pointOf(field, { x: 0.9 }), pointOf(field, { x: 0.1 }));
    await press('ArrowLeft');
    expect(reactions).to.deep.equal([]);
  });

  it('holds still while a table that is zoomed in is panned', async () => {
    const { element, reactions } = await inCarousel('puzzle');
    await click(await until(() => named(element, 'Zoom in')));
    await settled(element);
    const start = pointOf(part(element, 'table'), { x: 0.1 });
    await drag(start, beside(start, 200));
    await wheel(start, { deltaY: 120 });
    expect(reactions).to.deep.equal([]);
  });

  itWith('touch-scroll', 'holds still for a pinch', async () => {
    const { element, reactions } = await inCarousel('replay');
    await pinch(part(element, 'table'), { from: 100, to: 300 });
    await until(() => query(element, '.table.moved'));
    expect(reactions).to.deep.equal([]);
  });

  it('turns for a drag on the bare table, which lays nothing, and for keys that the board has no use for', async () => {
    const { element, swiper } = await inCarousel('board');
    await click(part(element, 'hand-tile'));
    const start = pointOf(part(element, 'table'), { x: 0.1 });
    await drag(start, beside(start, 700));
    await until(() => swiper.activeIndex === 0);
    expect([laidCount(element), !!part(element, 'target')]).to.deep.equal([0, true]);
    await press('PageDown');
    await until(() => swiper.activeIndex === 1);
  });

  itWith('touch-scroll', 'turns for a swipe on the bare table', async () => {
    const { element, swiper } = await inCarousel('board');
    const start = pointOf(part(element, 'table'), { x: 0.1 });
    await flick(start, beside(start, 700));
    await until(() => swiper.activeIndex === 0);
  });
});

describe('a page with gestures of its own', () => {
  it('hears no part of the keys that make a move, as a slide deck would', async () => {
    const board = await mountNamed('board');
    const heard = hear(document, 'keydown', 'keypress', 'keyup');
    part(board, 'hand-tile').focus();
    await press('ArrowRight', ' ');
    await until(() => part(board, 'target', ':focus'));
    await press('ArrowDown', 'Enter');
    expect([laidCount(board), heard]).to.deep.equal([1, []]);
    await press('x');
    expect(heard).to.deep.equal(['keydown', 'keypress', 'keyup']);
  });

  itWith('touch', 'hears no part of a drag by touch', async () => {
    const board = await mountNamed('board');
    const { stack, cell } = await moveIn(board);
    const heard = hear(
      document,
      'pointerdown',
      'pointermove',
      'pointerup',
      'touchstart',
      'touchmove',
      'touchend',
    );
    const held = await restingFinger(stack);
    await held.move(cell);
    await held.up();
    expect([laidCount(board), heard]).to.deep.equal([1, []]);
  });

  it("still hears the clicks that close its menus, and the element's own events", async () => {
    const board = await mountNamed('board');
    const heard = hear(document, 'click', 'hexacodo-move');
    await click(part(board, 'hand-tile'));
    const presses = hear(document, 'pointerdown', 'mousedown');
    await click(part(board, 'target'));
    expect(heard.sort()).to.deep.equal(['click', 'click', 'hexacodo-move']);
    expect(presses).to.deep.equal(['pointerdown', 'mousedown']);
  });

  it("does not take a cell's click by capturing the pointer", async () => {
    const board = await mountNamed('board');
    const card = await surround(board, '<div></div>');
    card.addEventListener('pointerdown', ({ pointerId }) => card.setPointerCapture(pointerId));
    await click(part(board, 'hand-tile'));
    await click(await until(() => part(board, 'target')));
    expect(laidCount(board)).to.equal(1);
  });

  const AROUND = {
    'a draggable card': '<div draggable="true" style="padding: 20px"></div>',
    'a link': '<a href="#followed" style="display: block; padding: 20px"></a>',
    'a label': '<label style="display: block; padding: 20px"><input type="checkbox" hidden></label>',
    'a summary': '<details><summary here style="display: block; padding: 20px"></summary></details>',
  };
  for (const [name, markup] of Object.entries(AROUND)) {
    it(`is not set off by moves in ${name}`, async () => {
      afterTest(() => history.replaceState(null, '', location.href.split('#')[0]));
      const board = await mountNamed('board');
      const outer = await surround(board, markup);
      const heard = hear(outer, 'dragstart', 'change', 'toggle');
      const { stack, cell } = await moveIn(board);
      await drag(stack, { x: 8, y: 300 });
      await drag(stack, cell);
      await until(() => laidCount(board) === 1);
      await click(part(board, 'hand-tile', ':not(.dim)'));
      await click(await until(() => part(board, 'target')));
      await click(pointOf(part(board, 'table'), { x: 0.1 }));
      expect([laidCount(board), heard, location.hash]).to.deep.equal([2, [], '']);
    });
  }

  it('follows the link around a diagram, and lets a switch inside a link work', async () => {
    afterTest(() => history.replaceState(null, '', location.href.split('#')[0]));
    const board = await mountNamed('board');
    await surround(board, AROUND['a link']);
    await click(part(board, 'settings-button'));
    const box = await until(() => query(board, '[name="shapes"]'));
    await click(box);
    expect([box.checked, location.hash]).to.deep.equal([true, '']);
    await click(box);
    Object.assign(board, { mode: 'diagram', position: '1r0@0,0' });
    await settled(board);
    await click(part(board, 'tile'));
    expect(location.hash).to.equal('#followed');
  });
});
