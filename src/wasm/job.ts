// The only code that touches Wasm memory. Workers bundle this file too, so it imports nothing.

interface Exports {
  memory: WebAssembly.Memory;
  openInput(): number;
  outputAddress(): number;
  outputLength(): number;
}

/** An entry that works in slices returns the share of its work that is left, and `resume` does the next slice. */
type Entry = () => number | undefined;

/** Runs one call, slice by slice. It yields the share of the work that is left, and returns the answer. */
export function* runJob(
  instance: WebAssembly.Instance,
  entry: string,
  input: readonly number[],
): Generator<number, Int32Array, void> {
  const { memory, openInput, outputAddress, outputLength } = instance.exports as unknown as Exports;
  const entries = instance.exports as Record<string, Entry>;
  new Int32Array(memory.buffer, openInput()).set(input);
  for (let left = entries[entry]!(); left; left = entries.resume!()) yield left;
  return new Int32Array(memory.buffer, outputAddress(), outputLength()).slice();
}
