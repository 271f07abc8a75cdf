/** `WASM_KINDS` in src/wasm/puzzles.ts gives each name its number. */
export const enum Kind {
  Fill,
  Bridge,
  Win,
}

/** The kind of the puzzle that was read last. */
export let kind = Kind.Fill;

export function setKind(value: Kind): void {
  kind = value;
}
