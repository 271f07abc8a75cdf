import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SavedValue } from '../../components/models/saving/saved-value.js';
import { ScoreSheet } from '../../components/models/scores/score-sheet.js';
import { Settings } from '../../components/models/settings.js';
import { memoryStorage } from './support.js';

const FORMAT = {
  kind: 'note',
  version: 1,
  read: ({ text, extra }) => ({ text: text.slice(), extra }),
  write: (value) => value,
  blank: () => ({ text: '' }),
};
const [KEY, HISTORY] = ['hexacodo:note:k', 'hexacodo:undo:note:k'];

function open(storage) {
  const save = new SavedValue(FORMAT, storage);
  save.open('k');
  save.resume();
  return save;
}

function written(storage, ...texts) {
  const save = open(storage);
  for (const text of texts) save.set({ text });
  return save;
}

describe('a saved value', () => {
  it('undoes and redoes as a plain list would, whatever reloads and other tabs come between', () => {
    const value = fc.record({ text: fc.string({ maxLength: 2 }), extra: fc.constantFrom(undefined, 1, [2]) });
    const actions = fc.array(fc.oneof(value, fc.constantFrom('undo', 'redo', 'reload', 'other tab')), {
      maxLength: 40,
    });
    const property = fc.property(actions, (list) => {
      const storage = memoryStorage();
      let [save, other] = [open(storage), open(storage)];
      let [values, at] = [[{ text: '' }], 0];
      for (const action of list) {
        if (action === 'reload') save = open(storage);
        else if (action === 'other tab') [save, other] = [other, save];
        else if (typeof action === 'string') {
          save[action]();
          at = Math.max(0, Math.min(at + (action === 'undo' ? -1 : 1), values.length - 1));
        } else if (JSON.stringify(action) !== JSON.stringify(values[at])) {
          save.set(action);
          values = [...values.slice(0, ++at), action];
        }
        storage.flush();
        expect(save.value).toEqual(values[at]);
        expect([save.canUndo, save.canRedo]).toEqual([at > 0, at < values.length - 1]);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses a change, and an undo, that were made on a stale value', () => {
    const storage = memoryStorage();
    written(storage, 'a');
    const [writer, undoer] = [open(storage), open(storage)];
    written(storage, 'b');
    expect(writer.set({ text: 'c' })).toBe(false);
    undoer.undo();
    expect([writer, undoer, open(storage)].map(({ value }) => value.text)).toEqual(['b', 'b', 'b']);
  });

  it('makes one step of the typing in one field', () => {
    const save = open(memoryStorage());
    for (const [text, field] of ['a1', 'b1', 'c2', 'd2']) save.set({ text }, `typing in ${field}`);
    save.undo();
    expect(save.value.text).toBe('b');
    save.undo();
    expect([save.value.text, save.canUndo]).toEqual(['', false]);
  });

  it.each([
    ['is not JSON', () => '{'],
    ['is from a later version', (text) => text.replace('"version":1', '"version":2')],
    ['has a step that cannot be read', (text) => text.replace('"text":"a"', '"text":5')],
  ])('is whole when its history %s', (_, damage) => {
    const storage = memoryStorage();
    written(storage, 'a', 'b');
    storage.set(HISTORY, damage(storage.get(HISTORY)));
    const save = open(storage);
    save.undo();
    expect([save.value.text, save.error, save.canUndo]).toEqual(['b', undefined, false]);
  });

  it('drops the history of a save that an older release has written over', () => {
    const storage = memoryStorage();
    written(storage, 'a', 'b');
    storage.set(KEY, '{"text":"z","version":1}');
    expect(open(storage).canUndo).toBe(false);
  });

  it('keeps the value rather than its history where storage is nearly full', () => {
    const storage = memoryStorage({ room: 700 });
    const save = written(storage, 'a'.repeat(250), 'b'.repeat(500));
    expect([open(storage).value.text[0], save.canUndo]).toEqual(['b', true]);
  });

  it('stores a bounded history, the latest steps first', () => {
    const storage = memoryStorage();
    written(storage, ...Array.from({ length: 80 }, (_, step) => String(step).padEnd(2000)));
    const save = open(storage);
    save.undo();
    expect(save.value.text.trim()).toBe('78');
    expect(storage.get(HISTORY).length).toBeLessThan(60_000);
  });

  it('reads a history of version 1', () => {
    const storage = memoryStorage();
    const stored = JSON.parse(readFileSync('tests/fixtures/undo-history-1.json', 'utf8'));
    for (const [key, text] of Object.entries(stored)) storage.set(key, text);
    const sheet = new ScoreSheet(storage);
    sheet.open('club');
    expect(sheet.value.sheet.correction).toEqual({
      round: 0,
      leftovers: [
        [0, 0, 0],
        [1, 1, 0],
      ],
    });
    sheet.redo();
    expect([sheet.value.sheet.correction, sheet.value.totals]).toEqual([undefined, [0, 1]]);
    while (sheet.canUndo) sheet.undo();
    expect(sheet.value.sheet).toMatchObject({ names: ['', ''], rounds: [] });
  });
});

describe('the settings', () => {
  it('keep what another tab has turned on, even before they have heard of it', () => {
    const storage = memoryStorage();
    const [first, second] = [new Settings(storage), new Settings(storage)];
    first.turn('shapes', true);
    second.turn('sounds', true);
    expect(new Settings(storage).value).toEqual({ shapes: true, digits: false, sounds: true });
  });

  it('open with the labels and the pips that were chosen', () => {
    const storage = memoryStorage();
    storage.set('hexacodo:settings', readFileSync('tests/fixtures/settings-1-labels.json', 'utf8'));
    expect(new Settings(storage).value).toMatchObject({ sounds: true, pips: true, labels: 'off' });
  });

  it('never ask for both pips and digits', () => {
    const settings = new Settings(memoryStorage());
    const after = (setting) => (settings.turn(setting, true), [!!settings.value.pips, settings.value.digits]);
    expect(['digits', 'pips', 'sounds', 'digits'].map(after)).toEqual([
      [false, true],
      [true, false],
      [true, false],
      [false, true],
    ]);
  });
});
