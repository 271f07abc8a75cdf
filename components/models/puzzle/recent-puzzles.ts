import { readList, readObject, reject } from '../../../src/input.js';
import { cleanText } from '../../../src/notation/text.js';
import { LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
import { parsePuzzle } from '../../../src/puzzles/link.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { readPuzzle } from '../../../src/puzzles/puzzle.js';
import type { PuzzleLevel } from '../../../src/puzzles/types.js';
import { sameTiles } from '../../../src/tiles.js';
import type { TileSet } from '../../../src/types.js';
import { differs } from '../data.js';
import { MergedValue } from '../saving/merged-value.js';
import type { TextStorage } from '../saving/storage.js';
import { isDay } from './days.js';
import { type Progress, readLevel, seedIn } from './progress.js';
import type { PuzzleChoice, Work, WorkPlace } from './types.js';
import { furtherOf, NO_WORK, readWork } from './work.js';

const MOST_PUZZLES = 200;
/** Two steps up for one step down keeps a person near the level where seven solves in ten need no hint. */
const CLEAN_SOLVES_TO_RISE = 2;

interface Identity {
  /** The text of `formatPuzzle`. */
  puzzle: string;
  level?: PuzzleLevel;
  /** For a daily: its date, and the page's seed. */
  day?: string;
  seed?: string;
}

type Entry = Identity & { work: Work };

export interface Recent {
  /** The latest comes first. */
  puzzles: Entry[];
  /** The last puzzles of endless play, for as long as they were solved with no hint. */
  clean: Identity[];
}

function readIdentity(saved: unknown): Identity {
  const { puzzle, level, day, seed } = readObject(saved, 'A puzzle');
  if (day !== undefined && !isDay(day)) reject('bad-save', 'A day', 'a date', day);
  return {
    puzzle: cleanText(puzzle, 'A puzzle'),
    level: readLevel(level),
    day,
    seed: seed === undefined ? undefined : String(seed),
  };
}

export const RECENT_FORMAT = {
  kind: 'puzzle-recent',
  version: 1,
  blank: (): Recent => ({ puzzles: [], clean: [] }),
  read: (saved: Record<string, unknown>): Recent => ({
    puzzles: readList(saved.puzzles, 'puzzles', 0, MOST_PUZZLES, 'bad-save').map((entry) => ({
      ...readIdentity(entry),
      work: readWork((entry as Entry).work),
    })),
    clean: readList(saved.clean, 'clean', 0, CLEAN_SOLVES_TO_RISE, 'bad-save').map(readIdentity),
  }),
  write: (recent: Recent): object => recent,
};

function identityOf({ attempt, level, day, pageChoice }: Progress): Identity {
  return { puzzle: attempt.link, level, day, seed: day && seedIn(pageChoice) };
}

function isSame(one: Identity, other: Identity): boolean {
  return one.puzzle === other.puzzle && one.day === other.day;
}

function isHalfDone({ work }: Entry): boolean {
  return !work.solved && (work.hints > 0 || differs(work.attempt, NO_WORK.attempt));
}

/** A daily comes back solved, or with the time spent before its first move. Any other is kept while it is half done. */
function isWorthKeeping(entry: Entry): boolean {
  const { day, work } = entry;
  return isHalfDone(entry) || (!!day && (work.solved || work.ms > 0));
}

/** The puzzles that a person has worked on outside any set, so that choosing another wipes none. */
export class RecentPuzzles extends MergedValue<Recent> {
  constructor(storage: TextStorage) {
    super(RECENT_FORMAT, storage);
  }

  /** The dates whose daily is half done. */
  get begunDays(): Set<string | undefined> {
    return new Set(this.value!.puzzles.filter(isHalfDone).map(({ day }) => day));
  }

  placeOf(progress: Progress): WorkPlace {
    const identity = identityOf(progress);
    const find = (): Work | undefined => this.value!.puzzles.find((entry) => isSame(entry, identity))?.work;
    return {
      find,
      update: (change) =>
        this.update(({ puzzles, clean }) => {
          const entry = { ...identity, work: change(find() ?? NO_WORK) };
          const others = puzzles.filter((other) => !isSame(other, identity));
          return { puzzles: [entry, ...others].filter(isWorthKeeping).slice(0, MOST_PUZZLES), clean };
        }),
    };
  }

  /** The kept puzzle for a choice. So a daily stays the same, even if a new release would make another. */
  puzzleFor({ kind, level, day, seed }: PuzzleChoice, tiles: TileSet): PuzzlePosition | undefined {
    this.refresh();
    for (const entry of this.value!.puzzles) {
      if (entry.level !== level || entry.day !== day || entry.seed !== seed) continue;
      const start = startOf(entry);
      if (start?.kind === kind && sameTiles(start.rules.tiles, tiles)) return start;
    }
    return undefined;
  }

  /**
   * What to open for a date: its own daily, unless that was never begun and another of that date is half done.
   * `shown` is passed over, so that the date's own can still be reached.
   */
  dailyFor(own: PuzzleChoice, tiles: TileSet, shown?: string): PuzzleChoice {
    this.refresh();
    let other: PuzzleChoice | undefined;
    for (const entry of this.value!.puzzles) {
      const { day, seed, level, puzzle, work } = entry;
      const start =
        day === own.day && seed === own.seed && (work.solved || isHalfDone(entry)) && startOf(entry);
      if (!start || !sameTiles(start.rules.tiles, tiles)) continue;
      if (start.kind === own.kind && level === own.level) return own;
      if (level && !work.solved && puzzle !== shown) other ??= { ...own, kind: start.kind, level };
    }
    return other ?? own;
  }

  noteSolved(progress: Progress): void {
    const identity = identityOf(progress);
    this.update(({ puzzles, clean }) => {
      const before = clean.filter((other) => other.level === identity.level && !isSame(other, identity));
      return { puzzles, clean: progress.hints ? [] : [...before, identity].slice(-CLEAN_SOLVES_TO_RISE) };
    });
  }

  /** Endless play follows the person: one level down after hints, and one up after clean solves. */
  levelAfter(level: PuzzleLevel, hints: number): PuzzleLevel {
    const clean = this.value!.clean.filter((solved) => solved.level === level).length;
    const step = hints ? -1 : Number(clean >= CLEAN_SOLVES_TO_RISE);
    return Math.min(Math.max(level + step, 1), LEVEL_COUNT) as PuzzleLevel;
  }

  /** Adds the work of another device. */
  merge(other: Recent): void {
    this.update(({ puzzles, clean }) => {
      const twinOf = (entry: Entry, list: Entry[]): Entry | undefined =>
        list.find((each) => isSame(each, entry));
      const own = puzzles.map((entry) => ({
        ...entry,
        work: furtherOf(entry.work, (twinOf(entry, other.puzzles) ?? entry).work),
      }));
      const added = other.puzzles.filter((entry) => !twinOf(entry, puzzles));
      return {
        puzzles: [...own, ...added].slice(0, MOST_PUZZLES),
        clean: clean.length ? clean : other.clean,
      };
    });
  }
}

/** A link that is damaged is passed over, and a new puzzle is made. */
function startOf({ puzzle }: Identity): PuzzlePosition | undefined {
  try {
    return readPuzzle(parsePuzzle(puzzle));
  } catch {
    return undefined;
  }
}
