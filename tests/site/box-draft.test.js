// What an owner's answers mean.
import { expect, it } from 'vitest';
import {
  boxOf,
  draftOf,
  problemOf,
  seriesOf,
  waysFor,
  withAnswer,
  withCorrection,
} from '../../demo/box/draft.ts';
import { examplesIn } from '../../demo/pages/learn.examples.ts';
import { checkPlacement, defaultTiles, formatTiles, parseTiles } from 'hexacodo';
import { REVERSED } from '../models/tile-sets.js';

const DEFAULT = defaultTiles();
const { colours } = DEFAULT[0];
const turned = (ring, by) => [...ring.slice(by), ...ring.slice(0, by)];
const copied = (pips, way) => ({ tile: { colours, pips }, way, corrections: {} });
const namesOf = (tiles) => tiles.map(({ series }) => series).join('');
const SCRAMBLED = parseTiles(boxOf(copied([1, 3, 5, 2, 4, 6])));

it.each([
  ['in order', DEFAULT],
  ['running the other way', REVERSED],
  ['in no order', SCRAMBLED],
])('gives one set from any tile of a box, held any way up, with either turn: pips %s', (_, tiles) => {
  for (const { colours, pips } of tiles.slice(0, 6))
    for (const by of [0, 1, 2, 3, 4, 5])
      for (const way of ['clockwise', 'anticlockwise']) {
        const tile = { colours: turned(colours, by), pips: turned(pips, by) };
        expect(parseTiles(boxOf({ tile, way, corrections: {} }))).toEqual(tiles);
      }
});

it('previews the series in the order that the way gives, named by their red triangle', () => {
  expect(namesOf(seriesOf(copied([3, 4, 5, 6, 1, 2])))).toBe('123456PC');
  expect(namesOf(seriesOf(copied([3, 4, 5, 6, 1, 2], 'clockwise')))).toBe('165432PC');
  expect(namesOf(seriesOf(copied([0, 5, 4, 3, 2, 1])))).toBe('012345PC');
});

it('offers to count up only where that gives other faces', () => {
  expect(waysFor(REVERSED[0])).not.toContain('up');
  expect(waysFor(SCRAMBLED[0])).toContain('up');
  expect(SCRAMBLED[1].pips).toEqual([2, 4, 6, 1, 3, 5]);
  expect(seriesOf(copied([1, 3, 2, 4, 5, 6], 'up'))[1].pips).toEqual([2, 4, 3, 5, 6, 1]);
});

it('keeps a correction while the tile is copied again, and lets the rest follow the tile', () => {
  const face = { colours, pips: [3, 3, 3, 3, 3, 3] };
  const corrected = withCorrection(withCorrection(copied(DEFAULT[0].pips), '3', { face }), '4', {
    copies: 2,
  });
  const halfway = withAnswer(corrected, { tile: { colours, pips: [1, 6, 3, 4, 5, 6] } });
  expect(problemOf(halfway)).toEqual({ kind: 'pips-twice', pips: 6 });
  const tiles = parseTiles(boxOf(withAnswer(halfway, { tile: { colours, pips: REVERSED[0].pips } })));
  expect(tiles.slice(2, 4)).toEqual([
    { ...REVERSED[2], ...face },
    { ...REVERSED[3], copies: 2 },
  ]);
});

it.each([
  ['a corrected first series', [{ ...DEFAULT[0], pips: [1, 3, 2, 4, 5, 6] }, ...DEFAULT.slice(1)], ['1']],
  ['pips that count up', parseTiles(boxOf(copied([1, 3, 2, 4, 5, 6], 'up'))), []],
  ['no joker', DEFAULT.slice(0, 6), []],
  ['jokers alone, with other names', DEFAULT.slice(6).map((one, at) => ({ ...one, series: 'AB'[at] })), []],
])('takes up a set from a link unchanged: %s', (_, tiles, corrected) => {
  const draft = draftOf(formatTiles(tiles));
  expect(parseTiles(boxOf(draft))).toEqual(tiles);
  expect(Object.keys(draft.corrections)).toEqual(corrected);
});

it('finds the Learn page’s examples in the set, with the verdicts that their captions promise', () => {
  const verdicts = (tiles) =>
    examplesIn(tiles).map(({ caption, position, attempt }) => [
      caption,
      checkPlacement(position, attempt, { tiles }).ok,
    ]);
  const all = Object.entries({
    match: true,
    colour: false,
    pips: false,
    points: true,
    colours: true,
    onJoker: true,
  });
  for (const tiles of [DEFAULT, REVERSED, SCRAMBLED]) expect(verdicts(tiles)).toEqual(all);
  expect(verdicts(DEFAULT.slice(0, 6))).toEqual(all.slice(0, 3));
});
