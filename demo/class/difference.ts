// A step of Undo holds only what one change touched. So it is small, and leaves alone the codes that came since.
import { type Classroom, type KeptSet, type Version, withSet } from './classroom.js';

export interface Difference {
  /** A set here replaces the one with its id. */
  put: Classroom;
  drop: Classroom;
}

const idOf = ({ id }: KeptSet): number => id;
const keyOf = ({ id, link }: Version): string => `${id} ${link}`;

function except<Item>(items: Item[], others: Item[], key: (item: Item) => unknown): Item[] {
  const keys = new Set(others.map((item) => key(item)));
  return items.filter((item) => !keys.has(key(item)));
}

function without(classroom: Classroom, other: Classroom, keyOfSet: (set: KeptSet) => unknown): Classroom {
  return {
    sets: except(classroom.sets, other.sets, keyOfSet),
    versions: except(classroom.versions, other.versions, keyOf),
    codes: except(classroom.codes, other.codes, String),
  };
}

/** What turns one classroom into the other. */
export function differenceOf(from: Classroom, to: Classroom): Difference {
  return { put: without(to, from, JSON.stringify), drop: without(from, to, idOf) };
}

export function isEmpty({ put, drop }: Difference): boolean {
  return [put, drop].every(({ sets, versions, codes }) => !(sets.length + versions.length + codes.length));
}

export function withDifference(classroom: Classroom, { put, drop }: Difference): Classroom {
  const { sets, versions, codes } = without(without(classroom, drop, idOf), put, idOf);
  return put.sets.reduce(withSet, {
    sets,
    versions: [...versions, ...put.versions].sort((one, other) => one.time - other.time),
    codes: [...codes, ...put.codes],
  });
}
