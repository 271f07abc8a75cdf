// Reads a bot's name: `[SOURCE:]LEVEL[:BUDGET]`, or a source alone.
import { fail } from '../errors.js';
import { readChoice, readInteger, within } from '../input.js';
import { MAX_MS, MAX_PLAYOUTS } from '../limits.js';
import { BOT_LEVELS } from '../solver/habit.js';

export const BUILT_IN = ['easy', 'medium', 'expert', 'random', 'thrifty', 'monte-carlo'] as const;
export type BuiltIn = (typeof BUILT_IN)[number];
export type Budget = { playouts?: number; ms?: number };

export interface NamedBot {
  name: string;
  /** A file, a folder or a package. A built-in bot has none. */
  source?: string;
  level?: BuiltIn;
  budget?: Budget;
}

const NAME = new RegExp(`^(?:(.+):)?(${BUILT_IN.join('|')})(?::(.*))?$`);

export const searches = (level?: BuiltIn): boolean => level === 'expert' || level === 'monte-carlo';

export function readName(name: string): NamedBot {
  const parts = NAME.exec(name);
  if (!parts) return { name, source: name };
  const [, source, level, budget] = parts as unknown as [string, string | undefined, BuiltIn, string?];
  return within(`The bot "${name}"`, () => {
    if (source) readChoice(level, 'The level of a release', BOT_LEVELS);
    if (budget === undefined) return { name, source, level };
    if (!searches(level)) fail('bad-option', `${level} does not search, so it takes no budget.`);
    return { name, source, level, budget: readBudget(budget) };
  });
}

function readBudget(text: string): Budget {
  if (/^\d+$/.test(text)) return { playouts: readInteger(Number(text), 'Its playouts', 1, MAX_PLAYOUTS) };
  const ms = Number(/^([\d.]+)ms$/.exec(text)?.[1]);
  if (ms > 0 && ms <= MAX_MS) return { ms };
  return fail('bad-option', `A budget is playouts, such as 1000, or a time, such as 50ms, not "${text}".`);
}
