// What a teacher keeps: sets, the versions of them that were given out, and the pupils' codes.
import { formatPuzzle, formatPuzzleSet, type PuzzleLevel, type PuzzleSet } from 'hexacodo';
import { puzzleOf, resultOf, setOf, unlessRefused } from './links.js';

export interface KeptPuzzle {
  /** The text of `formatPuzzle`. */
  link: string;
  /** Only a puzzle that was generated here has one. */
  level?: PuzzleLevel;
}

export interface KeptSet {
  /** When it was begun, in milliseconds. */
  id: number;
  title: string;
  puzzles: KeptPuzzle[];
  /** The list as it was typed. */
  names: string;
  pupils: string[];
  hints: boolean;
}

/** The title and the puzzles that a set had when it was given out. A code belongs to one of these. */
export interface Version {
  id: number;
  link: string;
  time: number;
}

/** Sets and versions are in the order of their times. A code stays as it came, whether or not its set is here. */
export interface Classroom {
  sets: KeptSet[];
  versions: Version[];
  codes: string[];
}

export function newSet({ sets }: Classroom, now: number, fields: Partial<KeptSet> = {}): KeptSet {
  const id = Math.max(now, ...sets.map((set) => set.id + 1));
  return { title: '', puzzles: [], names: '', pupils: [], hints: true, ...fields, id };
}

export function withSet(classroom: Classroom, set: KeptSet): Classroom {
  const sets = [...classroom.sets.filter(({ id }) => id !== set.id), set];
  return { ...classroom, sets: sets.sort((one, other) => one.id - other.id) };
}

/** Deletes a set and its results. A result stays if another set has the same title and puzzles. */
export function withoutSet(classroom: Classroom, id: number): Classroom {
  const sets = classroom.sets.filter((set) => set.id !== id);
  const left = { ...classroom, sets, versions: classroom.versions.filter((version) => version.id !== id) };
  const codes = classroom.codes.filter(
    (code) => !versionOfCode(classroom, code) || versionOfCode(left, code),
  );
  return { ...left, codes };
}

function contentOf({ title, puzzles }: KeptSet): PuzzleSet {
  return { title, puzzles: puzzles.map(({ link }) => puzzleOf(link)) };
}

/** The link for the pupils. There is none for a set that is empty, too large or has a bad list of names. */
export function linkOf(set: KeptSet): string | undefined {
  const hints = set.hints ? undefined : false;
  return unlessRefused(() => formatPuzzleSet({ ...contentOf(set), pupils: set.pupils, hints }));
}

/** The link that identifies a version. It leaves out the pupils and the hints, as a result code does. */
export function versionLinkOf(set: KeptSet): string | undefined {
  return unlessRefused(() => formatPuzzleSet(contentOf(set)));
}

export function versionsOf({ versions }: Classroom, id: number): Version[] {
  return versions.filter((version) => version.id === id);
}

/** Whether the set was given out with the title and the puzzles that it has now. */
export function isGiven(classroom: Classroom, set: KeptSet): boolean {
  const link = versionLinkOf(set);
  return versionsOf(classroom, set.id).some((version) => version.link === link);
}

export function withGiven(classroom: Classroom, set: KeptSet, time: number): Classroom {
  const link = versionLinkOf(set);
  if (!link || isGiven(classroom, set)) return classroom;
  return { ...classroom, versions: [...classroom.versions, { id: set.id, link, time }] };
}

/** Of two sets with the same title and puzzles, the one with the `preferred` id is chosen. */
function findVersion(
  classroom: Classroom,
  fits: (link: string) => unknown,
  preferred?: number,
): Version | undefined {
  const found = classroom.versions.filter(
    ({ id, link }) => fits(link) && classroom.sets.some((set) => set.id === id),
  );
  return found.find(({ id }) => id === preferred) ?? found[0];
}

export function versionOfCode(classroom: Classroom, code: string, preferred?: number): Version | undefined {
  return findVersion(classroom, (link) => resultOf(code, link), preferred);
}

/** The codes whose set is not here. */
export function waitingCodes(classroom: Classroom): string[] {
  return classroom.codes.filter((code) => !versionOfCode(classroom, code));
}

/** Keeps the set of a link, unless it is here already. Somebody has that link, so the set counts as given out. */
export function withLinkedSet(
  classroom: Classroom,
  link: string,
  now: number,
): { classroom: Classroom; id: number; isNew: boolean } {
  const { title = '', puzzles, pupils = [], hints = true } = setOf(link);
  const kept = puzzles.map((puzzle) => ({ link: formatPuzzle(puzzle) }));
  const set = newSet(classroom, now, { title, puzzles: kept, names: pupils.join('\n'), pupils, hints });
  const versionLink = versionLinkOf(set);
  const version = findVersion(classroom, (each) => each === versionLink);
  if (version) return { classroom, id: version.id, isNew: false };
  return { classroom: withGiven(withSet(classroom, set), set, now), id: set.id, isNew: true };
}
