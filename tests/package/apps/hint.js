// Importing the elements on a server must do no harm.
import 'hexacodo/board';
import 'hexacodo/elements';
import { formatMove, Game, hint, hintAsync } from 'hexacodo';

// Only the colours joker fits beside the 1.
const view = Game.fromSetup({ board: '1r0@0,0', hands: ['2C', '34'] }).view(0);
const options = { seed: 1, playouts: 500 };
const hints = [hint(view, options), await hintAsync(view, options)];
console.log(JSON.stringify(hints.map(({ move }) => formatMove(move))));
