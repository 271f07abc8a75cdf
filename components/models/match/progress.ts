import { fail } from '../../../src/errors.js';
import { Game } from '../../../src/game.js';
import { Match, type SavedMatch } from '../../../src/match.js';
import type { Move, Seed, Turn } from '../../../src/types.js';
import { gameAfter } from '../earlier-game.js';
import { HUMAN, type Inputs, readLineup, rulesOf, savedLineup } from './options.js';
import type { Lineup } from './types.js';

/** A match and its current round, which stays after its end until the next is dealt. It is never changed in place. */
export class MatchProgress {
  readonly lineup: Lineup;
  readonly game: Game;
  /** The match, with the current round once it is finished. */
  readonly match: Match;
  /** The players have ended the match themselves. */
  readonly isStopped: boolean;
  /** The match as it stood before the current round. */
  readonly #before: Match;

  private constructor(lineup: Lineup, before: Match, game: Game, isStopped: boolean = false) {
    this.lineup = lineup;
    this.game = game;
    this.isStopped = isStopped;
    this.#before = before;
    this.match = game.result || isStopped ? Match.fromJSON(before.toJSON()) : before;
    if (game.result) this.match.addRound(game);
    if (isStopped) this.match.end();
  }

  /** A new match. A `first` round brings its own rules. */
  static start(wanted: Lineup, seed?: Seed, first?: Game): MatchProgress {
    const lineup = { ...wanted, ...first?.rules };
    const match = new Match({ ...lineup, players: lineup.players.length, rules: rulesOf(lineup), seed });
    return new MatchProgress(lineup, match, first?.clone() ?? match.nextRound());
  }

  /** Throws if the save is damaged. */
  static fromJSON({ lineup, match, game: round, stopped }: Record<string, unknown>): MatchProgress {
    const [game, before] = [Game.fromJSON(round), Match.fromJSON(match)];
    const { players } = lineup as Lineup;
    if (players.length !== game.players || before.players !== game.players) {
      fail('bad-save', 'Its seats do not agree with its round.');
    }
    // A bot of the page's own may not be there yet. That is reported on its turn, and costs no save.
    const bots = Object.fromEntries(players.map((player) => [player, true]));
    const checked = readLineup({ ...(lineup as Inputs), ...game.rules, bots });
    return new MatchProgress(checked, before, game, stopped === true);
  }

  toJSON(): { lineup: Partial<Lineup>; match: SavedMatch; game: object; stopped: boolean } {
    const lineup = savedLineup(this.lineup);
    return { lineup, match: this.#before.toJSON(), game: this.game.toJSON(), stopped: this.isStopped };
  }

  /** Counts from 1. */
  get round(): number {
    return this.#before.results.length + 1;
  }

  get humans(): number[] {
    return this.lineup.players.flatMap((player, seat) => (player === HUMAN ? [seat] : []));
  }

  get isHumanTurn(): boolean {
    return !this.game.result && this.humans.includes(this.game.turn);
  }

  /** The latest turn of a person in this round. */
  get lastDecision(): Turn | undefined {
    return this.game.history[this.#lastDecisionIndex()];
  }

  /** Whether there is anything to lose: a person has moved, in this round or an earlier one. */
  get hasBegun(): boolean {
    return !!this.lastDecision || (this.round > 1 && this.humans.length > 0);
  }

  /** An illegal move throws. */
  after(move: Move | string): MatchProgress {
    const game = this.game.clone();
    game.play(move);
    return new MatchProgress(this.lineup, this.#before, game);
  }

  beforeLastDecision(): MatchProgress | undefined {
    const index = this.#lastDecisionIndex();
    return index < 0 ? undefined : new MatchProgress(this.lineup, this.#before, gameAfter(this.game, index));
  }

  withNextRound(): MatchProgress {
    return new MatchProgress(this.lineup, this.match, this.match.nextRound());
  }

  withStopped(isStopped: boolean): MatchProgress {
    return new MatchProgress(this.lineup, this.#before, this.game, isStopped);
  }

  #lastDecisionIndex(): number {
    const { humans } = this;
    return this.game.history.map(({ seat }) => humans.includes(seat)).lastIndexOf(true);
  }
}
