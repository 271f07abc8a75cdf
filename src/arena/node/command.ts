#!/usr/bin/env node
// The command `hexacodo arena`.
import { BotError, messageOf } from '../bot-error.js';
import type { ArenaResult } from '../types.js';
import { readArguments, USAGE } from './arguments.js';
import { arena } from './index.js';
import { formatResult, ProgressLine } from './report.js';

const EXIT_CODES = { accepted: 0, failed: 1, rejected: 2, undecided: 3, interrupted: 130 };

async function run(args: string[]): Promise<number> {
  const request = readArguments(args);
  if (!request) {
    console.log(USAGE);
    return 0;
  }
  const { options, json } = request;
  const progress = new ProgressLine(options.bots[0]!);
  const interruption = new AbortController();
  const { signal } = interruption;
  process.once('SIGINT', () => interruption.abort());
  // An interrupted match still prints what it has found.
  let result: ArenaResult | undefined;
  try {
    await arena({ ...options, signal, onProgress: (done, soFar) => progress.show(done, (result = soFar)) });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    progress.clear();
  }
  if (result) console.log(json ? JSON.stringify(result) : formatResult(options, result));
  if (signal.aborted) return EXIT_CODES.interrupted;
  return result?.sprt ? EXIT_CODES[result.sprt.verdict] : 0;
}

/** The lines of a stack that lie in the bot's own code. */
function ownFrames({ cause }: BotError): string[] {
  // The bundler would take `new URL('..', import.meta.url)` for an asset, and inline it.
  const ours = import.meta.url.replace(/arena\/command\.js$/, '');
  const lines = String((cause as Error | undefined)?.stack).split('\n');
  return lines.filter(
    (line) => /^\s+at .*:\d+\)?$/.test(line) && !line.includes(ours) && !line.includes('node:'),
  );
}

function onFailure(error: unknown): number {
  const help = error instanceof BotError ? ownFrames(error) : ['For the options: hexacodo arena --help'];
  console.error([messageOf(error), ...help].join('\n'));
  return EXIT_CODES.failed;
}

void run(process.argv.slice(2))
  .catch(onFailure)
  .then((code) => (process.exitCode = code));
