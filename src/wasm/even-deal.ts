import { formatHand } from '../notation/hand.js';
import type { Position, Table } from '../position.js';
import { Answer } from './answer.js';
import { core } from './core.js';
import { encodeTable } from './encode.js';

/** Deals hands that offset the lead of the seat whose turn it is: see assembly/even/. */
export function dealEvenly(table: Table, seed: number[]): Position {
  const { players, turn, rules } = table;
  const { handSize, tiles } = rules;
  const answer = new Answer(core.call('dealEvenly', encodeTable(table).concat(handSize, seed)), tiles);
  const box = answer.rest(() => answer.series());
  const fromOpener = Array.from({ length: players }, () => formatHand(box.splice(0, handSize), tiles));
  const hands = fromOpener.map((_, seat) => fromOpener[(seat - turn + players) % players]!);
  return { ...table, hands, reserve: box.join('') };
}
