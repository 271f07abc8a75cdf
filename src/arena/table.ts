// Plays one deal at a time. The round stays on the calling thread, so its record outlives a bot that hangs.
import { fail } from '../errors.js';
import { Game } from '../game.js';
import { seededRandom } from '../random.js';
import { formatRecord } from '../record.js';
import { BotError, messageOf } from './bot-error.js';
import { builtInBot } from './built-in.js';
import { BUILT_IN, searches } from './names.js';
import type { Entrant, Plan } from './options.js';
import { localPlayer, type Player, type Threads } from './player.js';

export interface PlayedRound {
  game: Game;
  /** The entrant in each seat. */
  seats: number[];
  /** The time that each seat took in all. */
  ms: number[];
}

export const USUAL_MOVE_MS = 10_000;
/** Bots that answer at once would otherwise keep timers, and so an abort, from ever running. */
const PAUSE_EVERY_MS = 50;

/** The quick built-in bots take less time than a message to a thread. */
export function needsThread(entrant: Entrant, workers?: number): boolean {
  return !('bot' in entrant) && (!!entrant.source || (searches(entrant.level) && workers !== 0));
}

export class Table {
  readonly #plan: Plan;
  readonly #players: Player[];
  readonly #limits: (number | undefined)[] = [];
  /** Each stops one wait for a bot. */
  readonly #waits = new Set<(reason: unknown) => void>();
  #closed = false;
  #pausedAt = performance.now();

  constructor(plan: Plan, threads?: Threads) {
    this.#plan = plan;
    this.#players = plan.entrants.map((entrant) => {
      if ('bot' in entrant) return localPlayer(entrant.bot, true);
      if (threads && needsThread(entrant, plan.workers)) return threads.start(entrant);
      if (!entrant.source) return localPlayer(builtInBot(entrant.level!, entrant.budget), false);
      return fail(
        'bad-option',
        `"${entrant.name}" is not a built-in bot (${BUILT_IN.join(', ')}), and only Node can load a file or a release.`,
      );
    });
  }

  async load(): Promise<void> {
    const { entrants, moveMs } = this.#plan;
    const loadMs = Math.max(moveMs ?? 0, USUAL_MOVE_MS);
    await Promise.all(
      entrants.map(async (entrant, index) => {
        const limit = 'source' in entrant && entrant.source && !entrant.level ? loadMs : undefined;
        try {
          const { foreign } = await this.#wait(() => this.#players[index]!.loaded, limit);
          this.#limits[index] = moveMs ?? (foreign ? USUAL_MOVE_MS : undefined);
        } catch (error) {
          fail(
            'bad-option',
            `"${entrant.name}" is neither a built-in bot (${BUILT_IN.join(', ')}) nor a file or a release that loads. ${messageOf(error)}`,
          );
        }
      }),
    );
  }

  /** Plays the deal from every seat, because the opener wins most rounds. */
  async play(deal: number): Promise<PlayedRound[]> {
    const rounds: PlayedRound[] = [];
    for (const shift of this.#plan.lineup.keys()) rounds.push(await this.#playRound(deal, shift));
    return rounds;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const stop of this.#waits) stop(matchOver());
    await Promise.all(this.#players.map((player) => player.close?.()));
  }

  async #playRound(deal: number, shift: number): Promise<PlayedRound> {
    const { entrants, lineup, seed, rules } = this.#plan;
    const game = new Game({ players: lineup.length, seed: `${seed}/${deal}`, rules });
    const seats = [...lineup.slice(shift), ...lineup.slice(0, shift)];
    const ms = seats.map(() => 0);
    const random = seededRandom(`${seed}/${deal}/${shift}`);
    while (!game.result) {
      await this.#pause();
      if (this.#closed) throw matchOver();
      const seat = game.turn;
      const index = seats[seat]!;
      const limit = this.#limits[index];
      try {
        const answer = await this.#wait(
          (signal) => this.#players[index]!.ask(game.view(seat), { signal, seed: random(2 ** 32) }),
          limit,
        );
        // No timer can interrupt a function on this thread.
        if (limit && answer.ms > limit) throw tooSlow(limit);
        game.play(answer.move);
        ms[seat]! += answer.ms;
      } catch (error) {
        throw new BotError(entrants[index]!.name, index, formatRecord(game), error);
      }
    }
    return { game, seats, ms };
  }

  /** Waits for a bot until its time is up or the table closes, and then aborts its signal. */
  async #wait<T>(start: (signal: AbortSignal) => Promise<T>, limit?: number): Promise<T> {
    const controller = new AbortController();
    let stop!: (reason: unknown) => void;
    const timer = limit && setTimeout(() => stop(tooSlow(limit)), limit);
    try {
      return await new Promise((resolve, reject) => {
        stop = (reason): void => {
          reject(reason);
          controller.abort(reason);
        };
        this.#waits.add(stop);
        start(controller.signal).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.#waits.delete(stop);
    }
  }

  async #pause(): Promise<void> {
    if (performance.now() - this.#pausedAt < PAUSE_EVERY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#pausedAt = performance.now();
  }
}

const tooSlow = (limit: number): Error =>
  new Error(`It did not answer within the time limit of ${limit} ms.`);
const matchOver = (): Error => new Error('The match is over.');
