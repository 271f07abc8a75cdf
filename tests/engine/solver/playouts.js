// Replays the solver's own playouts on the slow implementation, and counts again what happened in them.
import { expect } from 'vitest';
import { formatMove } from '../../../src/index.js';
import { seedWords } from '../../../src/random.js';
import { runSearch } from '../../../src/search/search.js';
import { rankMoves } from '../../../src/solver/halving.js';
import { readQuery } from '../../../src/solver/query.js';
import { candidatesOf } from '../../../src/solver/reason.js';
import { Trials } from '../../../src/solver/trials.js';
import { Answer } from '../../../src/wasm/answer.js';
import { COUNTS, trialJobs } from '../../../src/wasm/solver.js';
import { placements, SlowGame } from '../reference/rules.js';

/** The candidates of a search, and a way to get the turns of every playout that some of them shared. */
export function tracedSearch(view, options) {
  const query = readQuery(view, options);
  const stages = [];
  class Noting extends Trials {
    *stage(tallies, share) {
      stages.push([...tallies]);
      yield* super.stage(tallies, share);
    }
  }
  const tallies = runSearch((lanes) => rankMoves(query, lanes, new Noting(query, lanes)));
  const job = trialJobs(query.knowledge, query.opponents, seedWords(query.seed), 'traced');

  function playoutsOf(move, rival = move) {
    const playouts = [];
    let deal = 0;
    stages.forEach((alive, stage) => {
      const moves = alive.map((tally) => formatMove(tally.move));
      for (const end = deal + (alive[0].samples[stage]?.playouts ?? 0); deal < end; deal++) {
        if (![move, rival].every((each) => moves.includes(formatMove(each)))) continue;
        const { module, entry, input } = job(alive, deal, deal + 1);
        const trace = module.call(entry, input).slice(0, -COUNTS * alive.length);
        playouts.push(
          splitRounds(view, new Answer(trace, query.knowledge.rules.tiles))[moves.indexOf(formatMove(move))],
        );
      }
    });
    return playouts;
  }
  return { candidates: candidatesOf(query, tallies), tallies, playoutsOf };
}

/** Each round is its turns, with the slow game as it stood before each, and its result. */
function splitRounds(view, answer) {
  const written = answer.rest(() => ({
    move: formatMove(answer.move()),
    hands: view.handSizes.map(() => answer.hand()),
  }));
  const rounds = [];
  let game;
  written.forEach(({ move, hands }, index) => {
    if (!game || game.result) {
      game = new SlowGame({ ...view, hands, reserve: '?'.repeat(view.reserveSize) });
      rounds.push({ turns: [] });
    }
    // The reserve is not written, so each tile of it is learnt from the hand that draws it.
    if (move === 'draw') {
      const grown = written[index + 1].hands[game.turn];
      const drawn = [...game.hands[game.turn]].reduce((left, tile) => left.replace(tile, ''), grown);
      game.reserve = drawn + game.reserve.slice(1);
    }
    rounds.at(-1).turns.push({ move, game: game.copy() });
    rounds.at(-1).result = game.play(move).result;
  });
  return rounds;
}

export function expectLegal({ turns, result }) {
  for (const { move, game } of turns) expect(game.legalMoves()).toContain(move);
  expect(result).toBeDefined();
}

const fits = ({ board, rules }, letters) => placements(board, letters, rules).length > 0;
const isStuck = ({ move, game }) => !move.includes('@') && !fits(game, game.hands[game.turn]);
const isJoker = ({ rules }, letter) =>
  rules.tiles.some((tile) => tile.series === letter && !(tile.colours && tile.pips));

/** Whether what a counted reason speaks of happened in the turns after the move. */
export const HAPPENED = {
  'next-draws': (later) => later.length > 0 && isStuck(later[0]),
  'others-draw': (later, seat, { count }) =>
    later.filter((turn) => turn.game.turn !== seat && isStuck(turn)).length >= count,
  'you-draw': (later, seat, { count }) =>
    later.filter((turn) => turn.game.turn === seat && isStuck(turn)).length >= count,
  'keeps-place': (later, seat, { series }) => {
    const next = later.find(({ game }) => game.turn === seat)?.game;
    return !!next && next.hands[seat].includes(series) && fits(next, series);
  },
  'saves-joker': (later, seat) => later.some(({ game }) => isJoker(game, game.hands[seat])),
};
