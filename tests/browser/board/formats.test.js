// What a release has stored must open in every later one. Never edit a fixture: add one for each new version.
import { fixture } from '../helper/suites.js';
import { marksOn } from '../tile/support.js';
import { expect, mountBoard, openHost, query, recordEvents, until } from './support.js';

describe('version 1', () => {
  it('of a saved match opens whole: seats, the round in hand, and the rounds before it', async () => {
    localStorage.setItem('hexacodo:board:salon', await fixture('board-1.json'));
    const board = await mountBoard('storage-key="salon"');
    expect(board.game.toSetup()).to.deep.include({ board: '3r0@0,0 Pr1@1,-1', hands: ['PC', '44'], turn: 0 });

    const ends = recordEvents(board, 'hexacodo-match-end');
    while (!board.game.result) board.play(board.game.legalMoves()[0]);
    await until(() => ends.length);
    const [first, second] = board.game.result.scores;
    expect(ends[0].totals).to.deep.equal([first, second + 1]);
  });

  it('of the settings opens', async () => {
    localStorage.setItem('hexacodo:settings', await fixture('settings-1.json'));
    const { frame } = await openHost({
      html: '<script src="hexacodo.js"></script><hexacodo-board seed="4"></hexacodo-board>',
    });
    const hand = await until(() => query(frame, '.hand'));
    expect(marksOn(hand, '.numerals').length, 'digits').to.be.above(0);
    expect(new Set(marksOn(hand, '.pips')).size, 'shapes').to.equal(6);
  });
});
