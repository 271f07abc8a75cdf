import { read } from '../base/exchange';
import { readCell } from '../rules/grid';
import { readRound } from '../rules/round';
import { addHole, keepHoles, prepareSupports } from './fill/holes';
import { setKind } from './kind';

/** How many turns seat 0 has. */
export let turns = 0;

/** Reads a round with one seat, or two for `win`, then what the puzzle adds to it. */
export function readPuzzle(): void {
  readRound();
  setKind(read());
  turns = read();
  keepHoles(0);
  for (let left = read(); left > 0; left--) addHole(readCell());
  prepareSupports();
}
