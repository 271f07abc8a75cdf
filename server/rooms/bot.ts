// A bot's turn is not stored: any process that holds the room sees that it is due. Only one move can be saved.
import { chooseMoveAsync, HexacodoError, type Style } from 'hexacodo';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { play } from './match.js';
import type { Room } from './room.js';

/** The process that saved the last move plays the bot's turn. Any other waits this long before it tries. */
const OTHER_PROCESS_MS = 3000;
const MAX_WORKERS = 4;
/** One core is left to the event loop. */
const WORKERS = Math.min(Math.max(availableParallelism() - 1, 1), MAX_WORKERS);
const STYLES: Record<string, Style> = { medium: 'casual', expert: 'skilled' };

interface BotOptions {
  pauseMs: number;
  change(step: (room: Room) => Room): Promise<void>;
  onError(error: unknown): void;
}

/** Names the turn that a bot has to play, if there is one. */
function dueTurn({ progress, seats }: Room): string | undefined {
  if (!progress || !seats[progress.game.turn]!.bot || progress.game.result) return undefined;
  return `${progress.deal}/${progress.game.history.length}`;
}

/** Plays the bots of one room. */
export class BotPlayer {
  readonly #options: BotOptions;
  #task?: { turn: string; controller: AbortController };

  constructor(options: BotOptions) {
    this.#options = options;
  }

  /** Starts on the turn that is due, unless it has already. A turn that failed is tried again at the next call. */
  follow(room: Room, isSavedHere: boolean): void {
    const turn = dueTurn(room);
    if (turn === this.#task?.turn) return;
    this.stop();
    if (!turn) return;
    const task = (this.#task = { turn, controller: new AbortController() });
    const { signal } = task.controller;
    this.#play(room, isSavedHere ? 0 : OTHER_PROCESS_MS, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#task = undefined;
      // A store that fails has been logged already.
      if (!(error instanceof HexacodoError && error.code === 'not-saved')) this.#options.onError(error);
    });
  }

  stop(): void {
    this.#task?.controller.abort();
    this.#task = undefined;
  }

  async #play(room: Room, waitMs: number, signal: AbortSignal): Promise<void> {
    const { game, deal } = room.progress!;
    const seat = game.turn;
    if (waitMs) await sleep(waitMs, undefined, { signal });
    const [move] = await Promise.all([
      chooseMoveAsync(game.view(seat), {
        level: room.seats[seat]!.bot!,
        opponents: room.seats.map(({ bot = '' }) => STYLES[bot] ?? 'unknown'),
        workers: WORKERS,
        signal,
      }),
      sleep(this.#options.pauseMs, undefined, { signal }),
    ]);
    const moment = { deal, turn: game.history.length };
    await this.#options.change((now) =>
      dueTurn(now) === dueTurn(room) ? play(now, seat, moment, move) : now,
    );
  }
}
