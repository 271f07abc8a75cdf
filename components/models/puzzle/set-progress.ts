import { readList, readObject } from '../../../src/input.js';
import { MAX_SET_PUZZLES } from '../../../src/limits.js';
import { packResult } from '../../../src/puzzles/result.js';
import { type CheckedSet, checksumOf } from '../../../src/puzzles/set.js';
import type { PuzzleResult } from '../../../src/puzzles/set-types.js';
import { differs } from '../data.js';
import { readSavedText } from '../input.js';
import { MergedValue } from '../saving/merged-value.js';
import type { TextStorage } from '../saving/storage.js';
import type { PuzzleChoice, Work } from './types.js';
import { furtherOf, movesIn, NO_WORK, outcomeOf, readCount, readWork } from './work.js';

/** After this long, the tablet may have changed hands, so the name is asked again. */
const SAME_PUPIL_MS = 30 * 60_000;
const MOST_PEOPLE = 10_000;

interface Person {
  /** It is empty in a set with no pupils. */
  pupil: string;
  /** The puzzle that they were at. */
  index: number;
  /** `null` for a puzzle that they have not opened. */
  work: (Work | null)[];
}

export interface SetSave {
  people: Person[];
  /** Who played last, and when. */
  last?: { pupil: string; time: number };
  /** What someone typed as their name, in a set with no pupils. */
  name?: string;
}

function readPerson(saved: unknown): Person {
  const { pupil, index, work } = readObject(saved, 'A person');
  const list = readList(work, 'work', 0, MAX_SET_PUZZLES, 'bad-save');
  return {
    pupil: readSavedText(pupil, 'A name'),
    index: readCount(index),
    work: list.map((each) => (each === null ? null : readWork(each))),
  };
}

export const SET_FORMAT = {
  kind: 'puzzle-set',
  version: 1,
  blank: (): SetSave => ({ people: [] }),
  read(saved: Record<string, unknown>): SetSave {
    const last = saved.last === undefined ? undefined : readObject(saved.last, 'last');
    return {
      people: readList(saved.people, 'people', 0, MOST_PEOPLE, 'bad-save').map(readPerson),
      last: last && { pupil: readSavedText(last.pupil, 'A name'), time: Number(last.time) },
      name: saved.name === undefined ? undefined : readSavedText(saved.name, 'A name'),
    };
  },
  write: (save: SetSave): object => save,
};

function personIn({ people }: SetSave, pupil: string): Person {
  return people.find((person) => person.pupil === pupil) ?? { pupil, index: 0, work: [] };
}

function withPerson(save: SetSave, person: Person): SetSave {
  return { ...save, people: [...save.people.filter(({ pupil }) => pupil !== person.pupil), person] };
}

function playedBy(save: SetSave, pupil?: string): SetSave {
  return { ...save, last: pupil ? { pupil, time: Date.now() } : undefined };
}

function withWork(person: Person, index: number, work: Work): Person {
  const length = Math.max(person.work.length, index + 1);
  return {
    ...person,
    work: Array.from({ length }, (_, at) => (at === index ? work : (person.work[at] ?? null))),
  };
}

/** Each person's work on one set. Who is playing, and at which puzzle, is each tab's own. */
export class SetProgress extends MergedValue<SetSave> {
  /** There is none outside a set. */
  definition?: CheckedSet;
  /** There is none until a pupil has picked their name. */
  pupil?: string;
  index = 0;
  #checksum = '';
  #opened?: string;

  constructor(storage: TextStorage) {
    super(SET_FORMAT, storage);
  }

  /** The puzzle to put on the table. */
  get choice(): Pick<PuzzleChoice, 'given' | 'place'> | undefined {
    const { definition, pupil, index } = this;
    if (!definition || pupil === undefined) return undefined;
    const find = (): Work | undefined => personIn(this.value!, pupil).work[index] ?? undefined;
    const update = (change: (work: Work) => Work): void =>
      this.update((save) => {
        const before = find() ?? NO_WORK;
        const work = change(before);
        // Time also passes on a tablet that was put down, so it is no sign that the pupil is still there.
        const hasPlayed = differs({ ...work, ms: before.ms }, before);
        return withPerson(
          hasPlayed ? playedBy(save, pupil) : save,
          withWork(personIn(save, pupil), index, work),
        );
      });
    return { given: definition.puzzles[index], place: { name: this.place, find, update } };
  }

