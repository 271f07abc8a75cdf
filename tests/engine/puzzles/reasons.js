// Checks each claim of a hint against the slow rules.
import { expect } from 'vitest';
import { formatMove } from '../../../src/index.js';
import { BOX, contacts, placements, readBoard, readTile, tileOn, writeTile } from '../reference/rules.js';
import { asText } from '../support/games.js';
import { bridges, fillings, gameOf, groupOf, readCells, tilesFor, wins } from './slow.js';

/** The slow solvers take minutes past this many tiles, so larger positions get only the quick checks. */
const MOST_TO_SEARCH = 3;

const cellsAsText = (cells) => cells.map(({ q, r }) => `${q},${r}`).sort();
const isJoker = (tiles, name) => tiles.some((tile) => tile.series === name && !(tile.colours && tile.pips));
const copies = (hand, series) => hand.split(series).length - 1;

export function expectTrueReason(puzzle, played, hint) {
  if (!hint.move) return;
  if (puzzle.kind === 'win') return checkWin(puzzle, played, hint);
  const { board, cells = '', hand, tiles = BOX } = puzzle;
  const start = { board: readBoard(board), cells: readCells(cells), hand, tiles };
  (puzzle.kind === 'fill' ? checkFill : checkBridge)(played.map(readTile).reduce(lay, start), hint);
}

function lay({ board, cells, hand, tiles }, tile) {
  const left = cells.filter((cell) => !tileOn([tile], cell));
  return { board: [...board, tile], cells: left, hand: hand.replace(tile.series, ''), tiles };
}

const choicesOn = ({ board, hand, tiles }, cell, series = hand) => tilesFor(board, series, cell, tiles);
const placesFor = (state, series) => state.cells.filter((cell) => choicesOn(state, cell, series).length);
const isOnly = (choices, tile) => choices.map(writeTile).join() === writeTile(tile);
const isOnlyTile = (state, tile) => isOnly(choicesOn(state, tile), tile);
const isOnlyPlace = (state, tile) =>
  placesFor(state, tile.series).length === copies(state.hand, tile.series) &&
  isOnly(choicesOn(state, tile, tile.series), tile);

function checkFill(state, { move, reason, tries }) {
  const { code, cells } = reason;
  expect(tileOn(state.cells, move)).toBeDefined();
  if (code === 'only-tile' || code === 'joker-between') expect(isOnlyTile(state, move)).toBe(true);
  if (code === 'joker-between') {
    const around = contacts(state.board, move, state.tiles).map(({ neighbour }) =>
      tileOn(state.board, neighbour),
    );
    const standard = around.map(({ series }) => series).filter((series) => !isJoker(state.tiles, series));
    expect([isJoker(state.tiles, move.series), new Set(standard).size > 1]).toEqual([true, true]);
    const isStandard = ({ series }) => !isJoker(state.tiles, series);
    const standards = state.tiles.filter(isStandard).map(({ series }) => series);
    expect(tilesFor(around.filter(isStandard), standards, move, state.tiles)).toEqual([]);
  }
  if (code === 'only-place') {
    expect(isOnlyPlace(state, move)).toBe(true);
    expect(cellsAsText(cells)).toEqual(cellsAsText(placesFor(state, move.series)));
  }
  if (code === 'trial') {
    const named = asText([move, ...tries.map((failed) => failed.move)]);
    expect(named).toEqual(choicesOn(state, move).map(writeTile).sort());
    for (const failed of tries) checkFailure(state, failed);
  }
}

