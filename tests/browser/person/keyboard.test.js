import {
  expect,
  focused,
  listen,
  mount,
  mountBoard,
  mountSetup,
  part,
  playRound,
  press,
  rendered,
  SETUP,
  stack,
  takeItIn,
  target,
  TWO_PEOPLE,
  until,
} from '../board/support.js';

const nameOfFocused = () => focused().getAttribute('aria-label');

async function reach(isThere, key) {
  for (let presses = 0; presses < 12 && !isThere(focused()); presses++) await press(key);
  expect(isThere(focused()), `${key} reaches the control`).to.equal(true);
}

describe('a person with only a keyboard', () => {
  it('plays a whole round, and the focus is always visible on the board', async () => {
    (await mount('<input aria-label="Before" />')).focus();
    const board = await mountBoard('seed="11"');
    await press('Tab');
    expect(focused().part.contains('hand-tile')).to.equal(true);

    await playRound(board, async () => {
      const made = board.game.history.length;
      const [move] = board.game.legalMoves();
      if (move.kind === 'place') {
        await reach(({ dataset }) => !!dataset.series, 'Shift+Tab');
        await reach(({ dataset }) => dataset.series === move.series, 'ArrowRight');
        await press('Enter');
        await until(() => focused().part.contains('target'));
        await press('ArrowDown');
      } else await reach((control) => control === part(board, 'draw-button'), 'Tab');
      await press('Enter');
      await until(() => board.game.history.length > made);
      expect(document.activeElement).to.equal(board);
      expect(getComputedStyle(focused()).outlineStyle).to.equal('solid');
    });
    expect(focused()).to.equal(part(board, 'next-button'));
    await takeItIn();
    await press('Enter');
    expect(board.game.result).to.equal(undefined);
    expect(document.activeElement).to.equal(board);
  });

  it('reaches every target with the arrows, and goes back with Escape', async () => {
    const board = await mountSetup();
    stack(board, '1').focus();
    await press('Enter');
    const visited = new Set();
    for (let step = 0; step < 6; step++) {
      visited.add(focused().dataset.cell);
      await press('ArrowRight');
    }
    expect(visited.size).to.equal(6);
    await press('Escape');
    expect(focused()).to.equal(stack(board, '1'));
    expect(part(board, 'target')).to.equal(undefined);
  });

  it('goes through the hand-over', async () => {
    const board = await mountSetup(SETUP, 'players="human human"');
    part(board, 'hand-over').focus();
    await press('Enter', 'Enter', 'Enter');
    expect(nameOfFocused()).to.equal('Show the hand of Player 2');
  });
});

describe('a person with a screen reader', () => {
  it('explores the board tile by tile', async () => {
    const board = await mountSetup({ board: '1r0@0,0 Cr3@1,0', hands: ['1', '2'] });
    part(board, 'hint-button').focus();
    await press('Tab');
    expect(nameOfFocused()).to.match(
      /^Series 1 tile\. North-east red 1, .* At 0,0, west of a colours joker \(blue\)/,
    );
    await press('ArrowRight');
    expect(nameOfFocused()).to.match(/^Colours joker\. .* At 1,0, east of a series 1 tile \(blue 2\)/);
  });

  it('hears each refusal, move, draw and result once', async () => {
    const setup = { board: '1r0@0,0', hands: ['11', '3'], reserve: '4' };
    const board = await mountSetup(setup, `${TWO_PEOPLE} names="Zoé, Papa" assist="none"`);
    const heard = listen(board);
    stack(board, '1').focus();
    await press('Enter');
    target(board, '1,0').focus();
    expect(nameOfFocused()).to.equal('Free cell at 1,0, east of a series 1 tile (blue 2)');
    await press('Enter', 'r', 'r', 'r', 'Enter');
    for (const move of ['draw', '1r3@-1,0']) {
      board.play(move);
      await rendered(board);
    }
    expect(heard.filter((text) => !text.startsWith('Series 1 tile.'))).to.deep.equal([
      'Neither colour nor pips match: yellow 5 against blue 2.',
      'Zoé lays a series 1 tile at 1,0, east of a series 1 tile (blue 2). Your turn, Papa.',
      'Papa draws a tile. Your turn, Zoé.',
      'Zoé lays a series 1 tile at -1,0, west of a series 1 tile (yellow 5). Zoé wins the round! ' +
        'Zoé: score 0, total 0. Papa: score 2, total 2.',
    ]);
  });

  it('hears which tile they drew', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['2', '1'], reserve: 'P' }, '');
    const heard = listen(board);
    part(board, 'draw-button').focus();
    await press('Enter');
    expect(heard[0]).to.equal('You draw a tile. It is a points joker.');
  });

  it('hears where a hint goes', async () => {
    const board = await mountSetup();
    const heard = listen(board);
    const { move } = await board.hint();
    await rendered(board);
    expect(heard).to.have.length(1);
    expect(heard[0]).to.include(`at ${move.q},${move.r}`);
  });
});
