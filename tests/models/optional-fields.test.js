// The fields that a save of version 1 may lack. The other fixtures pin the saves without them.
import { expect, it } from 'vitest';
import { Drawing } from '../../components/models/editor/drawing.js';
import { HelperRound } from '../../components/models/helper/helper-round.js';
import { ScoreSheet } from '../../components/models/scores/score-sheet.js';
import saves from '../fixtures/optional-fields-1.json';
import { loadMatch, memoryStorage } from './support.js';

function stored() {
  const storage = memoryStorage();
  for (const [key, save] of Object.entries(saves)) storage.set(key, JSON.stringify(save));
  return storage;
}

function valueOf(model) {
  model.open('k');
  return model.value;
}

it("opens a board's save with the seed that its page asked for", () => {
  const inputs = { players: 'human human', hands: 'open', seed: '5', handSize: 3 };
  const { save, match } = loadMatch(inputs, { storage: stored() });
  expect([save.error, match.game.toJSON()]).toEqual([undefined, saves['hexacodo:board:k'].game]);
});

it("opens the helper's round with its names, and its winner after a correction", () => {
  const { entered, ending } = valueOf(new HelperRound(stored(), () => undefined));
  expect([entered.names, ending.winners]).toEqual([['', 'Mamie'], [0]]);
});

it('opens a score sheet in the middle of a correction', () => {
  const { sheet, count } = valueOf(new ScoreSheet(stored()));
  expect([sheet.rounds[0][0][0], count.leftovers[0][0]]).toEqual([2, 3]);
});

it('opens a drawing with the puzzle that it started from, and its seven turns', () => {
  const { draft, puzzle } = valueOf(new Drawing(stored(), {}));
  expect([draft.startedFrom, puzzle.moves]).toEqual([saves['hexacodo:puzzle-editor:k'].startedFrom, 7]);
});
