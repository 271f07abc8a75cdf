import { formatMove, hint, legalMoves } from 'hexacodo';
import {
  click,
  expect,
  listen,
  marksOf,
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
  THREAT,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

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

  it('gives each chip its own reason, and marks the cells that its move closes and leaves open', async () => {
    const board = await mountSetup(THREAT);
    const heard = listen(board);
    const { candidates } = await board.hint();
    await rendered(board);
    const said = [];
    for (const rank of [2, 1, 0]) {
      const { closed, open, counted } = candidates[rank].reason;
      const names = (cells) => cells.map(({ q, r }) => `${q},${r}`);
      await click(queryAll(board, '.candidates button')[rank]);
      expect([marksOf(board, 'closed'), marksOf(board, 'open')]).to.deep.equal([closed, open].map(names));
      expect(heard.at(-1)).to.include(`Cells that close: ${names(closed).join('; ')}.`);
      if (counted) expect(statusOf(board)).to.include(`in ${counted.outOf}, instead of ${counted.insteadOf}`);
      said.push(statusOf(board));
    }
    expect(said[0]).to.match(/^The next player must draw or pass .* with the best move\.$/);
    expect(new Set(said).size).to.equal(3);
    await click(target(board, '0,2'));
    expect(marksOf(board, 'closed')).to.deep.equal([]);
  });

  it('shows one chance, with its margin, for moves that are as good as each other', async () => {
    // Whichever 1 is laid first, the other goes out at the next turn.
    const board = await mountSetup({ board: '1r0@0,0 1r3@1,0', hands: ['11', '2345'] });
    const { candidates } = await board.hint();
    await rendered(board);
    expect(candidates.slice(0, 3).map(({ reason }) => reason.code)).to.deep.equal(Array(3).fill('as-good'));
    const texts = queryAll(board, '.candidates button').map(textOf);
    expect(texts).to.deep.equal(Array(3).fill(texts[0]));
    expect(texts[0]).to.match(/^\d+%( ±\d+)?$/);
    expect(statusOf(board)).to.include('equally good');
  });

  for (const [bot, style] of [
    ['easy', 'unknown'],
    ['medium', 'casual'],
    ['expert', 'skilled'],
  ]) {
    it(`takes the ${bot} bot for ${style}`, async () => {
      const board = await mountSetup({ ...SETUP, hands: ['1235P', '11346'] }, `players="human ${bot}"`);
      const view = board.game.view(0);
      const expected = hint(view, { seed: `0 ${view.hand} ${view.board}`, opponents: style });
      expect(await board.hint()).to.deep.equal(expected);
    });
  }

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
