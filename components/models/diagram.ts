import { fail } from '../../src/errors.js';
import { formatBoard } from '../../src/notation/board.js';
import { parseMove } from '../../src/notation/moves.js';
import type { Placement, Rules } from '../../src/types.js';
import { checkPlacement } from '../../src/verdict.js';
import type { Diagram } from './types.js';

export function readDiagram(placed: Placement[], attempt: string, rules: Rules): Diagram {
  const table = { tiles: rules.tiles, placed };
  if (!attempt) return { table };
  const tile = parseMove(attempt);
  if (tile.kind !== 'place')
    fail('bad-option', `attempt="${tile.kind}" must be a placement, such as "2r3@1,0".`);
  return { table, attempt: { tile, verdict: checkPlacement(formatBoard(placed), tile, rules) } };
}
