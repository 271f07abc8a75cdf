// Which moves are worth trying, and what can be said of them before any playout.
import { write } from '../base/exchange';
import { seedRandom } from '../base/random';
import { rateTurn } from '../playout/styles';
import { ratingOf } from '../policy/policy';
import { FIRST_SLOT, sparse, tileCount } from '../rules/board';
import { sameAllRound } from '../rules/fits';
import { listMoves, moves } from '../rules/legal';
import { faceOfMove, isPlacement, Move, slotOfMove, writeMove } from '../rules/move';
import { reserveSize } from '../rules/reserve';
import { rotationOf } from '../rules/tiles';
import { dealHidden, nothingIsHidden, readView, viewer } from './deal';
import { Outcome, solveMove } from './ending';

/** The moves that solving an ending may list, for all the candidates together. It takes a few milliseconds. */
const ENDING_BUDGET = 250_000;

/** Reads a view, and writes its legal moves, less those that only turn the whole board. Each has a rating and an outcome. */
export function listCandidates(): void {
  readView();
  seedRandom(0, 0);
  dealHidden();
  const count = listMoves(0);
  // The policy lists the same placements in the same order.
  const rated = sparse ? rateTurn(viewer) : 0;
  const isSolvable = nothingIsHidden() && !reserveSize();
  for (let index = 0; index < count; index++) {
    if (isTurnedCopy(moves[index])) continue;
    writeMove(moves[index]);
    // A draw by choice has no rating of its own.
    write(index < rated ? ratingOf[index] : rated ? ratingOf[0] : 0);
    write(isSolvable ? solveMove(moves[index], count, ENDING_BUDGET / count) : Outcome.Unknown);
  }
}

/** Whether an earlier move leads to the same position, once the whole board is turned. */
function isTurnedCopy(move: Move): bool {
  if (!isPlacement(move)) return false;
  if (tileCount == 0) return rotationOf(faceOfMove(move)) > 0;
  // A lone tile has the first slot, and its neighbours the next six.
  return tileCount == 1 && sameAllRound && slotOfMove(move) > FIRST_SLOT + 1;
}
