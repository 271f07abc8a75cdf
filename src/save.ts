import { fail } from './errors.js';
import { describe, readObject, within } from './input.js';
import { parseJson } from './notation/json.js';

/** Opens a save, given as data or as JSON text, checks its version, and hands its fields to `read`. */
export function openSave<T>(
  input: unknown,
  name: string,
  version: number,
  read: (saved: Record<string, unknown>) => T,
): T {
  const saved = readObject(
    typeof input === 'string' ? parseJson(input, name, 'bad-save') : input,
    name,
    'bad-save',
  );
  if (saved.version === undefined) fail('bad-save', `${name} has no version.`);
  if (saved.version !== version) {
    fail(
      'unknown-version',
      `${name} has version ${describe(saved.version)}, and this release reads ${version}.`,
    );
  }
  return within(`${name} is damaged`, () => read(saved), 'bad-save');
}

/** Refuses a save that has lost a field. A default in its place would open another game. */
export function readFields(value: unknown, name: string, fields: string[]): Record<string, unknown> {
  const object = readObject(value, name, 'bad-save');
  const lost = fields.find((field) => object[field] === undefined);
  return lost ? fail('bad-save', `${name} has no ${lost}.`) : object;
}
