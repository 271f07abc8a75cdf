import { Game } from '../../../dist/index.js';
import { shoot } from '../actions.js';
import { listing } from '../markup.js';

const [BOARD, MOVE] = ['1r0@0,0 Pr3@1,0', '2r0@2,0'];

export default async function (browser) {
  const { code } = Game.fromSetup({ board: BOARD, hands: ['12', '35'] }).check(MOVE);
  const program = `
import { Game } from 'hexacodo';

const game = Game.fromSetup({ board: '${BOARD}', hands: ['12', '35'] });
game.check('${MOVE}').code; // => '${code}'`;
  const diagram = `<hexacodo-board class="fill" mode="diagram" position="${BOARD}" attempt="${MOVE}"></hexacodo-board>`;
  return shoot(await browser.layout(listing(program) + diagram, { width: 800, height: 420 }));
}
