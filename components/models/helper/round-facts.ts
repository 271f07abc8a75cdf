import { placementsIn } from '../../../src/notation/moves.js';
import { boxSize, copiesIn } from '../../../src/tiles.js';
import type { Rules } from '../../../src/types.js';
import { type Edge, faultsOf } from '../../../src/verdict.js';
import { endingOf, legalMoves, readView } from '../../../src/view.js';
import { verdictOn } from '../laid-tiles.js';
import { lastLaidIn } from './entered.js';
import type { Entered, RoundFacts } from './types.js';

export function factsOf(entered: Entered): RoundFacts {
  const { board, hand, rules, turn, history } = entered;
  const known = readView(entered);
  const placed = [...known.board];
  const laid = placed.map(({ series }) => series);
  const leftAfter = (used: string[]): string[] =>
    rules.tiles.filter(({ series, copies }) => copiesIn(used, series) < copies).map(({ series }) => series);
  const faultsUnder = (contact: Rules['contact']): Edge[] =>
    placed.flatMap((tile) => faultsOf(tile, verdictOn(tile, placed, { ...rules, contact })));
  // Each series is tried as the last tile of a round of two, which needs two tiles off the table.
  const tried = placed.length + 2 > boxSize(rules.tiles) ? [] : leftAfter(laid);
  const fits = placementsIn(
    tried.flatMap((series) =>
      legalMoves({ seat: 0, turn: 0, board, hand: series, handSizes: [1, 1], rules }),
    ),
  );
  const last = lastLaidIn(entered)?.move;
  const canPlay = !!(hand || history.length || last);
  return {
    entered,
    table: { tiles: rules.tiles, placed, last, mismatches: faultsUnder('all') },
    unseen: leftAfter([...laid, ...hand]),
    fits,
    faults: faultsUnder(rules.contact),
    reserve: known.reserveSize,
    canPlay,
    isStuck: !turn && !fits.some(({ series }) => hand.includes(series)),
    // Until then the person's hand is empty only because they have not entered it.
    ending: canPlay ? endingOf(known) : undefined,
  };
}
