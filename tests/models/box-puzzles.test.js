// Every puzzle can be played to its end with another box. The browser plays two of these levels with real clicks.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OPPONENT_PAUSE_MS } from '../../components/models/latest-task.js';
import { PuzzleSession } from '../../components/models/puzzle/puzzle-session.js';
import { placementFor } from '../../components/views/hand/gesture.js';
import { puzzleHint, solvePuzzle } from '../../src/index.js';
import { writePuzzle } from '../../src/puzzles/puzzle.js';
import { EVERY_LEVEL } from '../engine/puzzles/support.js';
import { beside, SIX, tileOn } from '../engine/reference/rules.js';
import { memoryStorage, rethrow } from './support.js';
import { RECOLOURED, REVERSED } from './tile-sets.js';

const PATIENCE = { timeout: 60_000, interval: 5 };

async function made(choice) {
  const session = new PuzzleSession(memoryStorage(), { onError: rethrow, onMove() {} });
  session.open(choice, 'k');
  session.resume();
  onTestFinished(() => session.suspend());
  await vi.waitUntil(() => !session.isMaking, PATIENCE);
  return session;
}

/** Chooses only a series and a cell, as a person does: the tile turns by itself. */
function lay(session, { series, q, r }) {
  const allowed = session.progress.attempt.allowed(series);
  session.play(placementFor({ series, rotation: 0 }, { q, r }, { allowed }));
}

function layBesideOthers(session, moves) {
  for (const left = new Set(moves); left.size;) {
    const { board } = session.progress.attempt.position;
    const move = [...left].find((tile) => SIX.some((direction) => tileOn(board, beside(tile, direction))));
    lay(session, move);
    left.delete(move);
  }
}

async function outplay(session, puzzle) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  while (!session.progress.attempt.solved) {
    const { move } = puzzleHint(puzzle, session.progress.attempt.played);
    if (move.kind === 'place') lay(session, move);
    else session.play(move);
    await vi.waitUntil(() => {
      vi.advanceTimersByTime(OPPONENT_PAUSE_MS);
      return !session.progress.attempt.awaitsReply;
    }, PATIENCE);
  }
}

describe.each([
  ['the pips running the other way', REVERSED],
  ['the colours in another order', RECOLOURED],
])('with %s', (_, tiles) => {
  it.each(EVERY_LEVEL)('a %s of level %i is made, has one solution and is solved', async (kind, level) => {
    const session = await made({ kind, level, seed: '1', tiles });
    const puzzle = writePuzzle(session.progress.attempt.start);
    const { solutions, complete } = solvePuzzle(puzzle, { limit: 2 });
    expect([solutions.length, complete]).toEqual([1, true]);
    if (kind === 'win') await outplay(session, puzzle);
    else layBesideOthers(session, solutions[0]);
    expect(session.progress.attempt.solved).toBe(true);
    expect(puzzle).toMatchObject({ kind, tiles });
  });
});
