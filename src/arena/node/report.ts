// What the command prints.
import type { ArenaResult, SprtOptions, SprtResult } from '../types.js';
import type { CommandOptions } from './arguments.js';

const TERMINAL_EVERY_MS = 100;
const LOG_EVERY_MS = 30_000;
const LOG_STEPS = 10;
const CLEAR_LINE = '\r\x1b[K';

const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`;

function formatWins({ winRates, margins }: ArenaResult, bot: number): string {
  return `${(100 * winRates[bot]!).toFixed(1)}% ± ${(100 * margins[bot]!).toFixed(1)}`;
}

const formatRatio = ({ llr, bound }: SprtResult): string => `LLR ${llr.toFixed(2)} of ±${bound.toFixed(2)}`;

/** One line that is rewritten in a terminal. Elsewhere, a line at each tenth, or after a long silence. */
export class ProgressLine {
  readonly #name: string;
  #shownAt = performance.now();
  #step = 0;

  constructor(name: string) {
    this.#name = name;
  }

  show(done: number, result: ArenaResult): void {
    const { isTTY, columns } = process.stderr;
    const step = Math.floor(done * LOG_STEPS);
    const due = performance.now() - this.#shownAt >= (isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS);
    if (!due && step === this.#step) return;
    this.#step = step;
    this.#shownAt = performance.now();
    const state = result.sprt ? formatRatio(result.sprt) : `${Math.floor(done * 100)}% played`;
    const line = `${result.rounds} rounds, ${state}: ${this.#name} wins ${formatWins(result, 0)}`;
    // A line that wraps could not be rewritten.
    process.stderr.write(isTTY ? CLEAR_LINE + line.slice(0, (columns || Infinity) - 1) : `${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

export function formatResult(
  { bots, players = bots.length, sprt }: CommandOptions,
  result: ArenaResult,
): string {
  const { rounds, scores, scoreMargins, msPerMove } = result;
  const deals = rounds / players;
  const rows = bots.map((name, bot) => [
    name,
    String(bot === bots.length - 1 ? players - bot : 1),
    formatWins(result, bot),
    scores[bot]!.toFixed(2) + (deals > 1 ? ` ± ${scoreMargins[bot]!.toFixed(2)}` : ''),
    `${msPerMove[bot]!.toFixed(2)} ms`,
  ]);
  return [
    `${deals === 1 ? '1 deal,' : `${deals} deals, each`} from every seat: ${rounds} rounds. 95% intervals.`,
    formatTable(['Bot', 'Seats', 'Wins, for each seat', 'Score', 'Time a move'], rows),
    ...(sprt ? [formatVerdict(bots[0]!, sprt, result.sprt!)] : []),
  ].join('\n\n');
}

/** A Markdown table. Its columns line up in a terminal. */
function formatTable(header: string[], rows: string[][]): string {
  const widths = header.map((_, column) =>
    process.stdout.isTTY ? Math.max(...[header, ...rows].map((row) => row[column]!.length)) : 0,
  );
  return [header, widths.map((width) => '---'.padEnd(width, '-')), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}

function formatVerdict(name: string, sprt: SprtOptions, result: SprtResult): string {
  const [low, high] = [sprt.low, sprt.high].map(percent);
  const sentence = {
    accepted: `Accepted: ${name} wins ${high} or more, rather than ${low} or less`,
    rejected: `Rejected: ${name} wins ${low} or less, rather than ${high} or more`,
    undecided: `Undecided: it takes more rounds to tell whether ${name} wins ${low} or ${high}`,
  }[result.verdict];
  return `${sentence} (${formatRatio(result)}).`;
}
