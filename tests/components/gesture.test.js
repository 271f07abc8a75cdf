import { describe, expect, it } from 'vitest';
import { canTurn, nearMiss, placementFor, targetsFor } from '../../components/laying/gesture.js';
import { isSecondTap, tapCounter } from '../../components/shared/taps.js';
import { checkPlacement, defaultTiles, formatMove, parseMove } from '../../src/index.js';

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
    expect(check(nearMiss({ series: '2', rotation: 0 }, EAST, check)).edges[0].differs).toBe('pips');
  });
});

describe('a second tap', () => {
  const press = (timeStamp, clientX, pointerType = 'touch') => {
    tapCounter.handleEvent({ type: 'pointerdown', pointerType });
    tapCounter.handleEvent({ type: 'click', timeStamp, clientX, clientY: 0 });
    return isSecondTap({ detail: 1 });
  };

  it('is a finger that comes back at once to the same place, even where the browser does not count it', () => {
    expect([press(0, 0), press(150, 5), press(900, 5), press(1000, 99)]).toEqual([false, true, false, false]);
    expect(press(1100, 99, 'mouse')).toBe(false);
  });
});
