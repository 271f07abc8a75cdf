// What the person may do in a state of a match. The play screen and the practice screen share it.
import { formatMove, placementsIn } from '../../../src/notation/moves.js';
import type { Move, Verdict } from '../../../src/types.js';
import { checkMove } from '../../../src/view.js';
import type { CheckedState } from '../../models/match/types.js';
import type { Offer } from '../../views/hand/gesture.js';
import { describeRefusal } from '../../views/table/describe.js';
import type { HexacodoElement } from '../shared/element.js';

export function offerIn(
  { table, view, legalMoves }: CheckedState,
  isAssisted: boolean,
  isBusy: boolean,
): Offer {
  return {
    ...table,
    hand: [...(view?.hand ?? '')],
    allowed: isAssisted ? placementsIn(legalMoves) : undefined,
    disabled: !legalMoves.length || isBusy,
  };
}

/** Only a move that is not among the legal ones needs a verdict, to say why. */
export function checkIn({ view, legalMoves }: CheckedState, move: Move): Verdict {
  return legalMoves.map(formatMove).includes(formatMove(move)) ? { ok: true } : checkMove(view!, move);
}

/** Draws, or passes once the reserve is empty. If the person may not, it says why. */
export function drawOrPass(host: HexacodoElement, state: CheckedState, play: (move: Move) => void): void {
  if (!state.legalMoves.length) return;
  const move: Move = { kind: state.reserveSize ? 'draw' : 'pass' };
  const verdict = checkIn(state, move);
  if (verdict.ok) play(move);
  else host.say(describeRefusal(host.words, state.table, verdict));
}
