import { describe, expect, it } from 'vitest';
import { canTurn, placementFor, targetsFor } from '../../components/views/hand/gesture.js';
import { checkPlacement, defaultTiles, formatMove, parseMove } from '../../src/index.js';
import { nearMiss, rotationsOn } from '../../src/rotations.js';

const EAST = { q: 1, r: 0 };
const choice = { series: '1', rotation: 2 };
const offer = (allowed, more) => ({
  tiles: defaultTiles(),
  placed: [parseMove('1r0@0,0')],
  hand: ['1'],
  allowed: allowed?.map(parseMove),
  ...more,
});

describe('the laying gesture', () => {
  it('turns the tile to the next rotation that is allowed on the cell', () => {
    const several = offer(['1r1@1,0', '1r5@1,0', '1r3@0,1', '2r2@1,0']);
    expect(formatMove(placementFor(choice, EAST, several))).toBe('1r5@1,0');
    expect(targetsFor(choice, several)).toEqual([EAST, { q: 0, r: 1 }]);
  });

  it('keeps the rotation, and offers every neighbour, when there is no assistance', () => {
    expect(formatMove(placementFor(choice, EAST, offer()))).toBe('1r2@1,0');
    expect(targetsFor(choice, offer())).toHaveLength(6);
  });

  it('offers only the holes that are still open', () => {
    expect(targetsFor(choice, offer(undefined, { holes: [{ q: 0, r: 0 }, EAST] }))).toEqual([EAST]);
  });

  it('offers to turn only where there is a choice', () => {
    const offers = [offer(), offer(['1r3@1,0', '1r4@1,0']), offer(['1r3@1,0', '1r3@0,1'])];
    expect(offers.map((one) => canTurn(choice, one))).toEqual([true, true, false]);
  });

  it('explains a refusal with a rotation that is half right', () => {
    const check = (tile) => checkPlacement('1r0@0,0', tile);
    expect(check(nearMiss(rotationsOn('2', EAST), check)).edges[0].differs).toBe('pips');
  });
});
