// Replays the line of a refutation on the slow rules, and finds its cause at the end.
import { expect } from 'vitest';
import { formatMove } from '../../../src/index.js';
import { beside, placements, readTile, SIX, tileOn, writeTile } from '../reference/rules.js';
import { fewestToJoin, fillings, gameOf, groupOf } from './slow.js';
import { cellsAsText, choicesOn, copies, isForced, isJoker, lay, placesFor, stateAfter } from './state.js';

export function expectTrueRefutation(puzzle, played, refutation) {
  const moves = [refutation.move, ...refutation.line].map(formatMove);
  if (puzzle.kind === 'win') return checkWin(puzzle, played, moves, refutation.cause);
  (puzzle.kind === 'fill' ? checkFill : checkBridge)(
    stateAfter(puzzle, played),
    moves.map(readTile),
    refutation,
  );
}

function checkFill(state, tiles, { line, forced, cause }) {
  expect(line.slice(0, forced.length)).toEqual(forced);
  tiles.forEach((tile, index) => {
    expect(tileOn(state.cells, tile)).toBeDefined();
    expect(choicesOn(state, tile).map(writeTile)).toContain(writeTile(tile));
    if (index && index <= forced.length) expect(isForced(state, tile)).toBe(true);
    state = lay(state, tile);
  });
  const marked = [cause.cell ?? cause.cells ?? cause.gaps].flat(2);
  expect(cellsAsText(state.cells)).toEqual(expect.arrayContaining(cellsAsText(marked)));
  if (cause.code === 'dead-cell') return expect(choicesOn(state, cause.cell)).toEqual([]);
  if (cause.code === 'too-few-places') {
    expect(cellsAsText(cause.cells)).toEqual(cellsAsText(placesFor(state, cause.series)));
    expect(cause.tiles).toBe(copies(state.hand, cause.series));
    return expect(cause.cells.length).toBeLessThan(cause.tiles);
  }

  expect(cause.code).toBe('too-few-jokers');
  const standard = [...state.hand].filter((letter) => !isJoker(state.tiles, letter)).join('');
  expect(new Set(cellsAsText(marked)).size).toBe(marked.length);
  for (const gap of cause.gaps) {
    const inOrder = groupOf(gap);
    expect(inOrder).toHaveLength(gap.length);
    expect(fillings(state.board, inOrder, standard.repeat(gap.length), state.tiles)).toEqual([]);
  }
  expect(cause.jokers).toBe(state.hand.length - standard.length);
  expect(cause.gaps.length).toBeGreaterThan(cause.jokers);
}

function checkBridge(state, laid, { cause }) {
  const legal = () => placements(state.board, state.hand, { tiles: state.tiles });
  for (const tile of laid) {
    expect(legal().map(writeTile)).toContain(writeTile(tile));
    state = lay(state, tile);
  }
  const { board, hand } = state;
  if (cause.code === 'stranded') return expect([hand.includes(cause.series), legal()]).toEqual([true, []]);

  expect(cellsAsText(cause.group)).toEqual(cellsAsText(groupOf(board, cause.group[0])));
  expect(cause.group.length).toBeLessThan(board.length);
  const through = fewestToJoin(board);
  if (cause.code === 'too-far') {
    expect(cause.tiles).toBe(hand.length);
    expect(cause.needed).toBeGreaterThan(hand.length);
    return expect(through(board[0])).toBeGreaterThanOrEqual(cause.needed);
  }

  expect(cause.code).toBe('cut-off');
  const around = cause.group.flatMap((cell) => SIX.map((direction) => beside(cell, direction)));
  const ways = around.filter((cell) => !tileOn(board, cell) && through(cell) <= hand.length);
  expect(cellsAsText(around)).toEqual(expect.arrayContaining(cellsAsText(cause.cells)));
  expect(cellsAsText(cause.cells)).toEqual(expect.arrayContaining(cellsAsText(ways)));
  expect(legal().filter((tile) => tileOn(cause.cells, tile))).toEqual([]);
}

/** The game before each move of a line and after the last, which must be the first one to end it. */
export function replayWin(puzzle, played, moves) {
  const games = [played.reduce((game, move) => game.play(move), gameOf(puzzle))];
  moves.forEach((move, index) => {
    expect(games[index].legalMoves()).toContain(move);
    const game = games[index].copy().play(move);
    const turnsLeft = puzzle.moves - Math.ceil((played.length + index + 1) / 2);
    expect(!!game.result || game.hands[0].length > turnsLeft).toBe(index === moves.length - 1);
    games.push(game);
  });
  return games;
}

function checkWin(puzzle, played, moves, cause) {
  const games = replayWin(puzzle, played, moves);
  const { hands } = games.at(-1);
  expect(hands[0]).not.toBe('');
  if (cause.code === 'opponent-out') return expect(hands[1]).toBe('');

  expect([cause.code, hands[0].includes(cause.series)]).toEqual(['stranded', true]);
  const places = games.map(({ board, rules }) => [
    ...new Set(cellsAsText(placements(board, cause.series, rules))),
  ]);
  const last = places.findLastIndex(({ length }) => length);
  expect(last).toBeLessThan(moves.length);
  expect(cellsAsText(cause.cells)).toEqual(places[last] ?? []);
  const blamed = cause.closedBy && [cause.closedBy.seat, formatMove(cause.closedBy.move)];
  expect(blamed).toEqual(last < 0 ? undefined : [games[last].turn, moves[last]]);
}
