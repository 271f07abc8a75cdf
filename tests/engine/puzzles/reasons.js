// Checks each claim of a hint against the slow rules.
import { expect } from 'vitest';
import { formatMove } from '../../../src/index.js';
import { contacts, placements, readBoard, tileOn, writeTile } from '../reference/rules.js';
import { asText } from '../support/games.js';
import { expectTrueRefutation, replayWin } from './lines.js';
import { bridges, gameOf, groupOf, tilesFor, wins } from './slow.js';
import { cellsAsText, isJoker, isOnlyPlace, isOnlyTile, choicesOn, placesFor, stateAfter } from './state.js';

/** The slow solvers take minutes past this many tiles, so larger positions get only the quick checks. */
const MOST_TO_SEARCH = 3;

export function expectTrueReason(puzzle, played, hint) {
  for (const failed of hint.tries) expectTrueRefutation(puzzle, played, failed);
  if (hint.refutation) {
    const wrong = hint.takeBack.map(formatMove);
    const kept =
      puzzle.kind === 'win' ? played.slice(0, -wrong.length) : played.filter((move) => !wrong.includes(move));
    expect(wrong).toContain(formatMove(hint.refutation.move));
    expectTrueRefutation(puzzle, kept, hint.refutation);
  }
  if (!hint.move) return;
  if (puzzle.kind === 'win') return checkWin(puzzle, played, hint);
  (puzzle.kind === 'fill' ? checkFill : checkBridge)(stateAfter(puzzle, played), hint);
}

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
    for (const failed of tries) checkFailure(failed);
  }
}

/** The older fields of a try say what its line and its cause do. */
function checkFailure({ line, forced, steps, code, cells, series, cause }) {
  expect([forced, steps, series]).toEqual([line, line.length, cause.series]);
  expect(code).toBe(cause.code === 'too-few-places' ? 'no-place' : cause.code);
  expect(cellsAsText(cells)).toEqual(cellsAsText([cause.cell ?? cause.cells ?? cause.gaps].flat(2)));
}

function checkBridge(state, { move, reason, tries }) {
  const { board, hand, tiles } = state;
  const legal = placements(board, hand, { tiles });
  expect(legal.map(writeTile)).toEqual(
    expect.arrayContaining(asText([move, ...tries.map(({ move }) => move)])),
  );
  if (reason.code === 'search') return;
  expect(cellsAsText(reason.cells)).toEqual(cellsAsText(groupOf(board, reason.cells[0])));
  if (reason.code !== 'all-needed') expect(tries.length > 0).toBe(reason.code === 'trial');
  for (const { line, steps } of tries) expect(line.length).toBeLessThanOrEqual(steps);
  if (hand.length > MOST_TO_SEARCH) return;
  const solutions = bridges(board, hand, tiles);
  if (reason.code === 'all-needed')
    return expect(solutions).toEqual([expect.stringContaining(formatMove(move))]);
  // The other two reasons say that no other tile beside the group is part of a solution.
  const used = solutions.flatMap((text) => readBoard(text));
  const touches = (tile) =>
    contacts(board, tile, tiles).some(({ neighbour }) => tileOn(reason.cells, neighbour));
  expect([...new Set(used.filter(touches).map(writeTile))]).toEqual([formatMove(move)]);
}

function checkWin(puzzle, played, { move, reason: { code }, tries, line }) {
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
  const afterEach = (from) => from.legalMoves().map((each) => from.copy().play(each));
  if (code === 'enough-places') {
    expect(next.hands[0]).toHaveLength(1);
    for (const replied of afterEach(next)) expect(playable(replied, 0)).not.toEqual([]);
  }
  if (code === 'last-place') {
    const placesLeft = (board) => placements(board, move.series, game.rules).length;
    const threats = placements(game.board, game.hands[1], game.rules);
    expect(placesLeft(game.board)).toBe(1);
    expect(threats.map((tile) => placesLeft([...game.board, tile]))).toContain(0);
  }
  if (code === 'every-reply')
    expect(replayWin(puzzle, played, [move, ...line].map(formatMove)).at(-1).hands[0]).toBe('');
  // Seat 0 holds out in each line for as many turns as it can be sure of.
  for (const failed of tries) expect(1 + (failed.line.length >> 1)).toBeGreaterThanOrEqual(failed.steps);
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
