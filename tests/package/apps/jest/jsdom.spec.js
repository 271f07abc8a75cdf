/** @jest-environment jsdom */
const { expect, test } = require('@jest/globals');
const { Game } = require('hexacodo');
require('hexacodo/elements');
require('hexacodo/room');
require('./node.spec.js');

async function mount(markup) {
  const errors = [];
  const box = document.createElement('div');
  box.addEventListener('hexacodo-error', ({ detail }) => errors.push(detail.message));
  box.innerHTML = markup;
  document.body.replaceChildren(box);
  await box.firstChild.updateComplete;
  return { element: box.firstChild, errors };
}

test.each(['board', 'puzzle', 'puzzle-editor', 'helper', 'scores', 'lesson', 'tile', 'room server="/"'])(
  'a page can hold <hexacodo-%s>',
  async (name) => {
    const { element, errors } = await mount(`<hexacodo-${name}>`);
    expect(element.shadowRoot.querySelector('.frame')).not.toBeNull();
    expect(errors).toEqual([]);
  },
);

test('a page hears a move that is played by script', async () => {
  const { element: board, errors } = await mount(
    '<hexacodo-board players="human human" hands="open"></hexacodo-board>',
  );
  const heard = new Promise((resolve) => board.addEventListener('hexacodo-move', resolve));
  const [move] = board.game.legalMoves();
  board.play(move);
  expect((await heard).detail.move).toEqual(move);
  await board.updateComplete;
  expect(board.game).toBeInstanceOf(Game);
  expect(errors).toEqual([]);
});
