import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { Drawing } from '../../components/models/editor/drawing.js';
import { generatePuzzle, parseMove } from '../../src/index.js';
import { readPuzzle } from '../../src/puzzles/puzzle.js';
import { memoryStorage, rethrow } from './support.js';

function load(storage = memoryStorage(), puzzle) {
  const onTooMany = vi.fn();
  const drawing = new Drawing(storage, { onError: rethrow, onAnswer() {}, onTooMany });
  drawing.open('k');
  if (puzzle) drawing.startFrom(readPuzzle(puzzle));
  return { drawing, onTooMany };
}

describe('a wrong contact in a drawing', () => {
  const faultsOf = (board) => load(undefined, { kind: 'bridge', board, hand: '6' }).drawing.value.faults;

  it.each([
    ['tiles that match', '1r0@0,0 1r3@1,0', []],
    ['tiles that do not touch', '1r0@0,0 2r0@2,0', []],
    ['the same colour with other pips', '1r0@0,0 2r3@1,0', [{ q: 1, r: 0, direction: 4 }]],
    ['the two jokers', 'Pr0@0,0 Cr3@1,0', [{ q: 1, r: 0, direction: 4 }]],
    ['one side out of two', '1r0@0,0 2r0@2,0 1r3@1,0', [{ q: 1, r: 0, direction: 1 }]],
    ['tiles far from the middle', '1r0@64,0 2r3@65,0', [{ q: 65, r: 0, direction: 4 }]],
  ])('is marked once, or not at all, for %s', (_, board, faults) => expect(faultsOf(board)).toEqual(faults));

  it('is only a warning, and goes with its tile', () => {
    const { drawing } = load(undefined, { kind: 'fill', board: '1r0@0,0', cells: '-1,0', hand: '1' });
    drawing.lay(parseMove('2r3@1,0'));
    expect(drawing.value).toMatchObject({ faults: { length: 1 }, puzzle: { board: '1r0@0,0 2r3@1,0' } });
    drawing.lift(parseMove('2r3@1,0'));
    expect(drawing.value.faults).toEqual([]);
  });

  it.each(['fill', 'bridge', 'win'])('is not found in a generated %s', (kind) => {
    expect(load(undefined, generatePuzzle({ kind, level: 3, seed: 1 })).drawing.value.faults).toEqual([]);
  });
});

describe("the opponent's hand in a drawing", () => {
  const WIN = { kind: 'win', board: '1r0@0,0', hands: ['1', '33333333'], moves: 1 };

  function overdrawn(storage) {
    const loaded = load(storage, WIN);
    loaded.drawing.setKind('fill');
    loaded.drawing.setHeld(0, '3', 2);
    loaded.drawing.setKind('win');
    return loaded;
  }

  it.each(['fill', 'bridge'])('leaves the whole box to a %s, and no more', (kind) => {
    const { drawing, onTooMany } = load(undefined, WIN);
    drawing.setKind(kind);
    drawing.lay(parseMove('3r0@3,0'));
    drawing.setHeld(0, '3', 7);
    expect(onTooMany).not.toHaveBeenCalled();
    drawing.setHeld(0, '3', 8);
    expect([onTooMany.mock.calls.length, drawing.value.draft.hands[0]]).toEqual([1, '13333333']);
  });

  it('comes back whole, also after a reload, and the excess is counted', () => {
    const storage = memoryStorage();
    overdrawn(storage);
    expect(load(storage).drawing.value).toMatchObject({
      draft: { hands: ['133', '33333333'] },
      excess: '33',
      lack: 'larger-box',
      puzzle: undefined,
    });
  });

  it('lets the person change anything that does not add to the excess', () => {
    const { drawing, onTooMany } = overdrawn();
    drawing.setHeld(0, '3', 3);
    expect(onTooMany).toHaveBeenCalledOnce();
    drawing.setHeld(0, '2', 1);
    drawing.setHeld(1, '3', 7);
    expect(drawing.value.excess).toBe('3');
    drawing.setHeld(1, '3', 6);
    expect(drawing.value.puzzle.hands).toEqual(['1233', '333333']);
  });

  it('is read from a save of version 1 that the box cannot hold', () => {
    const storage = memoryStorage();
    storage.set(
      'hexacodo:puzzle-editor:k',
      readFileSync('tests/fixtures/puzzle-drawing-1-excess.json', 'utf8'),
    );
    expect(load(storage).drawing.value).toMatchObject({
      draft: { hands: ['133', '33333333'] },
      excess: '33',
    });
  });
});
