// The default tiles may be corrected one day. Every save of an element must then open as it does today.
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, rethrow } from './support.js';
import { COSTLY, LETTERED, REVERSED } from './tile-sets.js';

/** Other faces, other penalties and one joker fewer. */
const CORRECTED = REVERSED.slice(0, -1).map((series, at) => ({ ...series, penalty: at + 2 }));

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

/** Each pinned save, as the keys and values that storage holds. */
const STORAGES = {
  'board-1': { 'hexacodo:board:k': fixture('board-1') },
  'helper-1': { 'hexacodo:helper:k': fixture('helper-1') },
  'scores-1': { 'hexacodo:scores:k': fixture('scores-1') },
  'puzzle-drawing-1': { 'hexacodo:puzzle-editor:k': fixture('puzzle-drawing-1') },
  'puzzle-progress-1': { 'hexacodo:puzzle:k': fixture('puzzle-progress-1') },
  'undo-history-1': fixture('undo-history-1'),
  'optional-fields-1': fixture('optional-fields-1'),
  'saved-tiles-1': fixture('saved-tiles-1'),
};

/** Loads the models anew. Gives the default that they have, and the way to open each kind of save. */
async function release(defaultSet) {
  vi.resetModules();
  vi.doMock('../../src/tiles.js', async (original) => ({
    ...(await original()),
    ...(defaultSet && { defaultTiles: () => structuredClone(defaultSet) }),
  }));
  const { DEFAULT_TILES } = await import('../../src/rules.js');
  const { BoardSave } = await import('../../components/models/match/board-save.js');
  const { Drawing } = await import('../../components/models/editor/drawing.js');
  const { HelperRound } = await import('../../components/models/helper/helper-round.js');
  const { PuzzleSession } = await import('../../components/models/puzzle/puzzle-session.js');
  const { ScoreSheet } = await import('../../components/models/scores/score-sheet.js');
  const valueOf = (model, name) => {
    model.open(name);
    expect(model.error).toBe(undefined);
    return model.value;
  };
  const open = {
    board(storage, storageKey) {
      const save = new BoardSave(storage);
      save.configure({ inputs: { players: 'human human', handSize: 3 }, storageKey });
      return save.value.progress.toJSON();
    },
    puzzle(storage, name) {
      const session = new PuzzleSession(storage, { onError: rethrow });
      session.open({ kind: 'fill', level: 2, tiles: DEFAULT_TILES }, name);
      return { ...session.progress, isMaking: session.isMaking };
    },
    helper: (storage, name) => valueOf(new HelperRound(storage, () => DEFAULT_TILES), name),
    scores: (storage, name) => valueOf(new ScoreSheet(storage), name),
    'puzzle-editor': (storage, name) => valueOf(new Drawing(storage, {}), name),
  };
  return { DEFAULT_TILES, ScoreSheet, open };
}

function storageOf(saves) {
  const storage = memoryStorage();
  for (const [key, save] of Object.entries(saves))
    storage.set(key, typeof save === 'string' ? save : JSON.stringify(save));
  return storage;
}

const today = await release();
const later = await release(CORRECTED);

describe('once the default tiles have changed', () => {
  it('new work has the new ones', () => {
    expect(later.DEFAULT_TILES).toEqual(CORRECTED);
    expect(later.open.scores(memoryStorage(), 'k').sheet.tiles).toEqual(CORRECTED);
    expect(today.open.scores(memoryStorage(), 'k').sheet.tiles).not.toEqual(CORRECTED);
  });

  const saves = Object.entries(STORAGES).flatMap(([file, stored]) =>
    Object.keys(stored)
      .filter((key) => !key.startsWith('hexacodo:undo'))
      .map((key) => [file, ...key.split(':').slice(1)]),
  );
  it.each(saves)('%s opens unchanged as a %s', (file, kind, name) => {
    const storage = storageOf(STORAGES[file]);
    const opened = (models) => JSON.parse(JSON.stringify(models.open[kind](storage, name)));
    expect(opened(later)).toEqual(opened(today));
    // A puzzle's streak is also copied to a key of its own.
    expect(Object.fromEntries(storage.texts)).toMatchObject(
      Object.fromEntries(storageOf(STORAGES[file]).texts),
    );
  });

  it('each step of a pinned undo history counts as it did', () => {
    const stepsIn = ({ ScoreSheet }) => {
      const sheet = new ScoreSheet(storageOf(STORAGES['undo-history-1']));
      sheet.open('club');
      const steps = [];
      for (; sheet.canUndo; sheet.undo()) {
        const { totals, count } = sheet.value;
        steps.push([sheet.value.sheet.names, totals, count.scores]);
      }
      return steps;
    };
    expect(stepsIn(today)).toHaveLength(4);
    expect(stepsIn(later)).toEqual(stepsIn(today));
  });
});

describe('a save that names its tiles', () => {
  const storage = storageOf(STORAGES['saved-tiles-1']);

  it('is scored by them', () => {
    expect(today.open.scores(storage, 'k')).toMatchObject({ sheet: { tiles: COSTLY }, totals: [0, 14] });
  });

  it('is drawn with them', () => {
    const puzzle = { kind: 'fill', board: 'Ar0@0,0', cells: '1,0', hand: 'J', tiles: LETTERED };
    expect(today.open['puzzle-editor'](storage, 'k').puzzle).toEqual(puzzle);
  });
});
