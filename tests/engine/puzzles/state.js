// A `fill` or a `bridge` in play, on the slow rules.
import { BOX, readBoard, readTile, tileOn, writeTile } from '../reference/rules.js';
import { readCells, tilesFor } from './slow.js';

export const cellsAsText = (cells) => cells.map(({ q, r }) => `${q},${r}`).sort();
export const isJoker = (tiles, name) =>
  tiles.some((tile) => tile.series === name && !(tile.colours && tile.pips));
export const copies = (hand, series) => hand.split(series).length - 1;

export function stateAfter({ board, cells = '', hand, tiles = BOX }, played) {
  return played.map(readTile).reduce(lay, { board: readBoard(board), cells: readCells(cells), hand, tiles });
}

export function lay({ board, cells, hand, tiles }, tile) {
  const left = cells.filter((cell) => !tileOn([tile], cell));
  return { board: [...board, tile], cells: left, hand: hand.replace(tile.series, ''), tiles };
}

export const choicesOn = ({ board, hand, tiles }, cell, series = hand) =>
  tilesFor(board, series, cell, tiles);
export const placesFor = (state, series) =>
  state.cells.filter((cell) => choicesOn(state, cell, series).length);
const isOnly = (choices, tile) => choices.map(writeTile).join() === writeTile(tile);
export const isOnlyTile = (state, tile) => isOnly(choicesOn(state, tile), tile);
export const isOnlyPlace = (state, tile) =>
  placesFor(state, tile.series).length === copies(state.hand, tile.series) &&
  isOnly(choicesOn(state, tile, tile.series), tile);
export const isForced = (state, tile) => isOnlyTile(state, tile) || isOnlyPlace(state, tile);
