import { fail, HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { formatBoard, parseBoard } from '../../../src/notation/board.js';
import { formatMove, parseMoves, placementsIn } from '../../../src/notation/moves.js';
import { tidied } from '../../../src/notation/text.js';
import { holdsRecord, readRecord } from '../../../src/record.js';
import type { Placement, Rules, Turn } from '../../../src/types.js';
import { checkPlacement } from '../../../src/verdict.js';
import { gameAfter } from '../earlier-game.js';
import { laidTilesOf } from '../laid-tiles.js';
import type { Moment } from './types.js';

/** A round to step through. */
export interface Recording {
  seats: number;
  turns: Turn[];
  /** The round after so many turns. */
  momentAt: (step: number) => Moment;
  /** The game after so many turns. A plain list of moves has none. */
  gameAt?: (step: number) => Game;
  /** Names the illegal move that comes after the last turn. */
  error?: HexacodoError;
}

function momentOf(game: Game): Moment {
  const { board, hands, rules } = game.toSetup();
  const { result } = game;
  const table = laidTilesOf(parseBoard(board, rules.tiles), game.history, rules);
  return { table, turn: result ? undefined : game.turn, hands, result };
}

/** Reads the text of `formatRecord`. */
export function recordingOf(text: string): Recording {
  const { game, error } = readRecord(text);
  const turns = game.history;
  const gameAt = (step: number): Game => gameAfter(game, step);
  return { seats: game.players, turns, gameAt, momentAt: (step) => momentOf(gameAt(step)), error };
}

/** A plain list shows no hands, so only its placements can be checked. */
function recordingOfList(text: string, start: Placement[], rules: Rules, seats: number): Recording {
  const turns: Turn[] = [];
  const placedAt = (step: number): Placement[] => [
    ...start,
    ...placementsIn(turns.slice(0, step).map(({ move }) => move)),
  ];
  const recording: Recording = {
    seats,
    turns,
    momentAt: (step) => ({
      table: laidTilesOf(placedAt(step), turns.slice(0, step), rules),
      turn: step % seats,
    }),
  };
  for (const move of parseMoves(text)) {
    const step = turns.length;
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

/** Whether a `record` attribute is a plain list of moves. The address of a record may have an `@` too. */
export function isMoveList(text: string): boolean {
  return !holdsRecord(text) && !/:\/\/|=/.test(text) && /@|draw|pass|pioche|^[\W\d]*$/i.test(tidied(text));
}

/** Reads the `record` attribute: the text of `formatRecord`, or a plain list of moves made on `start`. */
export function readRecording(text: string, start: Placement[], rules: Rules, seats: number): Recording {
  return isMoveList(text) ? recordingOfList(text, start, rules, seats) : recordingOf(text);
}
