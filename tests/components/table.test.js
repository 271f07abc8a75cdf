import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inBasis } from '../../components/views/base/plane.js';
import { areaOf, fit, reveal, zoomAbout } from '../../components/views/table/camera.js';
import {
  cellAt,
  cellsAround,
  centreOf,
  distinctCells,
  stepOnTable,
} from '../../components/views/table/geometry.js';
import { cellMeant } from '../../components/views/table/scene.js';
import { formatCell } from '../../src/cells.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });
const within = (limit) => fc.integer({ min: -1000, max: 1000 }).map((value) => (value * limit) / 1000);
const cell = fc.record({ q: fc.integer({ min: -60, max: 60 }), r: fc.integer({ min: -60, max: 60 }) });
const cells = fc.array(cell, { minLength: 1, maxLength: 30 });
const VIEW = { width: 320, height: 240 };

const onScreen = (camera, { x, y }) => ({
  x: (x - camera.x) * camera.scale,
  y: (y - camera.y) * camera.scale,
});

function expectInSight(camera, shown) {
  const { x, y } = onScreen(camera, centreOf(shown));
  expect(Math.abs(x) + camera.scale * 0.5).toBeLessThanOrEqual(VIEW.width / 2);
  expect(Math.abs(y) + camera.scale * 0.58).toBeLessThanOrEqual(VIEW.height / 2);
}

describe('the camera', () => {
  it('fits every tile in the view', () => {
    check(cells, (tiles) => tiles.forEach((tile) => expectInSight(fit(areaOf(tiles), VIEW, 100), tile)));
  });

  it('keeps the point under the fingers still as it zooms', () => {
    check(within(9), within(9), (x, y) => {
      const camera = { x: 2, y: -1, scale: 40 };
      const [before, after] = [camera, zoomAbout(camera, { x, y }, 90)].map((one) => onScreen(one, { x, y }));
      expect(after.x).toBeCloseTo(before.x);
      expect(after.y).toBeCloseTo(before.y);
    });
  });

  it('pans to a cell only when it is out of sight', () => {
    const camera = { x: 0, y: 0, scale: 60 };
    check(cell, (wanted) => expectInSight(reveal(camera, wanted, VIEW), wanted));
    expect(reveal(camera, { q: 1, r: 0 }, VIEW)).toEqual(camera);
  });
});

describe('a point', () => {
  it('near the centre of a cell is in that cell', () => {
    check(cell, within(0.35), within(0.35), (wanted, dx, dy) => {
      const { x, y } = centreOf(wanted);
      expect(formatCell(cellAt({ x: x + dx, y: y + dy }))).toBe(formatCell(wanted));
    });
  });

  it('is found again under any turn and scale of the page', () => {
    check(within(Math.PI), within(5), within(5), (angle, x, y) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const page = (u, v) => ({ x: 7 + 3 * u * cos - v * sin, y: 9 + 3 * u * sin + v * cos });
      const found = inBasis(page(x, y), page(0, 0), page(1, 0), page(0, 1));
      expect(found.x).toBeCloseTo(x);
      expect(found.y).toBeCloseTo(y);
    });
  });
});

describe('a tap', () => {
  const scene = { placed: [{ q: 0, r: 0 }], targets: [{ q: 1, r: 0 }] };
  const northEast = centreOf({ q: 1, r: -1 });

  it('goes to a target within a finger of it, when tiles are small', () => {
    expect(cellMeant(scene, northEast, 25)).toEqual({ q: 1, r: 0 });
  });

  it('means the cell that it is plainly on, when tiles are large', () => {
    expect(cellMeant(scene, northEast, 90)).toEqual({ q: 1, r: -1 });
  });

  it('means a tile that can be picked, however near a target is', () => {
    expect(cellMeant({ ...scene, pickable: scene.placed }, { x: 0.4, y: 0 }, 25)).toEqual({ q: 0, r: 0 });
  });

  it('means nothing far from everything', () => {
    expect(cellMeant(scene, { x: 6, y: 0 }, 90)).toBeUndefined();
  });
});

describe('the arrows', () => {
  it('reach every cell of any board', () => {
    check(cells, (tiles) => {
      const stops = distinctCells(tiles);
      let current = stops[0];
      const visited = stops.map(() => (current = stepOnTable('ArrowRight', current, stops)));
      expect(new Set(visited).size).toBe(stops.length);
    });
  });

  it('go down to the nearest cell below', () => {
    expect(stepOnTable('ArrowDown', { q: 1, r: -1 }, cellsAround([{ q: 0, r: 0 }]))).toEqual({ q: 1, r: 0 });
  });
});
