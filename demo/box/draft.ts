// An owner's answers, and the tile set that follows from them.
import { type Colour, defaultTiles, formatTiles, parseTiles, type Series, type TileSet } from 'hexacodo';
import { countTiles, type Face, kindOf } from '../shell/series.js';

export const COLOURS: Colour[] = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];
export const EDGES = 6;
export const MAX_TILES = 64;
export const MAX_PENALTY = 1000;
/** Two hands of eight. With fewer, the Play page could not deal. */
export const MIN_TILES = 16;

/**
 * What happens to the pips from one series to the next. Turning either way gives the same six faces, in another
 * order. `up`, where each triangle takes the next number, gives other faces only if the pips are not in order.
 */
export const WAYS = ['anticlockwise', 'clockwise', 'up'] as const;
export type Way = (typeof WAYS)[number];

/** A standard tile as it is held, clockwise from the top right. */
export type Tile = Required<Face>;

export interface Correction {
  face?: Face;
  copies?: number;
  penalty?: number;
}

export interface Draft {
  tile: Tile;
  /** Until the owner answers, the way in which the pips count upwards is assumed. */
  way?: Way;
  /** By the name of the series. They outlast a change of the tile. */
  corrections: Record<string, Correction>;
  /** A set from a link that cannot be derived from one tile. It is used until the tile or the way is changed. */
  base?: string;
}

export type Problem =
  | { kind: 'colour-twice'; colour: Colour; missing: Colour; series?: Series }
  | { kind: 'pips-twice'; pips: number }
  | { kind: 'too-many' | 'too-few'; count: number };

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const faceOf = ({ colours, pips }: Face): Face => ({ colours, pips });
const ascending = (pips: number[]): number[] => [...pips].sort((one, other) => one - other);

function twiceIn<Item>(list: Item[] = []): Item | undefined {
  return list.find((item, index) => list.indexOf(item) < index);
}

/** The same ring, read from another of its places. */
function from<Item>(ring: Item[], start: number): Item[] {
  return [...ring.slice(start), ...ring.slice(0, start)];
}

export function nextTile({ colours, pips }: Tile, way: Way): Tile {
  if (way !== 'up') return { colours, pips: from(pips, way === 'clockwise' ? -1 : 1) };
  const values = ascending(pips);
  return { colours, pips: pips.map((count) => values[(values.indexOf(count) + 1) % EDGES]!) };
}

/** The way of turning that gives each triangle the next number, if there is one. */
function upwardTurn(tile: Tile): Way | undefined {
  return WAYS.find((way) => way !== 'up' && isSame(nextTile(tile, way), nextTile(tile, 'up')));
}

/** The ways to offer for this tile. `up` is left out where a turn gives the same faces. */
export function waysFor(tile: Tile): Way[] {
  return WAYS.filter((way) => way !== 'up' || (!upwardTurn(tile) && !tileProblem(tile)));
}

export function wayOf({ tile, way }: Draft): Way {
  return way && waysFor(tile).includes(way) ? way : (upwardTurn(tile) ?? 'anticlockwise');
}

/** Red comes first and the lowest series leads, so that any tile of a box, held any way up, gives the same set. */
function derive(draft: Draft): TileSet {
  if (draft.base) return parseTiles(draft.base);
  const red = Math.max(0, draft.tile.colours.indexOf('red'));
  const [colours, pips] = [from(draft.tile.colours, red), from(draft.tile.pips, red)];
  const faces: Tile[] = [{ colours, pips }];
  while (faces.length < EDGES) faces.push(nextTile(faces[faces.length - 1]!, wayOf(draft)));
  const lowest = Math.min(...pips);
  const first = faces.findIndex((face) => face.pips[0] === lowest);
  return [
    ...from(faces, first).map((face) => ({ series: String(face.pips[0]), copies: 8, penalty: 1, ...face })),
    { series: 'P', copies: 8, penalty: 5, pips: from(pips, pips.indexOf(lowest)) },
    { series: 'C', copies: 8, penalty: 10, colours },
  ];
}

