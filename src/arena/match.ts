// Shares the deals between tables, and counts them in order, so that the result does not depend on how many.
import { whenAborted } from '../search/abort.js';
import { type Plan, readPlan } from './options.js';
import type { Threads } from './player.js';
import { Standings } from './standings.js';
import { needsThread, type PlayedRound, Table } from './table.js';
import type { ArenaOptions, ArenaResult } from './types.js';

export async function playMatch(options: ArenaOptions, threads?: Threads): Promise<ArenaResult> {
  const plan = readPlan(options);
  const { signal } = plan;
  if (signal?.aborted) throw signal.reason;
  const tables: Table[] = [];
  let forget: (() => void) | undefined;
  try {
    while (tables.length < tableCount(plan, threads)) tables.push(new Table(plan, threads));
    return await new Promise((resolve, reject) => {
      forget = whenAborted(signal, () => reject(signal!.reason));
      Promise.all(tables.map((table) => table.load()))
        .then(() => playDeals(plan, tables))
        .then(resolve, reject);
    });
  } finally {
    forget?.();
    await Promise.all(tables.map((table) => table.close()));
  }
}

function tableCount({ entrants, workers, deals }: Plan, threads?: Threads): number {
  // A function may remember things between its moves, so it is given one round at a time.
  if (!threads || entrants.some((entrant) => 'bot' in entrant)) return 1;
  if (!entrants.some((entrant) => needsThread(entrant, workers))) return 1;
  return Math.min(deals, (workers ?? threads.cores) || 1);
}

async function playDeals(plan: Plan, tables: Table[]): Promise<ArenaResult> {
  const { deals, signal, onProgress, onRound } = plan;
  /** The deals that are started and not yet counted, oldest first. */
  const queue: Promise<PlayedRound[]>[] = [];
  let started = 0;
  const keepBusy = (table: Table): void => {
    if (started === deals) return;
    const deal = table.play(started++);
    queue.push(deal);
    // A failure is reported when its deal's turn comes.
    deal.then(
      () => keepBusy(table),
      () => {},
    );
  };
  tables.forEach(keepBusy);

  const standings = new Standings(plan);
  for (let counted = 1; ; counted++) {
    const rounds = await queue.shift()!;
    if (signal?.aborted) throw signal.reason;
    standings.add(rounds);
    for (const { game, seats } of rounds) onRound?.(game, seats);
    const { result } = standings;
    const over = counted === deals || (!!result.sprt && result.sprt.verdict !== 'undecided');
    onProgress?.(over ? 1 : counted / deals, result);
    if (over) return result;
  }
}
