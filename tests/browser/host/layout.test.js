import {
  BOARD,
  boxOf,
  cellsOf,
  drag,
  EVERY_ELEMENT,
  expect,
  expectToFit,
  markupOf,
  openPage,
  part,
  settled,
  setViewport,
  stack,
  TAGS,
  target,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('taps and drags land where they point', () => {
  const pages = {
    'on a right-to-left page': '<div dir="rtl">',
    'under a scaled ancestor': '<div style="transform: scale(0.6); transform-origin: 0 0; overflow: hidden">',
    'under a rotated ancestor':
      '<div style="width: 600px; transform: translate(150px) rotate(110deg) scale(0.7)">',
    'in a scrolled box': '<div style="height: 740px; overflow: auto"><div style="height: 900px"></div>',
    'under CSS zoom': '<style>html { zoom: 1.5 } body > div > * { height: 480px }</style><div>',
  };
  for (const [name, wrapper] of Object.entries(pages)) {
    // Before CSS zoom was standard, boxes and pointers were measured in different pixels under it.
    const isMeasurable = !wrapper.includes('zoom') || 'currentCSSZoom' in Element.prototype;
    for (const [tag, series, cell] of [
      ['hexacodo-board', '1', '1,0'],
      ['hexacodo-puzzle', '6', '2,-1'],
    ]) {
      (isMeasurable ? it : it.skip)(`${name}: ${tag}`, async () => {
        const host = await openPage(`${wrapper}${markupOf(tag)}</div>`);
        const [element] = host.elements;
        const setup = { board: '1r0@0,0', hands: ['12P', '113'], reserve: '456' };
        if (host.board) host.board.game = host.window.Hexacodo.Game.fromSetup(setup);
        element.scrollIntoView({ block: 'center' });
        await settled(element);
        const before = cellsOf(element, 'tile');
        await drag(stack(element, series), () => until(() => target(element, cell)));
        await until(() => cellsOf(element, 'tile').length > before.length, 'the tile to be laid');
        expect(cellsOf(element, 'tile')).to.have.members([...before, cell]);
      });
    }
  }

  it('on every element of a page that is turned, scaled and right-to-left', async () => {
    const style = 'width: 600px; margin: auto; transform: rotate(4deg) scale(0.8)';
    await use(await openPage(`<div dir="rtl" style="${style}">${EVERY_ELEMENT}</div>`));
  });
});

describe('each element fits its box', () => {
  const places = {
    'in a row of flex items': (tag) => `<div style="display: flex"><p>Text</p>${tag}</div>`,
    'centred in a column': (tag) =>
      `<div style="display: flex; flex-flow: column; align-items: center"><div>${tag}</div></div>`,
    'in a grid': (tag) => `<div style="display: grid; grid-template-columns: 20px 1fr"><p></p>${tag}</div>`,
    'in a float': (tag) => `<div style="float: left; clear: left">${tag}</div>`,
    'in a cell of a table': (tag) => `<table><tr><td>${tag}</td></tr></table>`,
    'in a dialog': (tag) => `<dialog open style="position: static; padding: 0">${tag}</dialog>`,
  };
  for (const [name, place] of Object.entries(places)) {
    it(`${name}, on a desktop and on a phone`, async () => {
      const host = await openPage(TAGS.map(markupOf).map(place).join(''));
      for (const [width, least] of [
        [1024, 560],
        [380, 260],
      ]) {
        await setViewport(width, 700);
        await settled(host.frame);
        const page = host.document.documentElement;
        expect(page.scrollWidth, `the page at ${width}`).to.equal(page.clientWidth);
        for (const element of host.elements) {
          expect(boxOf(element).width, element.localName).to.be.above(element.series ? 60 : least);
          expectToFit(element);
        }
      }
    });
  }

  for (const [name, wrapper, show] of [
    ['a hidden tab', 'div hidden', { hidden: false }],
    ['a closed details', 'details', { open: true }],
  ]) {
    it(`once ${name} shows it`, async () => {
      const host = await openPage(`<${wrapper} id="tab" style="width: 400px">${EVERY_ELEMENT}`);
      Object.assign(host.window.tab, show);
      await settled(host.frame);
      host.elements.forEach(expectToFit);
      await use(host);
    });
  }

  for (const [name, width, height] of [
    ['280 px', 280, 568],
    ['a phone in landscape', 667, 320],
    ['4K', 3840, 2160],
  ]) {
    it(`at ${name}, and the board keeps its height through a round`, async () => {
      const style = '<style>body { margin: 0 } html { overflow: hidden }</style>';
      const host = await openPage(
        style + EVERY_ELEMENT.replace(BOARD, '<hexacodo-board id="board"></hexacodo-board>'),
      );
      const { board, frame } = host;
      Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
      Object.assign(board, { players: Array(6).fill('human'), hands: 'open', seed: 1 });
      await settled(frame);
      host.elements.forEach(expectToFit);

      const heights = () => [board, part(board, 'table')].map((element) => boxOf(element).height);
      const start = heights();
      while (!board.game.result) {
        expect(heights(), `after ${board.game.history.length} moves`).to.deep.equal(start);
        board.play(board.game.legalMoves()[0]);
        await board.updateComplete;
      }
      await settled(board);
      expect(boxOf(board).height).to.equal(start[0]);
      expectToFit(board);
      expect(host.document.documentElement.scrollWidth).to.equal(width);
    });
  }
});
