// Shares one thread between jobs, so that a short one never waits for a long one. Workers bundle this file too.
import { runJob } from '../wasm/job.js';

export interface Task {
  /** Tasks of one module reuse each other's instances. */
  name: string;
  instantiate(): WebAssembly.Instance;
  entry: string;
  input: readonly number[];
  /** Called after each turn but the last, with the share of the work that is left. */
  onTurn(left: number): void;
  onAnswer(answer: Int32Array): void;
  onError(error: unknown): void;
}

interface Run {
  task: Task;
  /** The time that it has had. Until it starts, the time that it is taken to have had. */
  ms: number;
  /** It needs an instance of its own, because other calls would overwrite a shared one between turns. */
  started?: { instance: WebAssembly.Instance; slices: ReturnType<typeof runJob> };
}

/** A task has this long before a newer one starts, so a burst of short tasks needs few instances. */
const HEAD_START_MS = 20;
/** Each instance reserves gigabytes of address space, of which a browser allows only so much. */
export const MOST_STARTED = 8;
/** A task that lost its instance starts again once the others have had this many times what it lost. */
const BACK_OFF = 8;
/** One turn in so many goes to the oldest task, so that a stream of short ones cannot starve it. */
const OLDEST_EVERY = 4;

/** Oldest first. */
export const runs: Run[] = [];
const spares: Record<string, WebAssembly.Instance[]> = {};
let turns = 0;

/** Returns the way to drop the task. */
export function schedule(task: Task): () => void {
  const run = { task, ms: HEAD_START_MS };
  runs.push(run);
  return () => remove(run);
}

/** Runs the task that has had the least time, until it ends or the clock reaches `end`. */
export function takeTurn(end: number): void {
  const run = ++turns % OLDEST_EVERY ? leastServed(runs) : runs[0]!;
  const { task } = run;
  let slice: IteratorResult<number, Int32Array>;
  try {
    const { slices } = (run.started ??= start(run));
    const before = performance.now();
    do slice = slices.next();
    while (!slice.done && performance.now() < end);
    run.ms += performance.now() - before;
  } catch (error) {
    remove(run);
    return task.onError(error);
  }
  if (!slice.done) return task.onTurn(slice.value);
  remove(run);
  task.onAnswer(slice.value);
}

/** Of those that tie, the newest. */
function leastServed(among: Run[]): Run {
  return among.reduce((least, run) => (run.ms <= least.ms ? run : least));
}

function start(run: Run): NonNullable<Run['started']> {
  const started = runs.filter((each) => each.started);
  if (started.length === MOST_STARTED) {
    // A job gives the same answer when it starts again, so the one with the least to lose makes room. The oldest
    // is spared so that it ends, and the two newest because they may be short.
    const loser = leastServed(started.slice(1, -2));
    release(loser);
    loser.ms *= BACK_OFF;
  }
  const { name, instantiate, entry, input } = run.task;
  const instance = spares[name]?.pop() ?? instantiate();
  run.ms = 0;
  return { instance, slices: runJob(instance, entry, input) };
}

function release(run: Run): void {
  if (run.started) (spares[run.task.name] ??= []).push(run.started.instance);
  run.started = undefined;
}

function remove(run: Run): void {
  release(run);
  if (runs.includes(run)) runs.splice(runs.indexOf(run), 1);
}
