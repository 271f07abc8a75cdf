import { fail } from './errors.js';
import { Game, readGame } from './game.js';
import {
  copy,
  readChoice,
  readingOptions,
  readInteger,
  readList,
  readObject,
  reject,
  within,
} from './input.js';
import { MAX_EVEN_PLAYERS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS } from './limits.js';
import { emptyTable, readPlayers, readSetup, writeSetup } from './position.js';
import { readSeed, seedWords } from './random.js';
import { resolveRules, RULE_NAMES } from './rules.js';
import { openSave, readFields } from './save.js';
import { sameTiles } from './tiles.js';
import type { Result, Rules, Seed } from './types.js';
import { dealEvenly } from './wasm/even-deal.js';
import { chooseOpener, rankSeats, resultOf } from './wasm/referee.js';

export interface MatchOptions {
  players: number;
  /** With no number of rounds, the match goes on until `end()`. */
  rounds?: number;
  seed?: Seed;
  rules?: Partial<Rules>;
  /** The seat that opens the first round. */
  opener?: number;
  nextOpener?: 'winner' | 'rotate';
  /** `even`, for two or three players, shuffles again until the hands offset the opener's lead. */
  deal?: 'random' | 'even';
}

export interface SavedMatch {
  version: 1;
  players: number;
  rounds?: number;
  /** It decides only the rounds that have not been played. */
  seed: string;
  rules: Rules;
  opener: number;
  nextOpener: 'winner' | 'rotate';
  /** Left out when the deals are random. */
  deal?: 'even';
  /** For each finished round, the tiles that each seat still held. */
  leftovers: string[][];
  ended: boolean;
}

const SAVE_VERSION = 1;
/** The core counts in 32 bits, which the longest match never fills. */
const MAX_TOTAL = 2 ** 31 - 1;

export function readDeal(value: unknown, players: number): 'random' | 'even' {
  const deal = readChoice(value, 'deal', ['random', 'even']);
  if (deal === 'even' && players > MAX_EVEN_PLAYERS) {
    const message = `An even deal is for two or three players, not ${players}: with more, almost no hands give the last seats their share of the wins. Use deal "random" with nextOpener "rotate", so that everyone opens in turn.`;
    readingOptions(['deal'], () => fail('bad-option', message));
  }
  return deal;
}

/** The rank of each seat's total. Rank 1 is the best, and equal totals share a rank. */
export function rankTotals(totals: readonly number[]): number[] {
  const list = readList(totals, 'totals', MIN_PLAYERS, MAX_PLAYERS, 'bad-option');
  return rankSeats(list.map((total) => readInteger(total, 'Each of totals', -MAX_TOTAL, MAX_TOTAL)));
}

/** Several rounds, with their totals. It holds only finished rounds: save the current `Game` beside it. */
export class Match {
  private readonly saved: SavedMatch;
  private readonly finished: Result[] = [];
  private comingOpener: number;

  constructor(options: MatchOptions) {
    const {
      players,
      rounds,
      seed,
      rules,
      opener = 0,
      nextOpener = 'winner',
      deal = 'random',
    } = readObject(options, 'The options');
    const table = emptyTable(readPlayers(players), resolveRules(rules));
    this.comingOpener = readInteger(opener, 'opener', 0, table.players - 1);
    this.saved = {
      version: SAVE_VERSION,
      players: table.players,
      ...(rounds !== undefined && { rounds: readInteger(rounds, 'rounds', 1, MAX_ROUNDS) }),
      seed: readSeed(seed),
      rules: table.rules,
      opener: this.comingOpener,
      nextOpener: readChoice(nextOpener, 'nextOpener', ['winner', 'rotate']),
      ...(readDeal(deal, table.players) === 'even' && { deal: 'even' }),
      leftovers: [],
      ended: false,
    };
  }

  /** Opens what `toJSON` gave, as data or as JSON text. */
  static fromJSON(saved: unknown): Match {
    return openSave(saved, 'The saved match', SAVE_VERSION, (fields) => {
      const { rules, leftovers, ended } = readFields(fields, 'It', ['seed', 'opener', 'nextOpener']);
      readFields(rules, 'rules', RULE_NAMES);
      const match = new Match(fields as unknown as MatchOptions);
      readList(leftovers, 'leftovers', 0, MAX_ROUNDS, 'bad-save').forEach((hands, index) =>
        within(`Round ${index + 1}`, () => match.addRound({ hands: hands as string[] })),
      );
      if (typeof ended !== 'boolean') reject('bad-save', 'ended', 'true or false', ended);
      if (ended) match.end();
      return match;
    });
  }

  get players(): number {
    return this.saved.players;
  }

  /** How many rounds were agreed, if any. */
  get rounds(): number | undefined {
    return this.saved.rounds;
  }

  /** The seat that opens the coming round. */
  get opener(): number {
    return this.comingOpener;
  }

  /** One for each finished round. */
  get results(): Result[] {
    return copy(this.finished);
  }

  get totals(): number[] {
    return Array.from({ length: this.players }, (_, seat) =>
      this.finished.reduce((total, { scores }) => total + scores[seat]!, 0),
    );
  }

  /** Rank 1 is the best. Equal totals share a rank. */
  get ranks(): number[] {
    return rankSeats(this.totals);
  }

  get over(): boolean {
    return this.saved.ended || this.finished.length >= (this.rounds ?? MAX_ROUNDS);
  }

  /** Deals the coming round. It is the same deal until a round is added. */
  nextRound(): Game {
    this.checkNotOver();
    const { players, rules, deal } = this.saved;
    const played = this.finished.length;
    // The first random deal is that of a game with the same seed.
    const seed = played ? `${played}/${this.saved.seed}` : this.saved.seed;
    if (deal !== 'even') return new Game({ players, rules, opener: this.opener, seed });
    const table = { ...emptyTable(players, rules), turn: this.opener };
    return Game.fromSetup(writeSetup(dealEvenly(table, seedWords(seed))));
  }

  /** Adds a finished game, or the hands left on a real table. If no hand is empty, the round was blocked. */
  addRound(round: Game | { hands: string[] }): Result {
    this.checkNotOver();
    const { players, rules, nextOpener, leftovers } = this.saved;
    const hands = readList(this.handsLeftIn(round), 'hands', players, players, 'bad-setup');
    const position = readSetup({ hands, rules, passes: players });
    const result = resultOf(position)!;
    this.comingOpener = chooseOpener(this.opener, nextOpener === 'rotate', result);
    leftovers.push([...position.hands]);
    this.finished.push(result);
    return copy(result);
  }

  /** Stops here: the totals are final. */
  end(): void {
    this.saved.ended = true;
  }

  toJSON(): SavedMatch {
    return copy(this.saved);
  }

  private checkNotOver(): void {
    if (this.over) fail('match-over', 'The match is over.');
  }

  private handsLeftIn(round: unknown): unknown {
    const fields = readObject(round, 'A round');
    if ('hands' in fields) return fields.hands;
    const game = readGame(round);
    if (!game.result) fail('round-not-over', 'The round is not over, so it has no scores yet.');
    const { hands, rules } = game.toSetup();
    if (!sameTiles(rules.tiles, this.saved.rules.tiles)) {
      fail('bad-option', 'The round was played with another tile set than the match.');
    }
    return hands;
  }
}
