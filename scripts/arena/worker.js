// Plays each deal that it is sent once for every seating.
import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { formatRecord, Game } from '../../dist/index.js';
import { loadBot } from './bots.js';

const { lineUp, seed, rules } = workerData;
const bots = await Promise.all(lineUp.map(loadBot));
const { signal } = new AbortController();

const hash = (text) => createHash('sha256').update(text).digest().readUInt32BE();

/** Returns, for each bot of the line-up, whether it won, its score and the chances that it gave itself. */
async function playRound(deal, shift) {
  const players = lineUp.length;
  const game = new Game({ players, seed: `${seed}/${deal}`, rules });
  const chances = lineUp.map(() => []);
  for (let turn = 0; !game.result; turn++) {
    const index = (game.turn + shift) % players;
    const options = {
      seed: hash(`${seed}/${deal}/${shift}/${turn}`),
      signal,
      onChance: (chance) => chances[index].push(chance),
    };
    try {
      game.play(await bots[index](game.view(game.turn), options));
    } catch (error) {
      throw new Error(
        `${lineUp[index]} failed: ${error?.message ?? error}\nThe round so far: ${formatRecord(game)}`,
      );
    }
  }
  const { winners, scores } = game.result;
  return lineUp.map((_, index) => {
    const seat = (index - shift + players) % players;
    return { won: winners.includes(seat), score: scores[seat], chances: chances[index] };
  });
}

parentPort.on('message', async (deal) => {
  const rounds = [];
  for (let shift = 0; shift < lineUp.length; shift++) rounds.push(await playRound(deal, shift));
  parentPort.postMessage(rounds);
});
