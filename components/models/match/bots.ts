import { fail, HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { moveByHabit } from '../../../src/solver/habit.js';
import type { Bot, Move, Style, View } from '../../../src/types.js';
import { readView } from '../../../src/view.js';
import { OPPONENT_PAUSE_MS, pause } from '../latest-task.js';
import type { Player } from '../types.js';

/** A position always gets the same answer, so two tabs on one save agree, and so does a move made again. */
export function seedOf({ board, hand, history }: View): string {
  return `${history?.length} ${hand} ${board}`;
}

const STYLES = new Map<string | undefined, Style>([
  ['medium', 'casual'],
  ['expert', 'skilled'],
]);

/** How each seat plays, as far as the board knows. A bot of the page's own may have taken the name of a built-in one. */
export function stylesOf(players: Player[], pageBots?: object): Style[] {
  return players.map(
    ({ kind, level }) =>
      (kind === 'bot' && !Object.hasOwn(pageBots ?? {}, level ?? '') && STYLES.get(level)) || 'unknown',
  );
}

/** The built-in bots that need no search. The expert is given to a match along with the page's own. */
const HABITS = {
  easy: (view: View) => moveByHabit(readView(view), 'easy', seedOf(view)),
  medium: (view: View) => moveByHabit(readView(view), 'medium', seedOf(view)),
};

export interface BotAnswer {
  move: Move;
  /** Why the bot's own move was not used. */
  failure?: HexacodoError;
}

/** A legal move for the seat to play, after a short pause. If its bot fails, the easy bot stands in. */
export async function askBot(
  game: Game,
  kind: string,
  bots: () => Record<string, Bot> | undefined,
  signal: AbortSignal,
): Promise<BotAnswer> {
  const paused = pause(OPPONENT_PAUSE_MS, signal);
  const ask = async (bot: Bot): Promise<Move> => {
    const move = await bot(game.view(game.turn), { signal });
    signal.throwIfAborted();
    const verdict = game.check(move);
    return verdict.ok ? move : fail(verdict.code, verdict.message);
  };
  try {
    // A script that makes several moves at once, or sets `bots` just after `players`, finishes first.
    await Promise.resolve();
    signal.throwIfAborted();
    const bot = ({ ...HABITS, ...bots() } as Record<string, Bot>)[kind];
    if (!bot) throw new Error('It is not in `bots`.');
    return { move: await ask(bot) };
  } catch (error) {
    signal.throwIfAborted();
    const cause = error instanceof Error ? error.message : String(error);
    const failure = new HexacodoError('bot-failed', `The bot "${kind}" failed. ${cause}`);
    return { move: await ask(HABITS.easy), failure };
  } finally {
    await paused;
  }
}
