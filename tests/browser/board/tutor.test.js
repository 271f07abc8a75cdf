import { formatMove, Game } from 'hexacodo';
import { fixture } from '../helper/suites.js';
import {
  BLUNDER,
  click,
  doubleClick,
  expect,
  focused,
  lay,
  listen,
  marksOf,
  mountBoard,
  mountSetup,
  named,
  openHost,
  part,
  press,
  query,
  recordEvents,
  rendered,
  stack,
  statusOf,
  takeItIn,
  target,
  textOf,
  THREAT,
  TWO_PEOPLE,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const movesOf = (board) => board.game.history.map(({ move }) => formatMove(move));
const mountTutored = (attributes = 'tutor', setup = THREAT) =>
  mountSetup(setup, `${TWO_PEOPLE} ${attributes}`);

async function blunder(board) {
  await lay(board, '4', '1,1');
  await until(() => part(board, 'tutor'));
  return board;
}

describe('the tutor', () => {
  it('asks before a costly move, says why on request, and plays it once', async () => {
    const board = await mountTutored();
    const [moves, heard] = [recordEvents(board, 'hexacodo-move'), listen(board)];
    await click(stack(board, '4'));
    await doubleClick(target(board, '1,1'));
    await until(() => part(board, 'tutor'));
    expect(statusOf(board)).to.match(
      /^Are you sure\? This move wins 0% of the time, and the best one \d+%\.$/,
    );
    expect([heard.at(-1), moves]).to.deep.equal([statusOf(board), []]);

    await click(part(board, 'why-button'));
    expect(statusOf(board)).to.include('The next player must draw or pass');
    expect(marksOf(board, 'closed')).to.not.deep.equal([]);
    await doubleClick(part(board, 'anyway-button'));
    expect([movesOf(board), moves.map(({ source }) => source)]).to.deep.equal([[BLUNDER], ['user']]);
  });

  for (const [way, takeBack] of Object.entries({
    '"Think again"': (board) => click(part(board, 'think-button')),
    Undo: (board) => click(part(board, 'undo-button')),
    Escape: () => press('Escape'),
  })) {
    it(`gives back that move alone on ${way}, and lets a good one through`, async () => {
      const board = await mountTutored('tutor', {
        ...THREAT,
        board: THREAT.board.replace(' Cr3@0,1', ''),
        hands: ['144', '6C'],
        turn: 1,
      });
      board.play('Cr3@0,1');
      await blunder(board);
      await takeBack(board);
      expect([movesOf(board), part(board, 'tutor'), query(board, '.ghost')]).to.deep.equal([
        ['Cr3@0,1'],
        undefined,
        undefined,
      ]);
      await lay(board, '4', '0,2');
      await until(() => movesOf(board).length === 2);
    });
  }

  it('takes the focus, and hands it back to the hand', async () => {
    const board = await blunder(await mountTutored());
    await until(() => focused() === part(board, 'think-button'));
    await takeItIn();
    await press('Enter');
    await until(() => focused().matches('[part~="hand-tile"]'));
  });

  it('says the same whatever the other hand holds', async () => {
    const first = await blunder(await mountTutored());
    const said = statusOf(first);
    first.remove();
    expect(statusOf(await blunder(await mountTutored('tutor', { ...THREAT, hands: ['144', '2'] })))).to.equal(
      said,
    );
  });

  it("never holds a script's move, which takes the place of the one that waits", async () => {
    const board = await blunder(await mountTutored());
    board.play('1r0@1,1');
    expect(movesOf(board)).to.deep.equal(['1r0@1,1']);
    await rendered(board);
    expect(part(board, 'tutor')).to.equal(undefined);
  });

  it('leaves the tile in the hand after a reload', async () => {
    const first = await blunder(await mountTutored('tutor storage-key="t"'));
    first.remove();
    const board = await mountBoard(`${TWO_PEOPLE} tutor storage-key="t"`);
    expect([movesOf(board), board.game.view(0).hand]).to.deep.equal([[], '144']);
  });

  it('keeps its question while a source says the same position, and drops it for another', async () => {
    const [game, played] = [Game.fromSetup(THREAT), []];
    let notify;
    const source = {
      subscribe: (listener) => ((notify = listener), () => {}),
      play: (move) => void played.push(move),
    };
    const send = (away) => {
      const seats = [{ kind: 'human' }, { kind: 'human', away }];
      source.state = { view: game.view(0), seats, round: 1, totals: [0, 0], ranks: [1, 1], over: false };
      notify?.();
    };
    send(false);
    const board = Object.assign(await mountBoard('tutor'), { source });
    await rendered(board);
    await blunder(board);
    send(true);
    await rendered(board);
    expect(part(board, 'tutor')).to.not.equal(undefined);
    game.play('4r0@0,2');
    send(true);
    await rendered(board);
    expect([part(board, 'tutor'), played]).to.deep.equal([undefined, []]);
  });

  for (const attributes of ['', 'tutor="off"', 'tutor hints="off"']) {
    it(`is off with ${attributes || 'no attribute'}`, async () => {
      const board = await mountTutored(attributes);
      await lay(board, '4', '1,1');
      expect(movesOf(board)).to.deep.equal([BLUNDER]);
      await click(part(board, 'settings-button'));
      expect(!!query(board, '[name="tutor"]'), 'offered in the settings').to.equal(!attributes);
    });
  }

  it('is turned on in the settings, which are stored', async () => {
    const board = await mountTutored('');
    await click(part(board, 'settings-button'));
    await click(query(board, '[name="tutor"]'));
    await click(named(board, 'Close'));
    await blunder(board);
    expect(JSON.parse(localStorage.getItem('hexacodo:settings')).tutor).to.equal(true);
    await click(part(board, 'settings-button'));
    await click(query(board, '[name="tutor"]'));
  });

  it('is on from settings of version 1', async () => {
    localStorage.setItem('hexacodo:settings', await fixture('settings-1-tutor.json'));
    const { frame } = await openHost({
      html: '<script src="hexacodo.js"></script><hexacodo-board></hexacodo-board>',
    });
    await click(await until(() => part(frame, 'settings-button')));
    expect((await until(() => query(frame, '[name="tutor"]'))).checked).to.equal(true);
  });

  it('names a value that it cannot read', async () => {
    expect(textOf(part(await mountBoard('tutor="maybe"'), 'error')))
      .to.include('tutor')
      .and.include('maybe');
  });
});
