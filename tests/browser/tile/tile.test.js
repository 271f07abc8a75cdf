import 'hexacodo/elements';
import {
  expect,
  expectAccessible,
  mount,
  part,
  queryAll,
  recordEvents,
  rendered,
  textOf,
} from '../support/index.js';
import { labelsOn, marksOn } from './support.js';

/** The strokes of each digit on show, wherever it is drawn. */
const shownDigits = (tile) => marksOn(tile, '.numerals');

/** How many pips lie in each triangle, clockwise from north-east. */
function pipCounts(tile) {
  const places = queryAll(tile, '.pips').flatMap((path) => [
    ...path.getAttribute('d').matchAll(/M(\S+) ([^m]+)/g),
  ]);
  const directions = places.map(([, x, y]) => (Math.round((Math.atan2(y, x) * 3) / Math.PI) + 7) % 6);
  return [0, 1, 2, 3, 4, 5].map((direction) => directions.filter((each) => each === direction).length);
}

describe('<hexacodo-tile>', () => {
  it('says what each edge shows, as it is turned', async () => {
    const tile = await mount('<hexacodo-tile series="3" rotation="2"></hexacodo-tile>');
    expect(part(tile, 'tile series-3').getAttribute('aria-label')).to.equal(
      'Series 3 tile. North-east yellow 1, east orange 2, south-east red 3, south-west blue 4, west grey 5, north-west green 6.',
    );
    await expectAccessible(tile);
  });

  it('draws as many pips as each edge has', async () => {
    const tile = await mount('<hexacodo-tile series="p" rotation="1"></hexacodo-tile>');
    expect(pipCounts(tile)).to.deep.equal([6, 1, 2, 3, 4, 5]);
    expect(shownDigits(tile)).to.deep.equal([]);
  });

  it('shows its name when it is too small for pips', async () => {
    const tile = await mount('<hexacodo-tile series="2" style="width: 30px"></hexacodo-tile>');
    expect([labelsOn(tile), marksOn(tile, '.pips, .numerals')]).to.deep.equal([['2'], []]);
  });

  it('changes to digits instead, with no labels', async () => {
    const small = 'labels="off" style="width: 30px"';
    const tile = await mount(`<hexacodo-tile series="2" ${small}></hexacodo-tile>`);
    const first = await mount(`<hexacodo-tile series="1" rotation="5" ${small}></hexacodo-tile>`);
    expect(new Set(shownDigits(tile)).size).to.equal(6);
    expect(shownDigits(tile), 'digits stay upright').to.have.members(shownDigits(first));
  });

  it('draws another tile set, with digits where pips would not do', async () => {
    const tile = await mount('<hexacodo-tile></hexacodo-tile>');
    Object.assign(tile, {
      series: 'X',
      tiles: [{ series: 'X', copies: 8, penalty: 1, pips: [0, 1, 2, 7, 8, 9] }],
    });
    await rendered(tile);
    expect(new Set(shownDigits(tile)).size).to.equal(4);
  });

  it('takes a colour from the page', async () => {
    const tile = await mount('<hexacodo-tile style="--hexacodo-red: rgb(1, 2, 3)"></hexacodo-tile>');
    expect(getComputedStyle(queryAll(tile, '.red.triangle')[0]).fill).to.equal('rgb(1, 2, 3)');
  });

  for (const [name, value] of [
    ['series', '9'],
    ['rotation', '6'],
    ['rotation', 'left'],
  ]) {
    it(`names ${name}="${value}" in its box, and recovers`, async () => {
      const tile = await mount('<hexacodo-tile></hexacodo-tile>');
      const errors = recordEvents(tile, 'hexacodo-error');
      tile.setAttribute(name, value);
      await rendered(tile);
      expect(textOf(part(tile, 'error')))
        .to.include(name)
        .and.include(value);
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-option']);
      tile.removeAttribute(name);
      await rendered(tile);
      expect(part(tile, 'error')).to.equal(undefined);
      expect(part(tile, 'tile series-1')).to.not.equal(undefined);
    });
  }
});
