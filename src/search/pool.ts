// One pool of workers for the page. They start on first need.
import type { Job } from './search.js';
import { startThread, type Thread } from './thread.js';
import type { Reply } from './worker.js';

interface TaskOptions {
  /** The pool grows to this size for the task. */
  workers: number;
  signal?: AbortSignal;
  onSlice(left: number): void;
}

interface Task extends TaskOptions {
  job: Job;
  settle(answer?: Int32Array): void;
}

interface Member {
  thread: Thread;
  /** The names of the modules that it has been sent. */
  modules: Set<string>;
  task?: Task;
}

const members = new Set<Member>();
const waiting = new Set<Task>();
/** A page that refuses one worker refuses them all, so the pool asks only once. */
let refused = false;

/** Resolves with nothing when no worker can run the job, or when it is aborted. */
export function runOnWorker(job: Job, options: TaskOptions): Promise<Int32Array | undefined> {
  return new Promise((resolve) => {
    const { workers, signal } = options;
    if (refused || !workers) return resolve(undefined);
    const onAbort = (): void => cancel(task);
    const task: Task = {
      ...options,
      job,
      settle(answer) {
        signal?.removeEventListener('abort', onAbort);
        resolve(answer);
      },
    };
    signal?.addEventListener('abort', onAbort);
    waiting.add(task);
    dispatch();
  });
}

function dispatch(): void {
  try {
    for (const task of waiting) {
      const idle = [...members].find((member) => !member.task);
      const member = idle ?? (members.size < task.workers ? recruit() : undefined);
      if (member) assign(member, task);
    }
  } catch {
    giveUp();
  }
}

function recruit(): Member {
  const member: Member = { thread: startThread((reply) => onReply(member, reply)), modules: new Set() };
  members.add(member);
  return member;
}

function assign(member: Member, task: Task): void {
  const { module, entry, input } = task.job;
  const { name } = module;
  member.thread.postMessage({
    name,
    entry,
    input,
    compiled: member.modules.has(name) ? undefined : module.compiled,
  });
  member.thread.ref?.();
  member.modules.add(name);
  member.task = task;
  waiting.delete(task);
}

function onReply(member: Member, reply: Reply): void {
  const { task } = member;
  if (!members.has(member)) return;
  if (reply === null) return giveUp();
  if (typeof reply === 'number') return onProgress(member, task!, reply);
  member.task = undefined;
  // An idle worker must not keep a Node program from ending.
  member.thread.unref?.();
  task!.settle(reply);
  dispatch();
}

function cancel(task: Task): void {
  waiting.delete(task);
  task.settle();
}

/**
 * A worker inside Wasm hears no message, so the only way to stop it is to end it. That waits for its next
 * report: most jobs are over before then, and starting a worker costs more than they do.
 */
function onProgress(member: Member, task: Task, left: number): void {
  if (!task.signal?.aborted) return task.onSlice(left);
  dismiss(member);
  dispatch();
}

function giveUp(): void {
  refused = true;
  members.forEach(dismiss);
  waiting.forEach((task) => task.settle());
  waiting.clear();
}

function dismiss(member: Member): void {
  members.delete(member);
  member.thread.terminate();
  member.task?.settle();
}