/** Every series with its corrections, in the order in which they follow each other. */
export function seriesOf(draft: Draft): TileSet {
  return derive(draft).map((derived) => {
    const {
      face = derived,
      copies = derived.copies,
      penalty = derived.penalty,
    } = draft.corrections[derived.series] ?? {};
    return { series: derived.series, copies, penalty, ...faceOf(face) };
  });
}

function colourProblem({ colours }: Face, series?: Series): Problem | undefined {
  const colour = twiceIn(colours);
  return (
    colour && {
      kind: 'colour-twice',
      colour,
      missing: COLOURS.find((one) => !colours!.includes(one))!,
      series,
    }
  );
}

/** The six numbers name the six series, so the copied tile cannot show one twice. A corrected series can. */
function tileProblem(tile: Tile): Problem | undefined {
  const pips = twiceIn(tile.pips);
  return colourProblem(tile) ?? (pips === undefined ? undefined : { kind: 'pips-twice', pips });
}

export function isHalfCopied({ tile }: Draft): boolean {
  return !!tileProblem(tile);
}

/** The first thing that keeps the draft from being a box. */
export function problemOf(draft: Draft): Problem | undefined {
  const all = seriesOf(draft);
  const count = countTiles(all);
  const corrected = all.filter(({ series, copies }) => copies && draft.corrections[series]?.face);
  const problems = [tileProblem(draft.tile), ...corrected.map((series) => colourProblem(series, series))];
  if (count > MAX_TILES) problems.push({ kind: 'too-many', count });
  if (count < MIN_TILES) problems.push({ kind: 'too-few', count });
  return problems.find(Boolean);
}

/** The text of a draft that has no problem. Hands follow the order of the set, so it is sorted by name. */
export function boxOf(draft: Draft): string {
  const all = seriesOf(draft);
  if (draft.base) return formatTiles(all);
  const standard = all.slice(0, EDGES).sort((one, other) => Number(one.series) - Number(other.series));
  return formatTiles([...standard, ...all.slice(EDGES)]);
}

export function withAnswer(draft: Draft, answer: { tile: Tile } | { way: Way }): Draft {
  return { ...draft, ...answer, base: undefined };
}

/** Only what differs from the derived series is kept, so that the rest still follows the tile. */
export function withCorrection(draft: Draft, name: string, changes: Correction): Draft {
  const derived = derive(draft).find(({ series }) => series === name);
  if (!derived) return draft;
  const { [name]: before, ...corrections } = draft.corrections;
  const { face, copies, penalty } = { ...before, ...changes };
  const correction = {
    face: face && !isSame(faceOf(face), faceOf(derived)) ? faceOf(face) : undefined,
    copies: copies === derived.copies ? undefined : copies,
    penalty: penalty === derived.penalty ? undefined : penalty,
  };
  return {
    ...draft,
    corrections: isSame(correction, {}) ? corrections : { ...corrections, [name]: correction },
  };
}

/** The answers that give a set, with as few corrections as can be. */
export function draftOf(box: string): Draft {
  const tiles = parseTiles(box);
  const candidates = [...tiles, defaultTiles()[0]!]
    .filter((series) => kindOf(series) === 'standard' && !tileProblem(series as Tile))
    .map((series) => faceOf(series) as Tile);
  const explain = (start: Draft): Draft =>
    tiles.reduce(
      (draft, { series, copies, penalty, ...face }) =>
        withCorrection(draft, series, { face, copies, penalty }),
      start,
    );
  const cost = ({ corrections }: Draft): number =>
    Object.values(corrections).filter(({ face }) => face).length;
  const drafts = candidates
    .flatMap((tile): Draft[] => [
      { tile, corrections: {} },
      { tile, way: 'up', corrections: {} },
    ])
    .map(explain)
    .filter((draft) => !problemOf(draft) && boxOf(draft) === box)
    .sort((one, other) => cost(one) - cost(other));
  return drafts[0] ?? { tile: candidates[0]!, corrections: {}, base: box };
}
