// Which puzzles go on a worksheet.
import {
  generatePuzzleAsync,
  HexacodoError,
  type Puzzle,
  type PuzzleKind,
  type PuzzleLevel,
  type TileSet,
} from 'hexacodo';

export interface Plan {
  kinds: PuzzleKind[];
  levels: PuzzleLevel[];
  count: number;
  tiles?: TileSet;
}

export interface Exercise {
  /** Counted from 1. */
  number: number;
  level: PuzzleLevel;
  puzzle: Puzzle;
}

export interface Slot {
  kind: PuzzleKind;
  level: PuzzleLevel;
}

export interface Worksheet {
  exercises: Exercise[];
  /** The kinds and levels that the tiles cannot give, each once. The sheet goes without them. */
  missing: Slot[];
}

/** The levels rise down the sheet, each with an equal share, and the kinds take turns. */
function slotsOf({ kinds, levels, count }: Plan): Slot[] {
  return Array.from({ length: count }, (_, index) => ({
    kind: kinds[index % kinds.length]!,
    level: levels[Math.floor((index * levels.length) / count)]!,
  }));
}

/** Each chosen kind at each chosen level. */
export function pairsOf({ kinds, levels }: Plan): Slot[] {
  return levels.flatMap((level) => kinds.map((kind) => ({ kind, level })));
}

/** The kinds and levels that get no puzzle. There are none once the count reaches the kinds times the levels. */
export function leftOutOf(plan: Plan): Slot[] {
  const slots = slotsOf(plan);
  return pairsOf(plan).filter(
    ({ kind, level }) => !slots.some((slot) => slot.kind === kind && slot.level === level),
  );
}

export async function makeWorksheet(plan: Plan, signal: AbortSignal): Promise<Worksheet> {
  const [slots, { tiles }] = [slotsOf(plan), plan];
  // To find that there is no puzzle takes seconds, so the first of each kind and level is tried before the others.
  const firsts = new Map<string, Promise<Puzzle | undefined>>();
  const missing: Worksheet['missing'] = [];
  const make = async (slot: Slot): Promise<Puzzle | undefined> => {
    const generate = (): Promise<Puzzle | undefined> =>
      generatePuzzleAsync({ ...slot, tiles, signal }).catch((error: unknown) => {
        if (!(error instanceof HexacodoError) || error.code !== 'bad-tiles') throw error;
        if (!missing.some(({ kind, level }) => kind === slot.kind && level === slot.level))
          missing.push(slot);
        return undefined;
      });
    const key = `${slot.kind} ${slot.level}`;
    if (firsts.has(key)) return (await firsts.get(key)) && generate();
    firsts.set(key, generate());
    return firsts.get(key);
  };
  const puzzles = await Promise.all(slots.map(make));
  const exercises = slots
    .flatMap(({ level }, index) => (puzzles[index] ? [{ level, puzzle: puzzles[index] }] : []))
    .map((exercise, index) => ({ number: index + 1, ...exercise }));
  return { exercises, missing: slots.filter((slot) => missing.includes(slot)) };
}
