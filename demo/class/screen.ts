import type { Language } from '../shell/language.js';
import type { Place } from './address.js';
import type { Classroom, KeptSet } from './classroom.js';
import type { Words } from './words.js';

/** A message that is put into words when it is drawn, so that it follows a change of language. */
export type Message = (words: Words) => string;

/** What each view is given. */
export interface Screen {
  words: Words;
  language: Language;
  classroom: Classroom;
  set: KeptSet;
  redraw(): void;
  /** Shows a message in the bar that stays in sight. */
  say(message?: Message): void;
  /** Changes this set as it is stored now, as one step to undo. */
  edit(changesOf: (set: KeptSet) => Partial<KeptSet>, continues?: boolean): void;
  /** Changes the address. The next draw shows it. */
  show(place: Place): void;
  /** Opens the set of a link, and keeps it. */
  openLink(link: string): void;
}
