import { fail, HexacodoError } from '../../src/errors.js';
import type { Game } from '../../src/game.js';
import { formatBoard } from '../../src/notation/board.js';
import { formatMove, parseMoves } from '../../src/notation/moves.js';
import { checkPlacement } from '../../src/verdict.js';
import { readRecord } from '../../src/record.js';
import type { Placement, Rules, Turn } from '../../src/types.js';
import { HUMAN } from './options.js';
import { positionOf, sceneOf, type Position } from './position.js';

/** A round to step through. */
export interface Recording {
  players: string[];
  turns: Turn[];
  /** The position after so many turns. */
  positionAt: (step: number) => Position;
  /** The game after so many turns. A plain list of moves has none. */
  gameAt?: (step: number) => Game;
  /** Names the illegal move that comes after the last turn. */
  error?: HexacodoError;
}

export function recordOf(game: Game, players: string[] = Array(game.players).fill(HUMAN)): Recording {
  const whole = game.clone();
  const turns = whole.history;
  const gameAt = (step: number): Game => {
    const earlier = whole.clone();
    for (let left = turns.length; left > step; left--) earlier.undo();
    return earlier;
  };
  return { players, turns, gameAt, positionAt: (step) => positionOf(gameAt(step)) };
}

/** A plain list shows no hands, so only its placements can be checked. */
function listOf(text: string, start: Placement[], rules: Rules, seats: number): Recording {
  const turns: Turn[] = [];
  const placedAt = (step: number): Placement[] => [
    ...start,
    ...turns.slice(0, step).flatMap(({ move }) => (move.kind === 'place' ? [move] : [])),
  ];
  const recording: Recording = {
    players: Array(seats).fill(HUMAN),
    turns,
    positionAt: (step) => ({
      scene: sceneOf(placedAt(step), turns.slice(0, step), rules),
      turn: step % seats,
    }),
  };
  for (const [step, move] of parseMoves(text).entries()) {
    try {
      const verdict = move.kind === 'place' && checkPlacement(formatBoard(placedAt(step)), move, rules);
      if (verdict && !verdict.ok) fail(verdict.code, verdict.message);
    } catch (error) {
      if (!(error instanceof HexacodoError) || error.code === 'no-wasm') throw error;
      const message = `Move ${step + 1}, "${formatMove(move)}", is illegal. ${error.message}`;
      return { ...recording, error: new HexacodoError(error.code, message) };
    }
    turns.push({ seat: step % seats, move });
  }
  return recording;
}

export function readSharedRecord(text: string): Recording {
  const { game, error } = readRecord(text);
  return { ...recordOf(game), error };
}

/** Reads the `record` attribute: the text of `formatRecord`, or a plain list of moves made on `start`. */
export function readRecording(text: string, start: Placement[], rules: Rules, seats: number): Recording {
  // A record is safe in a URL, so it never holds the @ of a placement.
  const isList = /@|^[\W\d]*($|draw|pass|pioche)/i.test(text);
  return isList ? listOf(text, start, rules, seats) : readSharedRecord(text);
}
