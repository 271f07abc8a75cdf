import { fail } from '../../src/errors.js';
import { Game } from '../../src/game.js';
import { Match } from '../../src/match.js';
import type { Move, Seed, Turn } from '../../src/types.js';
import { HUMAN, readLineup, type Inputs, type Lineup } from './options.js';

/** A match and its current round. A finished round stays until the next is asked for, and can still be undone. */
export class Session {
  readonly lineup: Lineup;
  game: Game;
  /** The match, with the current round once it is finished. */
  match!: Match;
  /** The match as it stood before the current round. */
  #before: unknown;
  #stopped: boolean;

  private constructor(lineup: Lineup, before: unknown, game: Game, stopped: boolean = false) {
    this.lineup = lineup;
    this.game = game;
    this.#before = before;
    this.#stopped = stopped;
    this.#count();
  }

  /** A new match. A `first` round brings its own rules. */
  static start(wanted: Lineup, seed?: Seed, first?: Game): Session {
    const lineup = { ...wanted, rules: first?.rules ?? wanted.rules };
    const match = new Match({ ...lineup, players: lineup.players.length, seed });
    return new Session(lineup, match.toJSON(), first?.clone() ?? match.nextRound());
  }

  /** Throws if the save is damaged. */
  static fromJSON({ lineup, match, game: round, stopped }: Record<string, unknown>): Session {
    const game = Game.fromJSON(round);
    const { players } = lineup as Lineup;
    if (players.length !== game.players || Match.fromJSON(match).players !== game.players) {
      fail('bad-save', 'Its seats do not agree with its round.');
    }
    // A bot of the page's own may not be there yet. That is reported on its turn, and costs no save.
    const bots = Object.fromEntries(players.map((player) => [player, true]));
    const checked = readLineup({ ...(lineup as Inputs), bots });
    return new Session({ ...checked, rules: game.rules }, match, game, stopped === true);
  }

  toJSON(): object {
    const lineup = { ...this.lineup, rules: undefined };
    return { lineup, match: this.#before, game: this.game.toJSON(), stopped: this.#stopped };
  }

  /** Counts from 1. */
  get round(): number {
    return this.match.results.length + (this.game.result ? 0 : 1);
  }

  get humans(): number[] {
    return this.lineup.players.flatMap((player, seat) => (player === HUMAN ? [seat] : []));
  }

  /** Those of the match once it is over, and until then those of the finished round. */
  get winners(): number[] {
    const { over, ranks } = this.match;
    return over ? ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : [])) : this.game.result!.winners;
  }

  get isHumanTurn(): boolean {
    return !this.game.result && this.humans.includes(this.game.turn);
  }

  get canUndo(): boolean {
    return this.#lastDecision() >= 0;
  }

  play(move: Move | string): Turn {
    this.game.play(move);
    if (this.game.result) this.#count();
    return this.game.history.at(-1)!;
  }

  /** Goes back to the last decision of a person. */
  undo(): void {
    const length = this.#lastDecision();
    while (length >= 0 && this.game.history.length > length) this.game.undo();
    this.#stopped = false;
    this.#count();
  }

  nextRound(): void {
    const before = this.match.toJSON();
    this.game = this.match.nextRound();
    this.#before = before;
  }

  stop(): void {
    this.#stopped = true;
    this.#count();
  }

  #lastDecision(): number {
    const { humans } = this;
    return this.game.history.map(({ seat }) => humans.includes(seat)).lastIndexOf(true);
  }

  #count(): void {
    this.match = Match.fromJSON(this.#before);
    if (this.game.result) this.match.addRound(this.game);
    if (this.#stopped && !this.match.over) this.match.end();
  }
}
