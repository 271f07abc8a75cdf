import { formatMove, legalMoves } from 'hexacodo';
import {
  click,
  expect,
  mountSetup,
  part,
  parts,
  query,
  queryAll,
  recordEvents,
  rendered,
  SETUP,
  statusOf,
  target,
  textOf,
  until,
} from './support.js';

describe('a hint', () => {
  it('comes in steps: the tile, the cell, then the reason and the candidates', async () => {
    const board = await mountSetup();
    const hints = recordEvents(board, 'hexacodo-hint');
    await click(part(board, 'hint-button'));
    const { move, candidates } = (await until(() => hints[0])).hint;
    await rendered(board);
    expect(query(board, '.hinted').dataset.series).to.equal(move.series);
    expect(parts(board, 'target')).to.deep.equal([]);

    await click(part(board, 'hint-button'));
    const cell = target(board, `${move.q},${move.r}`);
    expect(query(board, '.marked').offsetLeft).to.equal(cell.offsetLeft);
    expect(query(board, '.candidates')).to.equal(undefined);

    await click(part(board, 'hint-button'));
    const chips = queryAll(board, '.candidates button');
    expect(chips[1].getAttribute('aria-label')).to.include(`${Math.round(candidates[1].winRate * 100)}%`);
    expect(hints).to.have.length(1);
    await click(cell);
    expect(board.game.history[0].move).to.deep.equal(move);
  });

  for (const [lang, setup, reason] of [
    ['en', { hands: ['1', '3'] }, 'It is your last tile: you win the round.'],
    ['fr', { hands: ['1', '3'] }, 'C’est votre dernier pion\u00a0: vous gagnez la manche.'],
    ['fr', { hands: ['2', '3'], reserve: '4' }, 'Aucun pion ne va\u00a0: piochez.'],
  ]) {
    it(`says why: ${reason}`, async () => {
      const board = await mountSetup({ board: '1r0@0,0', ...setup }, `lang="${lang}"`);
      await board.hint();
      await rendered(board);
      expect(statusOf(board)).to.equal(reason);
    });
  }

  for (const value of ['off', 'false']) {
    it(`has no button with hints="${value}"`, async () => {
      const board = await mountSetup(SETUP, `hints="${value}"`);
      expect(board.hints).to.equal(false);
      expect(part(board, 'hint-button')).to.equal(undefined);
    });
  }

  it('is given by a board that is not in the page', async () => {
    const board = Object.assign(document.createElement('hexacodo-board'), { seed: 1 });
    expect(board.game.check((await board.hint()).move)).to.deep.equal({ ok: true });
  });

  it('is refused once the round is over', async () => {
    const board = await mountSetup({ board: '1r0@0,0', hands: ['', '3'] });
    expect((await board.hint().catch((error) => error)).code).to.equal('round-over');
  });
});

describe("a bot of the page's own", () => {
  async function seat(bot) {
    const board = await mountSetup();
    Object.assign(board, { bots: { mine: bot }, players: ['human', 'mine'] });
    const errors = recordEvents(board, 'hexacodo-error');
    board.play('1r3@1,0');
    await until(() => board.game.history.length === 2);
    await rendered(board);
    return { board, errors };
  }

  it('sees only its own view, and its move is made', async () => {
    const views = [];
    const { board, errors } = await seat((view) => legalMoves((views[0] = view)).at(-1));
    expect(views[0]).to.include({ seat: 1, hand: '113' });
    expect(formatMove(board.game.history[1].move)).to.equal(formatMove(legalMoves(views[0]).at(-1)));
    expect(errors).to.deep.equal([]);
  });

  const failures = {
    throws: () => {
      throw new Error('Oops');
    },
    rejects: () => Promise.reject('no'),
    'lays an illegal tile': () => ({ kind: 'place', series: '3', rotation: 0, q: 9, r: 9 }),
    'returns nothing': () => undefined,
  };
  for (const [failure, bot] of Object.entries(failures)) {
    it(`is reported when it ${failure}, and the game goes on`, async () => {
      const { board, errors } = await seat(bot);
      expect(errors.map(({ code }) => code)).to.deep.equal(['bot-failed']);
      expect(textOf(part(board, 'error'))).to.include('"mine"');
      expect(board.game.turn).to.equal(0);
    });
  }
});
