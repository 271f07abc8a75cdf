import { boxOf, EVERY_ELEMENT, expect, openPage, part, queryAll, use } from './support.js';

const DIAGRAM = '<hexacodo-board mode="diagram" position="1r0@0,0" attempt="2r3@1,0"></hexacodo-board>';
const SHEET = { version: 1, names: ['Zoé', 'Papa'], ended: false };
const TRAITS = ['color', 'backgroundColor', 'fill', 'fontSize', 'fontWeight', 'fontStyle', 'textTransform'];

/** The place, the size and the style of all that is drawn inside an element. */
function lookOf(element) {
  // The puzzle's example is always moving, so both pages are compared at its first frame.
  for (const animation of element.shadowRoot.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) continue;
    animation.pause();
    animation.currentTime = 0;
  }
  const origin = boxOf(element.shadowRoot.querySelector('.frame'));
  const drawn = queryAll(element, '*').filter((node) => boxOf(node).width && !node.closest('.art > *'));
  return drawn.map((node) => {
    const { x, y, width, height } = boxOf(node);
    const style = element.ownerDocument.defaultView.getComputedStyle(node);
    const name = `${element.localName} ${node.localName}.${node.getAttribute('class')}`;
    return {
      name,
      box: [x - origin.x, y - origin.y, width, height],
      style: TRAITS.map((trait) => style[trait]),
    };
  });
}

async function lookOfPage(style, options) {
  // One round is on the sheet, so that it shows its table.
  const [none, one] = [Array(3).fill(0), [1, 0, 0]];
  const sheet = { ...SHEET, rounds: [[none, one]], draft: [none, none] };
  localStorage.setItem('hexacodo:scores:club', JSON.stringify(sheet));
  const html = `<style>${style}</style><main style="display: block; width: 640px">${EVERY_ELEMENT}${DIAGRAM}</main>`;
  const host = await openPage(html, options);
  const look = host.elements.flatMap(lookOf);
  host.frame.remove();
  return look;
}

describe('the elements look the same', () => {
  const pages = {
    'under aggressive styles': [
      `html { font-size: 62.5% } svg, button, table { width: 100% !important }
      * { box-sizing: content-box !important; line-height: 3; color: red !important; font: italic 900 3rem serif;
        letter-spacing: 4px; text-align: right; text-indent: 2em; text-transform: uppercase; white-space: pre; fill: red }`,
    ],
    'where the page has variables of the same names': [
      '* { --accent: red; --surface: red; --radius: 0; --line: red; --stack: 9px; --pip: red; --tile: 9px; --scale: 9; --avatar: 9px }',
    ],
    'on a right-to-left page': ['html { direction: rtl }'],
    'in quirks mode': ['body { color: red }', { quirks: true }],
  };
  for (const [name, page] of Object.entries(pages)) {
    it(name, async () => {
      const [plain, look] = [await lookOfPage(''), await lookOfPage(...page)];
      expect(plain.some(({ name }) => name.includes('scores td'))).to.equal(true);
      expect(look.map(({ name }) => name)).to.deep.equal(plain.map(({ name }) => name));
      look.forEach(({ name, box, style }, index) => {
        expect(style, name).to.deep.equal(plain[index].style);
        box.forEach((value, side) =>
          expect(value, `${name} ${side}`).to.be.closeTo(plain[index].box[side], 1),
        );
      });
    });
  }
});

describe("the page's own styles", () => {
  it('reach every part and every colour, however deep', async () => {
    const names = ['table', 'tile', 'hand-tile', 'target', 'status', 'undo-button', 'counter'];
    const host = await openPage(`<style>
      ${names.map((name) => `::part(${name})`)} { outline: 7px solid }
      html { --hexacodo-red: rgb(1, 2, 3); --hexacodo-text: rgb(4, 5, 6) }
    </style>${EVERY_ELEMENT}`);
    await use(host);
    const styleOf = (node) => host.window.getComputedStyle(node);
    for (const name of names) {
      const found = host.elements.map((element) => part(element, name)).filter(Boolean);
      expect([...new Set(found.map((node) => styleOf(node).outlineWidth))], name).to.deep.equal(['7px']);
    }
    for (const element of host.elements) {
      expect(styleOf(queryAll(element, '.red.triangle')[0]).fill).to.equal('rgb(1, 2, 3)');
      expect(styleOf(queryAll(element, '.frame')[0]).color).to.equal('rgb(4, 5, 6)');
    }
  });

  it('leave the elements playable when they unset everything, and forbid selection', async () => {
    const reset = 'body * { all: unset; display: revert; -webkit-user-select: none; user-select: none }';
    const host = await openPage(`<style>${reset}</style>${EVERY_ELEMENT}`);
    expect(boxOf(part(host.board, 'table')).height).to.be.above(150);
    await use(host);
  });
});
