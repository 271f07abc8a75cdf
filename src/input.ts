// Readers for values that come from a caller. Each returns the value, typed, or throws an error that names it.
import { type ErrorCode, fail, HexacodoError } from './errors.js';
import { choiceIn } from './notation/markup.js';

const QUOTED_LENGTH = 40;

const optionsAtFault = new WeakMap<HexacodoError, string[]>();

/** A value as an error message shows it: short, and never by running the caller's code. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value}"`;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function reject(code: ErrorCode, name: string, wanted: string, value: unknown): never {
  const error = new HexacodoError(code, `${name} must be ${wanted}, not ${describe(value)}.`);
  if (code === 'bad-option') optionsAtFault.set(error, [name]);
  throw error;
}

/** Runs a reader, and notes which options its error is about, the likeliest first. */
export function readingOptions<T>(names: string[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof HexacodoError && error.code !== 'no-wasm') optionsAtFault.set(error, names);
    throw error;
  }
}

/** The options that an error is about, so that an element can offer to go on without them. */
export function optionsOf(error: HexacodoError): string[] {
  return optionsAtFault.get(error) ?? [];
}

export function readInteger(
  value: unknown,
  name: string,
  min: number,
  max: number,
  code: ErrorCode = 'bad-option',
): number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    reject(code, name, `a whole number from ${min} to ${max}`, value);
  }
  // Adding zero turns -0, which JSON would not keep, into 0.
  return (value as number) + 0;
}

/** Takes a choice as people write it, such as `FILL` for `fill`. Use the result, and not the value. */
export function readChoice<T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
  code: ErrorCode = 'bad-option',
): T {
  if (choices.includes(value as T)) return value as T;
  const choice = typeof value === 'string' ? choiceIn(value, choices) : undefined;
  return choice ?? reject(code, name, choices.map(describe).join(' or '), value);
}

/** Refuses a field that is not known, since a misspelt one would be ignored in silence. */
export function checkFieldNames(object: object, name: string, known: readonly string[]): void {
  const unknown = Object.keys(object).find((field) => !known.includes(field));
  if (unknown !== undefined) reject('bad-option', name, known.map(describe).join(' or '), unknown);
}

export function readObject(
  value: unknown,
  name: string,
  code: ErrorCode = 'bad-option',
): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) reject(code, name, 'an object', value);
  return value as Record<string, unknown>;
}

/** Returns a copy with no holes. */
export function readList(value: unknown, name: string, min: number, max: number, code: ErrorCode): unknown[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    reject(code, name, `a list of ${min === max ? min : `${min} to ${max}`}`, value);
  }
  return [...value];
}

/** Runs a reader, and says in its error which part of a larger input it was reading. */
export function within<T>(part: string, read: () => T, code?: ErrorCode): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HexacodoError) || error.code === 'no-wasm') throw error;
    return fail(code ?? error.code, `${part}: ${error.message}`);
  }
}

/** A deep copy of plain data, so that a caller can never change ours. */
export function copy<T>(data: T): T {
  return data && (JSON.parse(JSON.stringify(data)) as T);
}
