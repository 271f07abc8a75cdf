// A match that lives in a worker, made with the public engine alone. It sends seat 0's state, as JSON text.
import { chooseMove, formatRecord, Match } from '../../../dist/index.js';

const match = new Match({ players: 3, rounds: 2, seed: 8, rules: { handSize: 4 } });
const seats = [
  { kind: 'human', name: 'Zoé' },
  { kind: 'human', name: 'Papa' },
  { kind: 'bot', level: 'easy' },
];
let [game, round] = [match.nextRound(), 1];

function send() {
  const { totals, ranks, over, rounds } = match;
  const ending = game.result && { leftovers: game.toSetup().hands, record: formatRecord(game) };
  postMessage(
    JSON.stringify({
      state: {
        view: game.view(0),
        seats,
        round,
        rounds,
        totals,
        ranks,
        over,
        epoch: String(round),
        ...ending,
      },
    }),
  );
}

function play(move) {
  game.play(move);
  if (game.result) match.addRound(game);
  send();
}

onmessage = ({ data }) => {
  const { id, move } = JSON.parse(data);
  if (move) play(move);
  else {
    [game, round] = [match.nextRound(), round + 1];
    send();
  }
  while (!game.result && game.turn) play(chooseMove(game.view(game.turn), { level: 'medium', seed: 1 }));
  postMessage(
    JSON.stringify({ id, truth: { results: match.results, totals: match.totals, ranks: match.ranks } }),
  );
};
send();
