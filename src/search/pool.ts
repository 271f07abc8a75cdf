// One pool of workers for the page. They start on first need, and each takes turns between the jobs that it holds.
import { whenAborted } from './abort.js';
import type { Job } from './search.js';
import { startThread, type Thread } from './thread.js';
import type { Reply } from './worker.js';

interface TaskOptions {
  /** The pool grows to this size for the task. */
  workers: number;
  signal: AbortSignal;
  onSlice(left: number): void;
}

interface Task extends Pick<TaskOptions, 'onSlice'> {
  settle(answer?: Int32Array): void;
}

interface Member {
  thread: Thread;
  /** The names of the modules that it has been sent. */
  modules: Set<string>;
  tasks: Map<number, Task>;
}

const members: Member[] = [];
let lastId = 0;
/** A page that refuses one worker refuses them all, so the pool asks only once. */
let refused = false;

/** Resolves with nothing when no worker can run the job, or when it is aborted. */
export function runOnWorker(
  job: Job,
  { workers, signal, onSlice }: TaskOptions,
): Promise<Int32Array | undefined> {
  return new Promise((resolve) => {
    if (refused || !workers || signal.aborted) return resolve(undefined);
    try {
      const member = chooseMember(workers);
      const id = send(member, job);
      const settle = (answer?: Int32Array): void => {
        forget();
        resolve(answer);
      };
      const forget = whenAborted(signal, () => {
        member.thread.postMessage(id);
        settle();
      });
      member.tasks.set(id, { onSlice, settle });
    } catch {
      giveUp();
      resolve(undefined);
    }
  });
}

/** An idle worker, or else a new one, or else the one with the fewest jobs. */
function chooseMember(workers: number): Member {
  const fewest = Math.min(...members.map(({ tasks }) => tasks.size));
  if (fewest && members.length < workers) return recruit();
  return members.find(({ tasks }) => tasks.size === fewest)!;
}

function recruit(): Member {
  const thread = startThread((reply) => onReply(member, reply));
  const member: Member = { thread, modules: new Set(), tasks: new Map() };
  members.push(member);
  return member;
}

/** Returns the job's id. */
function send({ thread, modules }: Member, { module, entry, input }: Job): number {
  const { name } = module;
  const id = ++lastId;
  thread.postMessage({ id, name, entry, input, compiled: modules.has(name) ? undefined : module.compiled });
  thread.ref?.();
  modules.add(name);
  return id;
}

function onReply({ thread, tasks }: Member, reply: Reply): void {
  if (refused) return;
  if (!reply) return giveUp();
  const [id, news] = reply;
  const task = tasks.get(id)!;
  if (typeof news === 'number') return task.onSlice(news);
  tasks.delete(id);
  // An idle worker must not keep a Node program from ending.
  if (!tasks.size) thread.unref?.();
  task.settle(news);
}

function giveUp(): void {
  refused = true;
  for (const { thread, tasks } of members.splice(0)) {
    thread.terminate();
    tasks.forEach((task) => task.settle());
  }
}
