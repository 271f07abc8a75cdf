// A worksheet, and the fragment of the address that holds it. People bookmark it, so its format must not change.
import { formatPuzzleSet, parsePuzzleSet, type PuzzleKind, type PuzzleLevel, type PuzzleSet } from 'hexacodo';
import { fieldsOf } from '../shell/fragment.js';
import { pairsOf, type Plan, type Slot } from './plan.js';

export const KINDS: PuzzleKind[] = ['fill', 'bridge', 'win'];
export const LEVELS: PuzzleLevel[] = [1, 2, 3, 4, 5];
/** Every product of a number of kinds and a number of levels is here. */
export const COUNTS = [1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 24, 32];

const VERSION = '1';

export interface PrintOptions {
  isGrey: boolean;
  hasQrCode: boolean;
}

/** How the page made a sheet. A set has no levels, so one that comes from elsewhere has none of this. */
export interface Origin {
  plan: Plan;
  /** One for each puzzle. */
  levels: PuzzleLevel[];
  /** What the tiles could not give. */
  missing: Slot[];
}

export interface Sheet {
  set: PuzzleSet;
  origin?: Origin;
}

/** The set comes last, so that its checksum shows any cut of the address. */
export function formatFragment({ set, origin }: Sheet, { isGrey, hasQrCode }: PrintOptions): string {
  const fields = Object.entries({
    kinds: origin?.plan.kinds.join('-'),
    levels: origin?.plan.levels.join(''),
    count: origin?.plan.count,
    captions: origin?.levels.join(''),
    missing: origin?.missing.map(nameOf).join('-'),
    grey: isGrey && 1,
    qr: hasQrCode && 1,
  }).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  const options = fields.length ? [`sheet=${VERSION}`, ...fields] : [];
  return `#${[...options, `set=${formatPuzzleSet(set)}`].join('&')}`;
}

/** Whether a fragment was meant to hold a sheet. Other sites add fragments of their own to a link. */
export function namesSheet(fragment: string): boolean {
  return ['sheet', 'set'].some((name) => fieldsOf(fragment).has(name));
}

/** It throws if the set cannot be read. Options that cannot be read are left out, and the puzzles still open. */
export function parseFragment(fragment: string): { sheet: Sheet; options: PrintOptions } {
  const all = fieldsOf(fragment);
  const set = parsePuzzleSet(all.get('set') ?? '');
  const fields = (all.get('sheet') ?? VERSION) === VERSION ? all : new URLSearchParams();
  return {
    sheet: { set, origin: readOrigin(fields, set) },
    options: { isGrey: fields.get('grey') === '1', hasQrCode: fields.get('qr') === '1' },
  };
}

function nameOf({ kind, level }: Slot): string {
  return kind + level;
}

function readOrigin(fields: URLSearchParams, { puzzles }: PuzzleSet): Origin | undefined {
  const list = (name: string, separator: string): string[] => fields.get(name)?.split(separator) ?? [];
  const plan = {
    kinds: KINDS.filter((kind) => list('kinds', '-').includes(kind)),
    levels: LEVELS.filter((level) => list('levels', '').includes(String(level))),
    count: Number(fields.get('count')),
  };
  const levels = list('captions', '').map(Number) as PuzzleLevel[];
  const missing = pairsOf(plan).filter((slot) => list('missing', '-').includes(nameOf(slot)));
  const hasCaptions =
    levels.length === puzzles.length && levels.every((level) => plan.levels.includes(level));
  return hasCaptions && plan.kinds.length && COUNTS.includes(plan.count)
    ? { plan, levels, missing }
    : undefined;
}
