// All the puzzle progress of one site as a file, to move it to another device.
import { fail, type HexacodoError } from '../../../src/errors.js';
import { readObject, within } from '../../../src/input.js';
import { parseJson } from '../../../src/notation/json.js';
import type { SaveFormat } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import type { Data } from '../saving/undo-history.js';
import { PROGRESS_FORMAT } from './progress.js';
import { PuzzleRecords } from './puzzle-records.js';
import { RECENT_FORMAT } from './recent-puzzles.js';
import { SET_FORMAT } from './set-progress.js';
import { DAYS_FORMAT } from './solved-days.js';

const FORMAT = 'hexacodo-puzzle-progress';
const VERSION = 1;
const KEY = /^hexacodo:([a-z-]+):(.+)$/s;
const KEPT_ASIDE = /:kept:\d+$/;

/** Adds one save of a file to what a storage holds. */
type Merge = (storage: TextStorage) => void;

interface Kind {
  format: Pick<SaveFormat<unknown>, 'kind' | 'version'>;
  read(data: Data, name: string): Merge;
}

function kindOf<Value>(
  format: SaveFormat<Value>,
  merge: (value: Value, records: PuzzleRecords, name: string, storage: TextStorage) => void,
): Kind {
  return {
    format,
    read(data, name) {
      const value = format.read(data);
      return (storage) => merge(value, new PuzzleRecords(storage), name, storage);
    },
  };
}

function kinds(): Kind[] {
  return [
    kindOf(DAYS_FORMAT, (value, { days }, name) => {
      days.open(name);
      days.add(value);
    }),
    kindOf(RECENT_FORMAT, (value, { recent }, name) => {
      recent.open(name);
      recent.merge(value);
    }),
    kindOf(SET_FORMAT, (value, { set }, name) => {
      set.open(name);
      set.merge(value);
    }),
    // The puzzle in hand on this device stays there, and that of the file joins the recent ones.
    kindOf(PROGRESS_FORMAT, (value, records, name, storage) => {
      records.days.open(name);
      records.recent.open(name);
      records.adopt(value);
      const key = `hexacodo:${PROGRESS_FORMAT.kind}:${name}`;
      if (storage.get(key) === null)
        storage.set(
          key,
          JSON.stringify({ ...PROGRESS_FORMAT.write(value), version: PROGRESS_FORMAT.version }),
        );
    }),
  ];
}

function refuseVersion(what: string, version: unknown, known: number): void {
  if (Number(version) > known)
    fail('unknown-version', `${what} has version ${version}, and this release reads ${known}.`);
  if (version !== known) fail('bad-save', `${what} has no version.`);
}

/** It throws if the save is damaged. A key that is not one of a puzzle gives nothing. */
function readSave(key: string, saved: unknown): Merge | undefined {
  const [, kindName, name] = KEY.exec(key) ?? [];
  const kind = kinds().find(({ format }) => format.kind === kindName);
  if (!kind || KEPT_ASIDE.test(key)) return undefined;
  const data = readObject(saved, `The save "${key}"`, 'bad-save');
  refuseVersion(`The save "${key}"`, data.version, kind.format.version);
  return within(`The save "${key}" cannot be read`, () => kind.read(data, name!), 'bad-save');
}

/** A save that cannot be read is left out, so that it does not spoil the file. */
export function writeProgressFile(storage: TextStorage, keys: string[]): string {
  const saves = keys
    .filter((key) => KEY.test(key))
    .sort()
    .flatMap((key) => {
      try {
        const data: unknown = JSON.parse(storage.get(key)!);
        return readSave(key, data) ? [[key, data]] : [];
      } catch {
        return [];
      }
    });
  return JSON.stringify({ format: FORMAT, version: VERSION, saves: Object.fromEntries(saves) });
}

/** Adds a file's progress to the storage's own. If any of it cannot be read or stored, nothing changes. */
export function mergeProgressFile(storage: TextStorage, text: string): void {
  const changes = new Map<string, string | null>();
  const draft: TextStorage = {
    get: (key) => (changes.has(key) ? changes.get(key)! : storage.get(key)),
    set: (key, value) => !!changes.set(key, value),
    watch: () => () => {},
  };
  // The puzzles in hand come last, since they give way to the records of the same file.
  const saves = Object.entries(readSaves(text)).sort(([a], [b]) => Number(isInHand(a)) - Number(isInHand(b)));
  for (const [key, saved] of saves) readSave(key, saved)?.(draft);

  const before = [...changes.keys()].map((key) => [key, storage.get(key)] as const);
  if ([...changes].every(([key, value]) => storage.set(key, value))) return;
  // Each change makes room before any is put back.
  for (const [key] of before) storage.set(key, null);
  for (const [key, value] of before) storage.set(key, value);
  fail('too-large', 'The browser cannot store this progress: its storage is full or blocked.');
}

function isInHand(key: string): boolean {
  return key.startsWith(`hexacodo:${PROGRESS_FORMAT.kind}:`);
}

function readSaves(text: string): Data {
  let file: Data | undefined;
  try {
    file = parseJson(text, 'The file', 'bad-save') as Data;
  } catch (error) {
    if ((error as HexacodoError).code === 'too-large') throw error;
    if (String(text).includes(FORMAT)) fail('bad-save', 'This file of puzzle progress was cut or altered.');
  }
  if (file?.format !== FORMAT) fail('bad-save', 'This is not a file of puzzle progress.');
  refuseVersion('The file', file.version, VERSION);
  return readObject(file.saves, 'The saves of the file', 'bad-save');
}
