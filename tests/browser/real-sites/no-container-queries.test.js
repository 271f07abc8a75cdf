// iOS 15 has no container queries, and 15.4 has no `inert`. What stands in for them must give the same screens.
import {
  click,
  expect,
  focused,
  frames,
  openHost,
  part,
  press,
  query,
  queryAll,
  settled,
  until,
} from '../support/index.js';
import { MARKUP, PUZZLE } from './every-element.js';

const SCRIPT = '<script src="hexacodo.js"></script>';
const files = { 'old.js': { path: 'tests/browser/support/no-container-queries.js' } };
const OLD = '<script src="old.js"></script>';
const SIZES = [
  [300, 560],
  [460, 700],
  [640, 330],
  [768, 700],
  [1000, 620],
];

const SUBJECTS = {
  ...MARKUP,
  diagram: () => '<hexacodo-board mode="diagram" position="1r0@0,0 1r3@1,0"></hexacodo-board>',
  worksheet: () => `<hexacodo-puzzle mode="print" puzzle="${PUZZLE}"></hexacodo-puzzle>`,
  tile: () => '<hexacodo-tile></hexacodo-tile>',
};
const KEEPS_OWN_HEIGHT = ['scores', 'tile', 'diagram', 'worksheet'];

/** Where each box of the element lies, and how large its text is. */
function layoutOf(element) {
  const corner = element.getBoundingClientRect();
  return queryAll(element, 'div, p, button, input')
    .filter((node) => !node.closest('.animations, .finger, .example') && node.offsetWidth > 1)
    .map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const size = parseFloat(getComputedStyle(node).fontSize);
      return {
        name: node.className || node.localName,
        box: [x - corner.x, y - corner.y, width, height, size],
      };
    });
}

function differences(old, usual) {
  if (old.length !== usual.length) return [`${old.length} boxes in place of ${usual.length}`];
  return old.flatMap(({ name, box }, index) =>
    box.some((value, at) => Math.abs(value - usual[index].box[at]) > 1.5)
      ? `${name}: ${box} in place of ${usual[index].box}`
      : [],
  );
}

describe('with no container queries', () => {
  it('each element is laid out as it is with them, at each size in turn', async () => {
    const hosts = [await openHost({ html: OLD + SCRIPT, files }), await openHost({ html: SCRIPT })];
    // A browser draws only the frames that are in view.
    for (const { frame } of hosts) Object.assign(frame.style, { position: 'fixed', inset: 0 });
    for (const [name, markup] of Object.entries(SUBJECTS)) {
      const elements = hosts.map(({ frame: { contentDocument: page } }) => {
        page.body.innerHTML = markup();
        return page.body.firstElementChild;
      });
      for (const [width, height] of SIZES) {
        for (const { style } of elements)
          Object.assign(style, {
            width: `${width}px`,
            height: KEEPS_OWN_HEIGHT.includes(name) ? '' : `${height}px`,
          });
        let found;
        const agree = async () => {
          await frames(2);
          const [old, usual] = elements.map(layoutOf);
          return usual.length > 0 && !(found = differences(old, usual)).length;
        };
        await until(agree).catch(() => expect(found, `${name} at ${width} by ${height}`).to.deep.equal([]));
        expect(found, `${name} is drawn`).to.deep.equal([]);
      }
      expect(query(elements[0], 'style').textContent).to.not.include('@container');
    }
    expect(await hosts[0].problems()).to.deep.equal([]);
  });

  it('a board that is moved, or shown late, still fits its box', async () => {
    const { frame } = await openHost({
      html: `${OLD}${SCRIPT}<details>${MARKUP.board()}</details><p></p>`,
      files,
    });
    const board = query(frame, 'hexacodo-board');
    const textSize = () => getComputedStyle(query(board, '.status')).fontSize;
    query(frame, 'details').open = true;
    await until(() => query(board, '.status') && board.offsetWidth > 480 && textSize() !== '14px');
    board.style.width = '320px';
    query(frame, 'body > p').append(board);
    await until(() => textSize() === '14px');
  });
});

describe('with no inert', () => {
  it('a panel hides what it covers from the keyboard, and gives the focus back', async () => {
    const html = `<script>delete HTMLElement.prototype.inert</script>${SCRIPT}${MARKUP.board()}`;
    const { frame } = await openHost({ html });
    const opener = await until(() => part(frame, 'settings-button'));
    await click(opener);
    await until(() => query(frame, '[role="dialog"]'));
    const covered = queryAll(query(frame, '.play'), 'button');
    expect([...new Set(covered.map((button) => getComputedStyle(button).visibility))]).to.deep.equal([
      'hidden',
    ]);
    await press('Escape');
    await settled(frame);
    expect(focused(frame.contentDocument)).to.equal(opener);
  });
});
