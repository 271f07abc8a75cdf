import type { Game } from '../../../src/game.js';
import type { MatchSource, MatchState } from '../../../src/match-source.js';
import type { Bot, JudgedMove, Move } from '../../../src/types.js';
import { LatestTask } from '../latest-task.js';
import { askBot } from '../match/bots.js';
import { DEFAULT_PLAYERS, HUMAN } from '../match/options.js';
import { type ErrorListener, Model } from '../model.js';
import type { Player } from '../types.js';

export interface PracticeOptions {
  /** The person's seat. */
  seat: number;
  players: Player[];
  bots: () => Record<string, Bot>;
  /** With this, the person's first move is a try: it is judged, and the bots wait for `playOn`. */
  judge?: (move: Move, signal: AbortSignal) => Promise<JudgedMove>;
  onError: ErrorListener;
}

/** The person takes one seat. Each other keeps its bot if that is among `kinds`, and else gets the default one. */
export function practisingAt(seat: number, players: Player[], kinds: string[]): Player[] {
  return players.map((player, index): Player => {
    const { kind, name, level = HUMAN } = player;
    if (index === seat) return { kind: HUMAN, name: kind === HUMAN ? name : undefined };
    const isKnown = kind !== HUMAN && level !== HUMAN && kinds.includes(level);
    return isKnown ? { kind, name, level } : { kind: 'bot', level: DEFAULT_PLAYERS[1] };
  });
}

/** A round that goes on from a position of a review. It is no part of any match, and is never saved. */
export class Practice extends Model implements MatchSource {
  state!: MatchState;
  /** Whether the person's next move is a try, or their last one was. */
  isTry: boolean;
  /** How the try has fared. */
  verdict?: JudgedMove;

  readonly #game: Game;
  readonly #options: PracticeOptions;
  /** How many turns came before the practice. Undo goes no further back. */
  readonly #start: number;
  readonly #bot = new LatestTask();
  readonly #judging = new LatestTask();
  #epoch = 0;
  #isRunning = false;

  constructor(game: Game, options: PracticeOptions) {
    super();
    this.#game = game.clone();
    this.#options = options;
    this.#start = game.history.length;
    this.isTry = !!options.judge;
    this.#publish();
  }

  /** Bots play only between this and `suspend`. */
  resume(): void {
    this.#isRunning = true;
    this.#startBotIfDue();
  }

  suspend(): void {
    this.#isRunning = false;
    this.#bot.stop();
  }

  /** An illegal move throws. */
  play(move: Move): void {
    const { judge, onError } = this.#options;
    this.#game.play(move);
    if (this.isTry) {
      this.#judging.start(
        (signal) => judge!(move, signal),
        (verdict) => {
          this.verdict = verdict;
          this.notify();
        },
        (error) => {
          this.undo();
          onError(error);
        },
      );
    }
    this.#publish();
  }

  /** Takes back the person's last move, with the bots' replies. */
  undo(): void {
    const index = this.#lastDecision();
    if (index < this.#start) return;
    while (this.#game.history.length > index) this.#game.undo();
    this.#epoch++;
    this.#stopWork();
    this.#publish();
  }

  /** Goes on against the bots after a try. */
  playOn(): void {
    this.isTry = false;
    this.#stopWork();
    this.#publish();
  }

  #stopWork(): void {
    this.#bot.stop();
    this.#judging.stop();
    this.verdict = undefined;
  }

  #lastDecision(): number {
    return this.#game.history.map(({ seat }) => seat).lastIndexOf(this.#options.seat);
  }

  #publish(): void {
    const { seat, players } = this.#options;
    this.state = {
      view: this.#game.view(seat),
      seats: players,
      round: 1,
      totals: players.map(() => 0),
      ranks: players.map(() => 1),
      over: false,
      epoch: String(this.#epoch),
      canUndo: this.#lastDecision() >= this.#start,
    };
    this.#startBotIfDue();
    this.notify();
  }

  #startBotIfDue(): void {
    const [game, { seat, players, bots, onError }] = [this.#game, this.#options];
    if (!this.#isRunning || this.#bot.isRunning || this.isTry || game.result || game.turn === seat) return;
    this.#bot.start(
      (signal) => askBot(game, players[game.turn]!.level!, bots, signal),
      ({ move, failure }) => {
        this.play(move);
        if (failure) onError(failure);
      },
      onError,
    );
  }
}