  /** Who is at which puzzle. */
  get place(): string {
    return `${this.#checksum} ${this.index} ${this.pupil}`;
  }

  /** The first puzzle after this one that is not solved, going round. */
  get nextIndex(): number | undefined {
    const left = this.resultOf().puzzles.flatMap(({ solved }, index) => (solved ? [] : index));
    return left.find((index) => index > this.index) ?? left[0];
  }

  /** Whether opening that set would leave the person's place in this one as it is. */
  isOpen(definition: CheckedSet | undefined, storageKey?: string): boolean {
    return this.#opened === (definition && JSON.stringify([storageKey, checksumOf(definition)]));
  }

  openSet(definition: CheckedSet | undefined, storageKey?: string): void {
    const wasOpen = this.isOpen(definition, storageKey);
    this.definition = definition;
    if (!wasOpen) {
      this.#checksum = definition ? checksumOf(definition) : '';
      this.#opened = definition && JSON.stringify([storageKey, this.#checksum]);
      this.open(definition && storageKey && `${storageKey}:${this.#checksum}`);
      this.#switchTo(this.#lastPupil());
    }
    const pupils = definition?.pupils ?? [''];
    if (!pupils.includes(this.pupil!)) this.#switchTo(definition?.pupils ? undefined : '');
  }

  /** With no name, the next person is asked for theirs. */
  pick(pupil: string | undefined): void {
    this.refresh();
    this.#switchTo(pupil);
    this.update((save) => playedBy(save, pupil));
    this.notify('updated');
  }

  goTo(index: number): void {
    this.index = index;
    this.update((save) => withPerson(playedBy(save, this.pupil), { ...personIn(save, this.pupil!), index }));
    this.notify('updated');
  }

  rename(name: string): void {
    this.update((save) => ({ ...save, name }));
  }

  resultOf(pupil: string = this.pupil ?? ''): PuzzleResult {
    const { work } = personIn(this.value!, pupil);
    const puzzles = this.definition!.puzzles.map((_, index) => outcomeOf(work[index] ?? undefined));
    return { name: pupil || (this.value!.name ?? '').trim(), puzzles };
  }

  codeOf(pupil?: string): string {
    return packResult(this.resultOf(pupil), this.definition!);
  }

  /** Whether the person has laid a tile in that puzzle. */
  isBegun(index: number, pupil: string = this.pupil ?? ''): boolean {
    return movesIn(personIn(this.value!, pupil).work[index] ?? NO_WORK) > 0;
  }

  /** Adds the work of another device. */
  merge({ people, name }: SetSave): void {
    const merged = (save: SetSave, other: Person): SetSave => {
      const own = personIn(save, other.pupil);
      const person = other.work.reduce(
        (all, work, index) =>
          work ? withWork(all, index, furtherOf(own.work[index] ?? undefined, work)) : all,
        own,
      );
      return withPerson(save, { ...person, index: Math.max(own.index, other.index) });
    };
    this.update((save) => people.reduce(merged, { ...save, name: save.name ?? name }));
  }

  /** A reload keeps the pupil, unless they have finished or have been away. */
  #lastPupil(): string | undefined {
    const { last } = this.value!;
    if (!this.definition || !last || !(Math.abs(Date.now() - last.time) < SAME_PUPIL_MS)) return undefined;
    return this.resultOf(last.pupil).puzzles.every(({ solved }) => solved) ? undefined : last.pupil;
  }

  #switchTo(pupil: string | undefined): void {
    this.pupil = pupil;
    const { index } = personIn(this.value!, pupil ?? '');
    this.index = index < (this.definition?.puzzles.length ?? 0) ? index : 0;
  }
}
