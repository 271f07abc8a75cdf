// What may lie beside what, worked out once for each tile set.
import { EACH_BYTE } from '../base/bytes';
import { Fixed } from '../base/fixed';
import {
  compareEdges,
  Difference,
  Direction,
  EDGES,
  Face,
  faceOf,
  FACES,
  readTiles,
  Series,
  seriesCount,
  seriesOf,
  SeriesSet,
} from './tiles';

/** A set of faces, such as those that fit a cell: a byte for each rotation, a bit for each series. */
export type Fits = u64;

export const EVERY_FACE: Fits = ((<u64>1) << FACES) - 1;
const EVERY_ROTATION: Fits = EACH_BYTE & EVERY_FACE;

const besideTable = changetype<Fixed<Fits>>(memory.data(FACES * EDGES * sizeof<Fits>(), 8));

/** Whether a series never matches one edge in two rotations. It is so for the tiles in the box. */
export let oneRotationFits = false;

/** Whether what fits beside a face is the same in all six directions. It is so for the tiles in the box. */
export let sameAllRound = false;

/** The faces that match `face` from the next cell in a direction. */
export function fitsBeside(face: Face, direction: Direction): Fits {
  return besideTable[face * EDGES + direction];
}

/** The faces that match some edge of a series. */
export function fitsAround(series: Series): Fits {
  let fits: Fits = 0;
  for (let direction = 0; direction < EDGES; direction++) fits |= fitsBeside(faceOf(series, 0), direction);
  return fits;
}

export function onlyFace(face: Face): Fits {
  return (<u64>1) << face;
}

export function firstFace(fits: Fits): Face {
  return <Face>ctz(fits);
}

/** Every rotation of some series. */
export function facesOfSet(set: SeriesSet): Fits {
  return <u64>set * EVERY_ROTATION;
}

export function facesOfSeries(series: Series): Fits {
  return EVERY_ROTATION << series;
}

/** The series that have a face in the set. */
export function seriesIn(fits: Fits): SeriesSet {
  const threeRotations = <u32>(fits | (fits >> 24));
  return (threeRotations | (threeRotations >> 8) | (threeRotations >> 16)) & 0xff;
}

/** The same as `seriesIn`, only faster, where no series has two faces: the bytes then add with no carry. */
export function seriesInSparse(fits: Fits): SeriesSet {
  return <SeriesSet>((fits * EACH_BYTE) >> 56);
}

/** Reads a tile set. Most calls bring the same one, so the table is rebuilt only when it changes. */
export function readTileSet(): void {
  if (!readTiles()) return;
  oneRotationFits = true;
  sameAllRound = true;
  for (let face = 0; face < FACES; face++) {
    for (let direction = 0; direction < EDGES; direction++) {
      const fits = matchingFaces(face, direction);
      besideTable[face * EDGES + direction] = fits;
      if (<i32>popcnt(fits) != popcnt(seriesIn(fits))) oneRotationFits = false;
      if (fits != fitsBeside(face, 0)) sameAllRound = false;
    }
  }
}

function matchingFaces(face: Face, direction: Direction): Fits {
  let fits: Fits = 0;
  for (let other = 0; other < FACES; other++) {
    const bothExist = max(seriesOf(face), seriesOf(other)) < seriesCount;
    if (bothExist && compareEdges(face, direction, other) == Difference.None) fits |= onlyFace(other);
  }
  return fits;
}
