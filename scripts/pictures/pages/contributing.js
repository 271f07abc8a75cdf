import { shoot } from '../actions.js';
import { listing } from '../markup.js';

const [BOARD, MOVE] = ['1r0@0,0', '2r3@1,0'];

const TEST = `
it('refuses a tile whose colour matches but whose pips do not', () => {
  const game = Game.fromSetup({ board: '${BOARD}', hands: ['2', '3'] });
  expect(game.check('${MOVE}')).toMatchObject({ ok: false });
});`;

export default async function (browser) {
  const diagram = `<hexacodo-board class="fill" mode="diagram" position="${BOARD}" attempt="${MOVE}"></hexacodo-board>`;
  return shoot(await browser.layout(listing(TEST) + diagram, { width: 740, height: 400 }));
}
