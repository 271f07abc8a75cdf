import { reject } from '../../../src/input.js';
import type { TileSet } from '../../../src/types.js';
import type { KindAndLevel } from '../../models/puzzle/types.js';

/** What the page asks of the screen. */
export interface ScreenOptions {
  hints: boolean;
  /** Its level follows a puzzle that has none. */
  first: KindAndLevel;
  /** On a page of dailies, which one a day has. */
  dailyOn?: (day: string) => KindAndLevel;
  /** Without this, the element stores nothing unless the person changes a setting. */
  isSaved: boolean;
  showsStreak: boolean;
  linkTo: (puzzle: string) => string;
  /** The set of a puzzle that names none. */
  implied: TileSet;
  firstNumber?: number;
  resultUrl?: string;
  nextUrl?: string;
}

/** An iframe takes its attributes from its address, so a link must never be a script. */
export function readAddress(name: string, value: unknown): string | undefined {
  if (!value) return undefined;
  const link = Object.assign(document.createElement('a'), { href: String(value) });
  const isPage = ['http:', 'https:', location.protocol].includes(link.protocol);
  return isPage ? String(value) : reject('bad-option', name, 'the address of a page', value);
}
