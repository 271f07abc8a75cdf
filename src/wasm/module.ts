import { fail } from '../errors.js';
import { runJob } from './job.js';

/** An inlined Wasm module. It is compiled on first use, so that callers never wait for a start. */
export class WasmModule {
  readonly name: string;
  readonly #text: string;
  #compiled?: WebAssembly.Module;
  #scratch?: WebAssembly.Instance;

  /** @param text What the build makes of a `.wasm?embed` import. */
  constructor(name: string, text: string) {
    this.name = name;
    this.#text = text;
  }

  get compiled(): WebAssembly.Module {
    return (this.#compiled ??= allowed(() => new WebAssembly.Module(decode(this.#text))));
  }

  /** An instance of its own, for work that pauses while other calls come and go. */
  instantiate(): WebAssembly.Instance {
    const { compiled } = this;
    return allowed(() => new WebAssembly.Instance(compiled));
  }

  /** Runs one call to its end. Every call loads all that it needs, so they share one instance. */
  call(entry: string, input: readonly number[]): Int32Array {
    const slices = runJob((this.#scratch ??= this.instantiate()), entry, input);
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
    }
  }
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

function allowed<T>(start: () => T): T {
  try {
    return start();
  } catch (cause) {
    return fail(
      'no-wasm',
      `WebAssembly could not start. Use a browser that has it, and add 'wasm-unsafe-eval' to script-src if the page has a content security policy. (${(cause as Error).message})`,
    );
  }
}
