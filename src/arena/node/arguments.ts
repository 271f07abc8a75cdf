// Reads the command line of `hexacodo arena`.
import { parseArgs } from 'node:util';
import { fail } from '../../errors.js';
import { reject } from '../../input.js';
import type { Rules } from '../../types.js';
import { BUILT_IN } from '../names.js';
import { USUAL_MOVE_MS } from '../table.js';
import type { ArenaOptions, SprtOptions } from '../types.js';

export type CommandOptions = Omit<ArenaOptions, 'bots'> & { bots: string[] };

const USUAL_BOTS = ['expert:1000', 'medium'];
const USUAL_ROUNDS = 200;
const USUAL_SPRT_ROUNDS = 100_000;

export const USAGE = `Usage: hexacodo arena [BOT BOT...] [options]
       hexacodo serve [--lan]   (for its settings: hexacodo serve --help)

The arena plays bots against each other, with each deal played from every seat.
With no bots, ${USUAL_BOTS.join(' plays ')}.

A bot is one of these:
  ${BUILT_IN.join(', ')}
  expert:1000, expert:50ms   with a budget a move, in playouts or in time
  ./my-bot.js                a module whose default export is a bot
  ../old:expert:1000         a level of another release: its folder, or its
                             package name. The level and budget are optional.

Options:
  --rounds N, --games N      at least this many rounds (default ${USUAL_ROUNDS})
  --players N                the last bot fills the other seats
  --seed TEXT                decides the deals and the bots' seeds (default 1)
  --sprt LOW,HIGH            stop once the first bot is shown to win HIGH% and
                             not LOW%, or the reverse, such as --sprt 50,55.
                             --rounds is then the most (default ${USUAL_SPRT_ROUNDS}).
  --error-rate PERCENT       the chance of each wrong verdict (default 5)
  --move-ms N                the most time a move (default ${USUAL_MOVE_MS} for a file)
  --workers N, --threads N   deals played at once (default: one a core)
  --contact all|any, --draw forced|free, --hand-size N
  --json                     print the result as JSON
  -h, --help

Exit codes: 0 played or accepted, 1 bad input or a bot failed, 2 rejected,
3 undecided, 130 interrupted.`;

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  rounds: TEXT,
  games: TEXT,
  players: TEXT,
  seed: TEXT,
  sprt: TEXT,
  'error-rate': TEXT,
  'move-ms': TEXT,
  workers: TEXT,
  threads: TEXT,
  contact: TEXT,
  draw: TEXT,
  'hand-size': TEXT,
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Returns nothing when the user asks for help. */
export function readArguments(args: string[]): { options: CommandOptions; json?: boolean } | undefined {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command, ...bots] = positionals;
  if (values.help || !args.length) return undefined;
  if (command !== 'arena') reject('bad-option', 'The command', '"arena" or "serve"', command);
  if (bots.length === 1) fail('bad-option', `Name at least two bots, such as: ${bots[0]} expert`);

  const count = (name: keyof typeof OPTIONS): number | undefined => {
    const text = values[name] as string | undefined;
    if (text !== undefined && !/^\d+$/.test(text)) reject('bad-option', `--${name}`, 'a whole number', text);
    return text === undefined ? text : Number(text);
  };
  const sprt = readSprt(values.sprt, values['error-rate']);
  const options = {
    bots: bots.length ? bots : USUAL_BOTS,
    rounds: count('rounds') ?? count('games') ?? (sprt ? USUAL_SPRT_ROUNDS : USUAL_ROUNDS),
    players: count('players'),
    seed: values.seed ?? 1,
    rules: { contact: values.contact, draw: values.draw, handSize: count('hand-size') } as Partial<Rules>,
    moveMs: count('move-ms'),
    workers: count('workers') ?? count('threads'),
    sprt,
  };
  return { options, json: values.json };
}

function readSprt(text?: string, errorText?: string): SprtOptions | undefined {
  if (text === undefined) {
    return errorText === undefined ? undefined : fail('bad-option', '--error-rate needs --sprt.');
  }
  const [low = NaN, high = NaN, ...more] = text.split(',').map(readPercent);
  // Shares such as 0.5,0.55 would be read as half of one percent, and accept any bot.
  if (more.length || !(low >= 0.01 && low < high && high < 1)) {
    reject('bad-option', '--sprt', 'two percentages from 1 to 99, the lower first, such as 50,55', text);
  }
  if (errorText === undefined) return { low, high };
  const errorRate = readPercent(errorText);
  if (!(errorRate > 0 && errorRate < 0.5)) {
    reject('bad-option', '--error-rate', 'a percentage above 0 and below 50', errorText);
  }
  return { low, high, errorRate };
}

const readPercent = (text: string): number => Number(text.replace(/%$/, '')) / 100;
