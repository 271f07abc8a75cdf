import type { Hint, Result, Turn } from '../../../src/types.js';
import type { MoveOrigin } from '../../models/match/types.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'hexacodo-move': CustomEvent<Turn & { source: MoveOrigin }>;
    'hexacodo-hint': CustomEvent<{ hint: Hint }>;
    'hexacodo-undo': CustomEvent<null>;
    'hexacodo-round-start': CustomEvent<null>;
    'hexacodo-round-end': CustomEvent<{ result: Result }>;
    'hexacodo-match-end': CustomEvent<{ totals: number[]; ranks: number[] }>;
  }
}
