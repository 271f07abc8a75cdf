// The little of Node that the pool uses. It is asked for at run time, so that bundlers never see an import.

export interface NodeWorker {
  on(event: string, listener: (value: never) => void): void;
  postMessage(message: unknown): void;
  terminate(): void;
  ref(): void;
  unref(): void;
}

interface NodeModules {
  os: { availableParallelism(): number };
  worker_threads: {
    Worker: new (source: string, options: { eval: true; execArgv: string[] }) => NodeWorker;
    parentPort: MessagePort | null;
  };
}

type Host = {
  process?: { getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] };
};

/** Undefined outside Node. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  return (globalThis as Host).process?.getBuiltinModule?.(name);
}
