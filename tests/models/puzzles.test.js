import { describe, expect, it, vi } from 'vitest';
import { Drawing } from '../../components/models/editor/drawing.js';
import { Lesson } from '../../components/models/lesson/lesson.js';
import { PuzzleSession } from '../../components/models/puzzle/puzzle-session.js';
import { parseMove } from '../../src/index.js';
import { readPuzzle } from '../../src/puzzles/puzzle.js';
import { memoryStorage, rethrow } from './support.js';

const FILL = { kind: 'fill', board: '1r0@0,0 2r0@4,0', cells: '1,0 3,0', hand: '12' };
const WIN = { kind: 'win', board: '1r0@0,0', hands: ['11', '3'], moves: 7 };

describe('a puzzle in play', () => {
  function load(storage, ...moves) {
    const session = new PuzzleSession(storage, { onError: rethrow, onMove() {} });
    session.open({ kind: 'fill', level: 1, given: readPuzzle(FILL) }, 'k');
    for (const move of moves) session.play(parseMove(move));
    return session;
  }

  it('undoes a restart after a reload', () => {
    const storage = memoryStorage();
    const first = load(storage, '1r3@1,0');
    first.takeBack(first.progress.attempt.played);
    const second = load(storage);
    second.undo();
    expect(second.progress.attempt.played).toEqual([parseMove('1r3@1,0')]);
  });

  it('keeps its hints through undo', () => {
    const session = load(memoryStorage(), '1r3@1,0');
    session.countHint();
    session.play(parseMove('2r3@3,0'));
    session.undo();
    session.undo();
    expect(session.progress).toMatchObject({ hints: 1, attempt: { played: [] } });
  });

  it('comes back, half done, when the choice of another is undone', async () => {
    const session = load(memoryStorage(), '1r3@1,0');
    session.resume();
    session.choose({ kind: 'bridge', level: 1 });
    await vi.waitUntil(() => !session.isMaking, { timeout: 60_000 });
    expect(session.progress.attempt.start.kind).toBe('bridge');
    session.undo();
    session.suspend();
    expect(session.progress.attempt).toMatchObject({ start: { kind: 'fill' }, played: { length: 1 } });
  });
});

describe('a drawing that starts from a puzzle of the page', () => {
  function load(storage, puzzle) {
    const drawing = new Drawing(storage, { onError: rethrow, onAnswer() {}, onTooMany() {} });
    drawing.open('k');
    drawing.startFrom(readPuzzle(puzzle));
    return drawing;
  }

  it.each([1, 7, 64])('keeps its %i moves', (moves) => {
    const storage = memoryStorage();
    load(storage, { ...WIN, moves });
    expect(load(storage, { ...WIN, moves }).value.puzzle).toEqual({ ...WIN, moves });
  });

  it('keeps its changes from one load to the next', () => {
    const storage = memoryStorage();
    load(storage, WIN).setHeld(1, 'C', 1);
    expect(load(storage, WIN).value.puzzle.hands).toEqual(['11', '3C']);
  });

  it('gives way to another puzzle, until one undo brings it back for good', () => {
    const storage = memoryStorage();
    load(storage, WIN).setHeld(1, 'C', 1);
    const drawing = load(storage, FILL);
    expect(drawing.value.puzzle).toEqual(FILL);
    drawing.undo();
    expect(load(storage, FILL).value.puzzle.hands).toEqual(['11', '3C']);
  });
});

it('the lesson has the engine judge each example', () => {
  const lesson = new Lesson();
  const verdicts = [];
  for (; lesson.isExample; lesson.goTo(lesson.index + 1)) {
    lesson.try(lesson.allowed[0]);
    verdicts.push(lesson.tried.verdict.ok);
  }
  expect(verdicts).toEqual([true, false, false, true, true, true]);
});
