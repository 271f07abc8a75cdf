import { shoot } from '../actions.js';
import { listing } from '../markup.js';

const [BOARD, MOVE] = ['1r0@0,0', '1r3@1,0'];

const TEST = `
it('lets a tile meet its twin after half a turn', () => {
  const verdict = checkPlacement('${BOARD}', '${MOVE}');
  expect(verdict.ok).toBe(true);
});`;

export default async function (browser) {
  const diagram = `<hexacodo-board class="fill" mode="diagram" position="${BOARD}" attempt="${MOVE}"></hexacodo-board>`;
  return shoot(await browser.layout(listing(TEST) + diagram, { width: 740, height: 400 }));
}
