import { legalMoves } from 'hexacodo';
import { arena } from 'hexacodo/arena';

export async function play() {
  const bots = [(view) => legalMoves(view)[0], 'expert:30'];
  const { winRates, margins, scores } = await arena({ bots, rounds: 10, seed: 1 });
  return { winRates, margins, scores };
}