function checkFailure(start, { move, forced, steps, code, cells, series }) {
  expect(steps).toBe(forced.length);
  let state = lay(start, move);
  for (const tile of forced) {
    expect(isOnlyTile(state, tile) || isOnlyPlace(state, tile)).toBe(true);
    state = lay(state, tile);
  }
  expect(cellsAsText(state.cells)).toEqual(expect.arrayContaining(cellsAsText(cells)));
  if (code === 'dead-cell') return expect(choicesOn(state, cells[0])).toEqual([]);
  if (code === 'no-place')
    return expect(placesFor(state, series).length).toBeLessThan(copies(state.hand, series));

  expect(code).toBe('too-few-jokers');
  const standard = [...state.hand].filter((letter) => !isJoker(state.tiles, letter)).join('');
  const forJokers = cells.filter((cell) => !choicesOn(state, cell, standard).length);
  const others = cells.filter((cell) => !forJokers.includes(cell));
  const gaps = others
    .map((cell) => groupOf(others, cell))
    .filter((gap, index) => gap.every((cell) => others.indexOf(cell) >= index));
  for (const gap of gaps)
    expect(fillings(state.board, gap, standard.repeat(gap.length), state.tiles)).toEqual([]);
  expect(forJokers.length + gaps.length).toBeGreaterThan(state.hand.length - standard.length);
}

function checkBridge(state, { move, reason, tries }) {
  const { board, hand, tiles } = state;
  const legal = placements(board, hand, { tiles });
  expect(legal.map(writeTile)).toEqual(
    expect.arrayContaining(asText([move, ...tries.map(({ move }) => move)])),
  );
  if (reason.code === 'search') return;
  expect(cellsAsText(reason.cells)).toEqual(cellsAsText(groupOf(board, reason.cells[0])));
  expect(tries.length > 0).toBe(reason.code === 'trial');
  if (hand.length > MOST_TO_SEARCH) return;
  // Both reasons say that no other tile beside the group is part of a solution.
  const used = bridges(board, hand, tiles).flatMap((text) => readBoard(text));
  const touches = (tile) =>
    contacts(board, tile, tiles).some(({ neighbour }) => tileOn(reason.cells, neighbour));
  expect([...new Set(used.filter(touches).map(writeTile))]).toEqual([formatMove(move)]);
}

function checkWin(puzzle, played, { move, reason: { code }, tries }) {
  const game = played.reduce((before, each) => before.play(each), gameOf(puzzle));
  const turns = puzzle.moves - Math.ceil(played.length / 2);
  const next = game.copy().play(formatMove(move));
  const playable = ({ board, hands, rules }, seat) =>
    placements(board, hands[seat], rules).map(({ series }) => series);
  expect(game.legalMoves()).toContain(formatMove(move));
  expect(code === 'defence').toBe(game.turn === 1);
  if (code === 'defence') return;
  if (code === 'goes-out') expect(next.hands[0]).toBe('');
  if (code === 'only-move') expect(game.legalMoves()).toHaveLength(1);
  if (code === 'blocks') expect([playable(game, 1).length > 0, playable(next, 1)]).toEqual([true, []]);
  if (code === 'opens-place')
    expect(playable(game, 0)).not.toEqual(expect.arrayContaining(playable(next, 0)));
  if (code === 'trial') expect(asText([move, ...tries.map(({ move }) => move)])).toEqual(game.legalMoves());
  if (turns > MOST_TO_SEARCH) return;
  expect(wins(next, turns - 1)).toBe(true);
  for (const failed of tries) {
    expect(lasts(game.copy().play(formatMove(failed.move)), turns - 1, failed.steps)).toBe(false);
  }
}

/** Whether seat 0 can make some more turns, whatever seat 1 does, without having plainly lost. */
function lasts(game, turns, steps) {
  if (game.result) return game.hands[0] === '';
  if (game.hands[0].length > turns || isStranded(game)) return false;
  if (steps === 0) return true;
  const moves = game.legalMoves();
  if (game.turn === 0) return moves.some((move) => lasts(game.copy().play(move), turns - 1, steps - 1));
  return moves.every((move) => lasts(game.copy().play(move), turns, steps));
}

/** Whether seat 0 holds a series that no chain of the tiles in hand leads to. */
function isStranded({ board, hands, rules }) {
  const held = hands.join('');
  const reached = new Set(placements(board, held, rules).map(({ series }) => series));
  for (const series of reached) {
    for (const tile of placements([{ series, rotation: 0, q: 0, r: 0 }], held, rules))
      reached.add(tile.series);
  }
  return [...hands[0]].some((series) => !reached.has(series));
}
