import type { Plan } from './options.js';
import { Sample } from './sample.js';
import { sequentialTest } from './sprt.js';
import type { PlayedRound } from './table.js';
import type { ArenaResult } from './types.js';

/** Adds up the deals. The rounds of one deal share its luck, so together they are one observation. */
export class Standings {
  readonly #sprt: Plan['sprt'];
  readonly #bots: { wins: Sample; scores: Sample; ms: number; moves: number }[];
  #rounds = 0;

  constructor({ entrants, sprt }: Plan) {
    this.#sprt = sprt;
    this.#bots = entrants.map(() => ({ wins: new Sample(), scores: new Sample(), ms: 0, moves: 0 }));
  }

  add(deal: PlayedRound[]): void {
    const sums = this.#bots.map(() => ({ seats: 0, wins: 0, score: 0 }));
    for (const { game, seats, ms } of deal) {
      const { winners, scores } = game.result!;
      seats.forEach((index, seat) => {
        const sum = sums[index]!;
        sum.seats++;
        sum.wins += winners.includes(seat) ? 1 / winners.length : 0;
        sum.score += scores[seat]!;
        this.#bots[index]!.ms += ms[seat]!;
      });
      for (const { seat } of game.history) this.#bots[seats[seat]!]!.moves++;
    }
    sums.forEach(({ seats, wins, score }, index) => {
      this.#bots[index]!.wins.add(wins / seats);
      this.#bots[index]!.scores.add(score / seats);
    });
    this.#rounds += deal.length;
  }

  get result(): ArenaResult {
    const bots = this.#bots;
    return {
      rounds: this.#rounds,
      winRates: bots.map(({ wins }) => wins.mean),
      margins: bots.map(({ wins }) => Math.min(1, wins.margin)),
      scores: bots.map(({ scores }) => scores.mean),
      scoreMargins: bots.map(({ scores }) => scores.margin),
      msPerMove: bots.map(({ ms, moves }) => moves && ms / moves),
      ...(this.#sprt && { sprt: sequentialTest(bots[0]!.wins.counts, this.#sprt) }),
    };
  }
}
