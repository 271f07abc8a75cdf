// The steps of the lesson on the rules, found in a tile set.
import { Game } from '../../../src/game.js';
import { formatBoard } from '../../../src/notation/board.js';
import { isJoker } from '../../../src/tiles.js';
import type { Placement, Series, TileSet } from '../../../src/types.js';
import {
  boardAfter,
  type Example,
  findContact,
  lettersOf,
  openingsOf,
  type Outcome,
  spareTiles,
} from './examples.js';
import type { Step, StepName } from './types.js';

/** The series of the rulebook's examples. They come first wherever the set has them, and they will do. */
const RULEBOOK = { opening: '1', refused: '2', onJoker: '3', stuck: '25', leftover: '4' };
/** The other seat needs a tile, or the round would be over. */
const OTHER_HAND_SIZE = 1;
const RESERVE_SIZE = 3;

/** A hand of series that have a place on one of the boards, or that have none. */
function findHand(
  tiles: TileSet,
  boards: Placement[][],
  { canLay, size, preferred }: { canLay: boolean; size: number; preferred: string },
): Example | undefined {
  for (const board of boards) {
    const spare = spareTiles(tiles, board, '', preferred);
    const suits = (letter: string): boolean => {
      const hands = [letter, spare.replace(letter, '').slice(0, OTHER_HAND_SIZE)];
      const moves = Game.fromSetup({ board: formatBoard(board), hands, rules: { tiles } }).legalMoves();
      return moves.some(({ kind }) => kind === 'place') === canLay;
    };
    const hand = [...new Set(spare)].filter(suits).slice(0, size).join('');
    if (hand) return { board, hand };
  }
  return undefined;
}

function examplesIn(tiles: TileSet): Record<StepName, Example | undefined> {
  const inBox = tiles.filter(({ copies }) => copies);
  const standard = inBox.filter((series) => !isJoker(series));
  const coloursJokers = inBox.filter(({ pips }) => !pips);
  const pointsJokers = inBox.filter(({ colours }) => !colours);
  const openings = lettersOf(standard, RULEBOOK.opening).flatMap(openingsOf);
  const onOpening = (list: Series[], wanted: Outcome, preferred?: string): Example | undefined =>
    findContact(tiles, openings, lettersOf(list, preferred), wanted);

  const match = onOpening(standard, 'fits');
  const coloursJoker = onOpening(coloursJokers, 'fits');
  const pointsJoker = onOpening(pointsJokers, 'fits');
  const bridges = [...boardAfter(pointsJoker), ...boardAfter(coloursJoker)];
  const onJoker = findContact(tiles, bridges, lettersOf(standard, RULEBOOK.onJoker), 'fits');
  const lastBoards = [...boardAfter(onJoker), ...boardAfter(match), ...openings];
  return {
    match,
    colourOnly: onOpening(standard, 'pips', RULEBOOK.refused),
    pipsOnly: onOpening(standard, 'colour', RULEBOOK.refused),
    coloursJoker,
    pointsJoker,
    onJoker,
    draw: findHand(tiles, openings, {
      canLay: false,
      size: RULEBOOK.stuck.length,
      preferred: RULEBOOK.stuck,
    }),
    goOut: findHand(tiles, lastBoards, { canLay: true, size: 1, preferred: RULEBOOK.onJoker }),
    score: {
      board: [],
      hand: '',
      otherHand: [standard, pointsJokers, coloursJokers]
        .map((kind) => lettersOf(kind, RULEBOOK.leftover)[0] ?? '')
        .join(''),
    },
  };
}

/** The steps that the set has an example for, and enough other tiles to make a round of it. */
export function stepsFor(tiles: TileSet): Step[] {
  return (Object.entries(examplesIn(tiles)) as [StepName, Example | undefined][]).flatMap(
    ([name, example]) => {
      if (!example) return [];
      const { board, hand } = example;
      const { otherHand = spareTiles(tiles, board, hand).slice(-OTHER_HAND_SIZE) } = example;
      const reserve = spareTiles(tiles, board, hand + otherHand, RULEBOOK.opening).slice(0, RESERVE_SIZE);
      return otherHand && (reserve || name !== 'draw') ? [{ ...example, name, otherHand, reserve }] : [];
    },
  );
}
