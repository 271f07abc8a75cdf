import { describe, expect, it } from 'vitest';
import { HelperRound } from '../../components/models/helper/helper-round.js';
import { ScoreSheet } from '../../components/models/scores/score-sheet.js';
import { Game, parseMove } from '../../src/index.js';
import { memoryStorage } from './support.js';

function opened(model) {
  model.open('k');
  return model;
}

describe('a noted round', () => {
  const reopen = (storage) => opened(new HelperRound(storage, () => undefined));

  function noted(view) {
    const storage = memoryStorage();
    const fields = { seat: 0, turn: 0, board: '1r0@0,0', hand: '1', handSizes: [1, 4], version: 1, ...view };
    storage.set('hexacodo:helper:k', JSON.stringify(fields));
    return { round: reopen(storage), storage };
  }

  it.each([1, 2, 3, 4])('knows what the seat knows of a real round, to its end: seed %i', (seed) => {
    const game = new Game({ players: seed + 1, seed, rules: { handSize: 5 } });
    const { round } = noted(game.view(0));
    while (!game.result) {
      const [move] = game.legalMoves();
      if (move.kind === 'place') round.lay(move);
      else round.drawOrPass(game.turn ? undefined : game.toSetup().reserve[0]);
      game.play(move);
      expect(game.view(0)).toMatchObject(round.view);
    }
    expect(round.value.ending).toEqual({ winners: game.result.winners, blocked: false });
  });

  it('keeps the turn and the names with their players as seats come and go', () => {
    const { round, storage } = noted({ handSizes: [1, 4, 5], turn: 2 });
    round.rename(2, 'Mamie');
    round.addSeat();
    expect(round.view.turn).toBe(2);
    round.removeSeat(1);
    expect(reopen(storage).value.entered).toMatchObject({
      turn: 1,
      handSizes: [1, 5, 8],
      names: ['', 'Mamie'],
    });
    expect(round.view).not.toHaveProperty('names');
  });

  const endings = {
    'the person has won': [{}, ['1r3@1,0'], { winners: [0], blocked: false }],
    'another has won': [{ turn: 1, handSizes: [1, 1] }, ['1r3@1,0'], { winners: [1], blocked: false }],
    'it is blocked': [{ handSizes: [1, 62], passes: 2 }, [], { winners: [], blocked: true }],
  };
  it.each(Object.entries(endings))(
    'keeps its result through a correction when %s',
    (_, [view, moves, ending]) => {
      const { round, storage } = noted(view);
      for (const move of moves) round.lay(parseMove(move));
      round.goTo('table');
      round.lift(parseMove('1r0@0,0'));
      expect(reopen(storage)).toMatchObject({ step: 'play', value: { ending } });
    },
  );

  it('gives back the tile and the turn when the last tile is lifted, even after another correction', () => {
    for (const corrections of [[], ['Cr3@-1,0']]) {
      const { round } = noted();
      round.lay(parseMove('1r3@1,0'));
      round.goTo('table');
      for (const tile of corrections) round.lay(parseMove(tile));
      round.lift(parseMove('1r3@1,0'));
      expect(round.view).toMatchObject({ hand: '1', handSizes: [1, 4], turn: 0, history: [] });
      expect(round.value.ending).toBeUndefined();
    }
  });
});

describe('a score sheet', () => {
  function afterOneRound(players = 2) {
    const storage = memoryStorage();
    const sheet = opened(new ScoreSheet(storage));
    for (let seat = 1; seat < players; seat++) {
      if (seat > 1) sheet.addPlayer();
      sheet.setCount(seat, 0, 3);
    }
    sheet.addRound();
    return { sheet, reload: () => opened(new ScoreSheet(storage)) };
  }

  it('adds a last round that was counted before it stops', () => {
    const { sheet } = afterOneRound();
    sheet.setCount(0, 2, 1);
    expect([sheet.stop(), sheet.value.totals, sheet.value.ranks]).toEqual([true, [10, 3], [2, 1]]);
  });

  it('does not stop on a round that is half counted', () => {
    const { sheet } = afterOneRound(3);
    sheet.setCount(0, 2, 1);
    expect([sheet.stop(), sheet.value.sheet.ended]).toEqual([false, false]);
  });

  it.each(['undo', 'goOn'])('goes on after a stop and a reload, by %s', (way) => {
    const { sheet, reload } = afterOneRound();
    sheet.stop();
    const again = reload();
    again[way]();
    expect([again.value.sheet.ended, again.value.totals]).toEqual([false, [0, 3]]);
  });

  it('keeps an open correction through a reload, and undoes it in one step', () => {
    const { sheet, reload } = afterOneRound();
    sheet.openCorrection(0);
    sheet.setCount(1, 1, 1);
    const again = reload();
    again.saveCorrection();
    expect(again.value.totals).toEqual([0, 8]);
    again.undo();
    expect([again.value.totals, again.value.sheet.correction]).toEqual([[0, 3], undefined]);
  });

  it('brings back a correction that was closed with changes, and makes no step of one without', () => {
    const { sheet } = afterOneRound();
    sheet.openCorrection(0);
    sheet.setCount(1, 1, 1);
    sheet.closeCorrection();
    sheet.openCorrection(0);
    sheet.closeCorrection();
    sheet.undo();
    expect(sheet.value.count.scores).toEqual([0, 8]);
  });
});
