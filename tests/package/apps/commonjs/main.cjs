/* global __dirname, console */
const { formatMove, formatRecord, Game, hintAsync } = require('hexacodo');
const { arena } = require('hexacodo/arena');
require('hexacodo/elements');

async function main() {
  // Only the colours joker fits beside the 1.
  const game = Game.fromSetup({ board: '1r0@0,0', hands: ['2C', '34'] });
  const { move } = await hintAsync(game.view(0), { seed: 1, playouts: 500, workers: 1 });
  const { rounds } = await arena({ bots: [`${__dirname}/first-move.cjs`, 'easy'], rounds: 2, workers: 1 });
  const imported = await import('hexacodo');
  return {
    hint: formatMove(move),
    rounds,
    oneCopy: imported.Game === Game,
    sameRecord: imported.formatRecord(game) === formatRecord(game),
  };
}

main().then((results) => console.log(JSON.stringify(results)));
