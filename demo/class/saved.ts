// The classroom as it is stored, with its undo history. Each change starts from what any tab stored last.
import { askToPersist } from '../shell/persistence.js';
import { Stored } from '../shell/stored.js';
import { type Place, VIEWS } from './address.js';
import type { Classroom, KeptSet } from './classroom.js';
import { type Difference, differenceOf, isEmpty, withDifference } from './difference.js';
import { checkCode, puzzleOf, setOf } from './links.js';

/** A step also says where its change was made, so that Undo can show it. */
type Step = Difference & Place;

interface Saved extends Classroom {
  /** What is in the field for the codes. */
  pasted: string;
  /** Each list starts with the nearest step. */
  past: Step[];
  future: Step[];
}

const DEPTH = 50;
const NOTHING_SAVED: Saved = { sets: [], versions: [], codes: [], pasted: '', past: [], future: [] };

function check(isRight: boolean): void {
  if (!isRight) throw new Error('The classroom is damaged.');
}

function checkSet({ id, title, puzzles, names, pupils, hints }: KeptSet): void {
  check(Number.isInteger(id) && typeof hints === 'boolean' && Array.isArray(pupils));
  check([title, names, ...pupils].every((text) => typeof text === 'string'));
  puzzles.forEach(({ link }) => puzzleOf(link));
}

function checkClassroom({ sets, versions, codes }: Classroom): void {
  sets.forEach(checkSet);
  versions.forEach(({ id, link, time }) => check([id, time].every(Number.isInteger) && !!setOf(link)));
  codes.forEach(checkCode);
}

export const savedClass = new Stored<Saved>({
  name: 'site-class',
  version: 1,
  read(data) {
    const { sets, versions, codes, pasted, past, future } = data as unknown as Saved;
    checkClassroom({ sets, versions, codes });
    check(typeof pasted === 'string');
    for (const { put, drop, view } of past.concat(future)) {
      [put, drop].forEach(checkClassroom);
      check(VIEWS.includes(view));
    }
    return { sets, versions, codes, pasted, past, future };
  },
});

let isLasting = true;

export const saved = (): Saved => savedClass.value ?? NOTHING_SAVED;
/** Whether the last change will outlive the page. */
export const isSaving = (): boolean => isLasting;

function write(changes: Partial<Saved>): void {
  isLasting = savedClass.set({ ...saved(), ...changes });
  if (saved().sets.length) askToPersist();
}

export function latest(): Classroom {
  savedClass.refresh();
  const { sets, versions, codes } = saved();
  return { sets, versions, codes };
}

/** Saves a change that destroys nothing, such as a new code. Undo does not take it back. */
export function keep(classroom: Classroom): void {
  if (!isEmpty(differenceOf(saved(), classroom))) write(classroom);
}

export function keepPasted(pasted: string): void {
  savedClass.refresh();
  if (pasted !== saved().pasted) write({ pasted });
}

/** Makes one step to undo. With `continues`, as for the next letter of a word, the change joins the last step. */
export function change(classroom: Classroom, place: Place, continues = false): void {
  const back = differenceOf(classroom, saved());
  if (isEmpty(back)) return;
  const { past } = saved();
  const isJoined = continues && past[0]?.id === place.id && !saved().future.length;
  write({
    ...classroom,
    past: isJoined ? past : [{ ...place, ...back }, ...past].slice(0, DEPTH),
    future: [],
  });
}

/** Undoes with `past`, and redoes with `future`. Returns where it happened. */
export function takeStep(from: 'past' | 'future'): Place | undefined {
  const before = latest();
  const to = from === 'past' ? 'future' : 'past';
  const [step, ...others] = saved()[from];
  if (!step) return undefined;
  const [after, place] = [withDifference(before, step), { view: step.view, id: step.id }];
  write({ ...after, [from]: others, [to]: [{ ...place, ...differenceOf(after, before) }, ...saved()[to]] });
  return place;
}
