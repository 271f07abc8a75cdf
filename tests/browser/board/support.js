import { Game } from 'hexacodo';
import 'hexacodo/elements';
import { click, mount, part, parts, queryAll, rendered, settled, textOf, until } from '../support/index.js';

export * from '../support/index.js';

export const mountBoard = (attributes = '') => mount(`<hexacodo-board ${attributes}></hexacodo-board>`);

/** Seat 0 can lay its 1 and its points joker, but not its 2. */
export const SETUP = { board: '1r0@0,0', hands: ['12P', '113'], reserve: '456' };
/** Seat 1 is about to go out. Only a tile at 0,2 leaves it no place, so `BLUNDER` throws the round away. */
export const THREAT = {
  board: '5r0@0,0 Cr3@1,-1 3r0@2,-2 3r3@3,-3 Cr3@0,1',
  hands: ['144', '6'],
  reserve: '225335',
};
export const BLUNDER = '4r0@1,1';
export const TWO_PEOPLE = 'players="human human" hands="open"';

export async function mountSetup(setup = SETUP, attributes = TWO_PEOPLE) {
  const board = await mountBoard(attributes);
  board.game = Game.fromSetup(setup);
  await settled(board);
  return board;
}

/** A round that is over, made of the first legal move of each turn. */
export function finishedGame(options = { players: 2, seed: 1 }) {
  const game = new Game(options);
  while (!game.result) game.play(game.legalMoves()[0]);
  return game;
}

/** The round of `THREAT`, which seat 0 has lost by its blunder. */
export function blunderedGame() {
  const game = Game.fromSetup(THREAT);
  game.play(BLUNDER);
  game.play(game.legalMoves()[0]);
  return game;
}

export const stack = (board, series) => part(board, 'hand-tile', `[data-series="${series}"]`);
export const target = (board, cell) => part(board, 'target', `[data-cell="${cell}"]`);
export const cellsOf = (board, name) => parts(board, name).map(({ dataset }) => dataset.cell);
export const marksOf = (board, name) => parts(board, `${name}-cell`).map(({ dataset }) => dataset.at);
export const statusOf = (board) => textOf(part(board, 'status'));
export const named = (board, name) =>
  queryAll(board, 'button, input, select').find(
    (control) => (control.getAttribute('aria-label') ?? textOf(control)) === name,
  );

export async function choose(select, text) {
  select.selectedIndex = [...select.options].findIndex((option) => textOf(option) === text);
  select.dispatchEvent(new Event('change'));
  await rendered(select.getRootNode().host);
}

export const field = (board, label) =>
  queryAll(board, '.field').find((row) => textOf(row).startsWith(label)).lastElementChild;

/** Everything that a screen reader is told from now on. */
export function listen(board) {
  const heard = [];
  new MutationObserver((changes) =>
    heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map(textOf))),
  ).observe(queryAll(board, '[aria-live]')[0], { childList: true });
  return heard;
}

/** A bot that answers only when the test tells it to. */
export function heldBot() {
  const calls = [];
  const bot = (view, { signal }) => new Promise((answer) => calls.push({ view, signal, answer }));
  return { bot, calls };
}

/** Waits until a person has something to do, or the round is over. */
export function personsTurn(board) {
  return until(
    () =>
      part(board, 'results') ?? part(board, 'hand-over') ?? part(board, 'hand-tile', ':not([aria-disabled])'),
  );
}

/** Chooses a tile, then a cell. `press` is `click` or `tap`. */
export async function lay(element, series, cell, press = click) {
  await press(await until(() => stack(element, series)));
  await press(await until(() => target(element, cell)));
  await rendered(element);
}

/** Makes the first legal move with a pointer: `press` is `click` or `tap`. */
export async function takeTurn(board, press = click) {
  if (part(board, 'hand-over')) await press(part(board, 'hand-over'));
  const made = board.game.history.length;
  const [move] = board.game.legalMoves();
  if (move.kind === 'place') {
    await press(await until(() => stack(board, move.series)));
    await press(await until(() => target(board, `${move.q},${move.r}`)));
  } else await press(part(board, 'draw-button'));
  await until(() => board.game.history.length > made);
}

export async function playRound(board, turn = takeTurn) {
  while ((await personsTurn(board)) !== part(board, 'results')) await turn(board);
}
