import { fail } from '../errors.js';
import { runJob } from './job.js';

export const TOO_EARLY = 'This browser starts WebAssembly only in the background, so await ready() first.';
const FORBIDDEN =
  "WebAssembly could not start. Use a browser that has it, and add 'wasm-unsafe-eval' to script-src if the page has a content security policy.";

/** The modules that the program has loaded so far. */
const modules: WasmModule[] = [];

/** Starts every module in the background. It gives a promise for as long as there is something to wait for. */
export function startModules(): Promise<unknown> | undefined {
  const starts = modules.flatMap((module) => module.start() ?? []);
  return starts.length ? Promise.all(starts) : undefined;
}

/** An inlined Wasm module. It is compiled on first use, so that most callers never wait for a start. */
export class WasmModule {
  readonly name: string;
  readonly #text: string;
  #compiled?: WebAssembly.Module;
  #scratch?: WebAssembly.Instance;
  #needsAsyncStart?: boolean;
  #starting?: Promise<void>;
  #hasStarted = false;
  /** Instances that were made ahead of need, where they cannot be made on demand. */
  #reserve: WebAssembly.Instance[] = [];
  #reserving?: Promise<void>;
  /** Why the asynchronous start failed. */
  #failure?: unknown;

  /** @param text What the build makes of a `.wasm?embed` import. */
  constructor(name: string, text: string) {
    this.name = name;
    this.#text = text;
    modules.push(this);
  }

  get compiled(): WebAssembly.Module {
    return (this.#compiled ??= this.#allowed(() => new WebAssembly.Module(decode(this.#text))));
  }

  /** Chrome before 115 refuses to compile or instantiate more than 4 kB synchronously on its main thread. */
  get needsAsyncStart(): boolean {
    if (this.#needsAsyncStart !== undefined) return this.#needsAsyncStart;
    try {
      this.#compiled ??= new WebAssembly.Module(decode(this.#text));
      this.#scratch ??= new WebAssembly.Instance(this.#compiled);
      return (this.#needsAsyncStart = false);
    } catch (error) {
      return (this.#needsAsyncStart = isSizeRefusal(error));
    }
  }

  /** The promise never rejects: the first real call reports a failure. */
  start(): Promise<void> | undefined {
    if (this.#hasStarted) return undefined;
    return (this.#starting ??= WebAssembly.instantiate(decode(this.#text))
      .then(
        ({ module, instance }) => void ([this.#compiled, this.#scratch] = [module, instance]),
        (error) => void (this.#failure = error),
      )
      .then(() => void (this.#hasStarted = true)));
  }

  /** Where a start is asynchronous, `instantiate` works only `count` times, and only after this has resolved. */
  reserve(count: number): Promise<void> | undefined {
    if (!this.#starting) return undefined;
    const instances = (): Promise<WebAssembly.Instance>[] =>
      Array.from({ length: count }, () => WebAssembly.instantiate(this.compiled));
    return (this.#reserving ??= Promise.all(instances()).then(
      (made) => void (this.#reserve = made),
      (error) => void (this.#failure = error),
    ));
  }

  /** An instance of its own, for work that pauses while other calls come and go. */
  instantiate(): WebAssembly.Instance {
    const { compiled } = this;
    return this.#reserve.pop() ?? this.#allowed(() => new WebAssembly.Instance(compiled));
  }

  /** Runs one call to its end. Every call loads all that it needs, so they share one instance. */
  call(entry: string, input: readonly number[]): Int32Array {
    const slices = runJob((this.#scratch ??= this.instantiate()), entry, input);
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
    }
  }

  #allowed<T>(start: () => T): T {
    try {
      return start();
    } catch (error) {
      const cause = (this.#failure ?? error) as Error;
      const advice = !this.#failure && isSizeRefusal(cause) ? TOO_EARLY : FORBIDDEN;
      return fail('no-wasm', `${advice} (${cause.message})`);
    }
  }
}

/** A lack of memory is a `RangeError` too, and waiting would not cure it. */
function isSizeRefusal(error: unknown): boolean {
  return error instanceof RangeError && !/memory/i.test(error.message);
}

const DIGITS = 86;
const FIRST_DIGIT = 40;

/**
 * Each byte is one ASCII digit, after a `!` for each time that it has gone round the digits. Unlike base64,
 * this spells a run of bytes the same wherever it stands, so it gzips about a quarter smaller.
 */
function decode(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text.match(/!*./g)!, (byte) => {
    const rounds = byte.length - 1;
    return rounds * DIGITS + byte.charCodeAt(rounds) - FIRST_DIGIT;
  });
}
