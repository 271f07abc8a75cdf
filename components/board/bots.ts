import { fail, HexacodoError } from '../../src/errors.js';
import type { Game } from '../../src/game.js';
import { BOT_LEVELS, chooseMoveAsync } from '../../src/solver/bots.js';
import type { Bot, BotLevel, Move, View } from '../../src/types.js';
import { pause } from '../shared/errand.js';

/** A position always gets the same answer, so two tabs on one save agree, and so does a move made again. */
export function seedOf({ board, hand, history }: View): string {
  return `${history?.length} ${hand} ${board}`;
}

function builtIn(level: BotLevel): Bot {
  return (view, { signal }) => chooseMoveAsync(view, { level, seed: seedOf(view), signal });
}

export interface BotAnswer {
  move: Move;
  /** Why the bot's own move was not used. */
  failure?: HexacodoError;
}

/** A legal move for the seat to play, after a short pause. If its bot fails, the easy bot stands in. */
export async function askBot(
  game: Game,
  kind: string,
  bots: Record<string, Bot> | undefined,
  signal: AbortSignal,
): Promise<BotAnswer> {
  const paused = pause(signal);
  const ask = async (bot: Bot): Promise<Move> => {
    const move = await bot(game.view(game.turn), { signal });
    signal.throwIfAborted();
    const verdict = game.check(move);
    return verdict.ok ? move : fail(verdict.code, verdict.message);
  };
  try {
    const own = bots?.[kind];
    if (!own && !BOT_LEVELS.includes(kind as BotLevel)) throw new Error('It is not in `bots`.');
    return { move: await ask(own ?? builtIn(kind as BotLevel)) };
  } catch (error) {
    signal.throwIfAborted();
    const cause = error instanceof Error ? error.message : String(error);
    const failure = new HexacodoError('bot-failed', `The bot "${kind}" failed. ${cause}`);
    return { move: await ask(builtIn('easy')), failure };
  } finally {
    await paused;
  }
}
