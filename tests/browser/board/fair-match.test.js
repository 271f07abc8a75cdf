import { Match } from 'hexacodo';
import { fixture } from '../helper/suites.js';
import {
  choose,
  click,
  expect,
  field,
  mountBoard,
  named,
  openHost,
  part,
  press,
  query,
  recordEvents,
  rendered,
  textOf,
  TWO_PEOPLE,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const saved = () => JSON.parse(localStorage.getItem('hexacodo:board:fair'));
const picked = (board) => query(board, '[name="match-kind"]:checked')?.value;
const roundsOnOffer = (board) => [...field(board, 'Rounds').options].map(textOf);

async function openPanel(attributes = TWO_PEOPLE) {
  const board = await mountBoard(`${attributes} storage-key="fair"`);
  await click(part(board, 'new-game-button'));
  return board;
}

/** Plays the match to its end, and gives the seat that opened each round. */
async function openersOf(board) {
  const [openers, ends] = [[], recordEvents(board, 'hexacodo-match-end')];
  for (;;) {
    openers.push(board.game.turn);
    while (!board.game.result) board.play(board.game.legalMoves()[0]);
    await rendered(board);
    if (ends.length) return openers;
    await click(part(board, 'next-button'));
  }
}

describe('a fair match', () => {
  it("is offered beside the rulebook's, which is the default", async () => {
    const board = await openPanel();
    const [rulebook, fair] = ['rulebook', 'fair'].map((kind) => part(board, kind).getBoundingClientRect());
    expect([picked(board), fair.top]).to.deep.equal(['rulebook', rulebook.top]);
    await click(part(board, 'start-button'));
    expect(saved().lineup).to.deep.equal({ players: ['human', 'human'], opener: 0, nextOpener: 'winner' });
  });

  it('lets everyone open equally often on even deals, through a reload and a rematch', async () => {
    let board = await openPanel();
    await click(part(board, 'fair'));
    expect(roundsOnOffer(board)).to.deep.equal(['2', '4', '6', '8', '10']);
    await click(part(board, 'start-button'));
    const even = new Match({ players: 2, deal: 'even', seed: saved().match.seed }).nextRound();
    expect(board.game.toJSON()).to.deep.equal(even.toJSON());

    board.remove();
    board = await mountBoard(`${TWO_PEOPLE} storage-key="fair"`);
    expect(board.game.toJSON()).to.deep.equal(even.toJSON());
    expect(await openersOf(board)).to.deep.equal([0, 1, 0, 1]);
    await click(part(board, 'next-button'));
    expect(saved().match).to.deep.include({ deal: 'even', nextOpener: 'rotate', rounds: 4, leftovers: [] });
    await click(part(board, 'new-game-button'));
    expect(picked(board)).to.equal('fair');
  });

  it('follows the number of players, and with four only turns the opener', async () => {
    const board = await openPanel();
    await click(part(board, 'fair'));
    await click(named(board, 'Add a player'));
    expect(field(board, 'Rounds').value).to.equal('3');
    await click(named(board, 'Add a player'));
    expect(textOf(part(board, 'fair'))).to.include('No even deals for four or more.');
    await click(part(board, 'start-button'));
    expect(saved().match).to.not.have.property('deal');
    expect(await openersOf(board)).to.deep.equal([0, 1, 2, 3]);
  });

  it('is chosen with the keys, and gives back the rounds that were entered', async () => {
    const board = await openPanel(`${TWO_PEOPLE} rounds="5"`);
    named(board, 'Rulebook').focus();
    await press('ArrowRight');
    expect([picked(board), field(board, 'Rounds').value]).to.deep.equal(['fair', '6']);
    await press('ArrowLeft');
    expect([picked(board), field(board, 'Rounds').value]).to.deep.equal(['rulebook', '5']);
  });

  it('is no longer claimed once a house rule undoes it', async () => {
    const board = await openPanel();
    await click(part(board, 'fair'));
    await choose(field(board, 'Next opener'), 'The winner');
    expect([picked(board), field(board, 'Deals').value]).to.deep.equal([undefined, 'Even']);
  });

  it('opens whole from a save of version 1', async () => {
    const text = await fixture('board-1-even.json');
    localStorage.setItem('hexacodo:board:fair', text);
    const board = await mountBoard(
      `${TWO_PEOPLE} deal="even" next-opener="rotate" rounds="2" storage-key="fair"`,
    );
    expect(board.game.toJSON()).to.deep.equal(JSON.parse(text).game);
    expect(await openersOf(board)).to.have.length(2);
    expect(saved().match.deal).to.equal('even');
  });
});

describe('the attribute deal', () => {
  const even = new Match({ players: 2, deal: 'even', seed: 7 }).nextRound().toJSON();

  it('starts a match of even deals', async () => {
    const board = await mountBoard('seed="7"');
    expect(board.game.toJSON()).to.not.deep.equal(even);
    board.setAttribute('deal', 'Even');
    expect(board.game.toJSON()).to.deep.equal(even);
  });

  it("is an option of the frame's address", async () => {
    const { frame } = await openHost({ html: '', open: 'embed.html?deal=even&seed=7' });
    expect((await until(() => query(frame, 'hexacodo-board')?.game)).toJSON()).to.deep.equal(even);
  });

  it('says why four players cannot have it, and keeps the match', async () => {
    const board = await mountBoard(`players="${'human '.repeat(4)}"`);
    board.play(board.game.legalMoves()[0]);
    board.deal = 'even';
    await rendered(board);
    expect(textOf(part(board, 'error'))).to.include('two or three players, not 4');
    board.deal = 'random';
    expect(board.game.history).to.have.length(1);
  });
});
