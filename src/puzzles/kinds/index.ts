import type { PuzzleKind } from '../types.js';
import { bridge } from './bridge.js';
import { fill } from './fill.js';
import type { KindRules } from './rules.js';
import { win } from './win.js';

/** The one table of kinds. Code asks it what a kind does, and never compares a kind with a name. */
export const KINDS: Record<PuzzleKind, KindRules> = { fill, bridge, win };

export const KIND_NAMES = /* @__PURE__ */ Object.keys(KINDS) as PuzzleKind[];
export const LEVEL_COUNT = 5;
