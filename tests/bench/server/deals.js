// Rounds that are played out beforehand, so that the load generator needs no engine while it is timed.
import { formatMove, Game } from '../../../dist/index.js';

const SEEDS = 200;

/** The same work as the server's own deal, but from a seed that the generator knows. */
export const dealOf = (count, opener) => new Game({ players: 2, seed: `bench ${count % SEEDS}`, opener });

/** A deal is recognised by who opens it, and by the two hands. */
export const keyOf = (opener, hands) => `${opener} ${hands}`;

/** For each deal's key, its turns as `{ seat, move }`. */
export function playDeals() {
  const rounds = new Map();
  for (let count = 0; count < SEEDS; count++) {
    for (const opener of [0, 1]) {
      const game = dealOf(count, opener);
      const key = keyOf(opener, game.toSetup().hands);
      if (rounds.has(key)) throw new Error(`Two deals have the key "${key}".`);
      for (let turn = 0; !game.result; turn++) {
        const moves = game.legalMoves();
        game.play(moves[(count + 7 * turn) % moves.length]);
      }
      rounds.set(
        key,
        game.history.map(({ seat, move }) => ({ seat, move: formatMove(move) })),
      );
    }
  }
  return rounds;
}
