import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultTiles, formatTiles, Game, HexacodoError, parseTiles, solvePuzzle } from '../../src/index.js';
import { checksum } from '../../src/notation/link.js';
import { readTiles } from '../../src/notation/tiles.js';
import links from '../fixtures/tile-links-1.json';
import { BOX } from './reference/rules.js';
import { check, expectError, gameOptions } from './support/games.js';

const [ONE] = BOX;
const { colours, pips, ...BARE } = ONE;
const POINTS = { ...BARE, pips };
const COLOURS = { ...BARE, colours };
const { text: LINK, tiles: LINKED } = links[1];

const sealed = (body) => `${body}.${checksum(body)}`;
const readOne = (series) => parseTiles(JSON.stringify([series]))[0];

describe('a link of tiles', () => {
  it.each(links)('of version 1 opens whole, and is still written so: %#', ({ text, tiles }) => {
    expect([parseTiles(text), formatTiles(tiles)]).toEqual([tiles, text]);
  });

  it('holds any set, in characters that an address leaves alone', () => {
    const holds = ({ rules: { tiles } }) => {
      expect(formatTiles(tiles)).toMatch(/^t1\.[\da-z.-]+$/);
      expect(parseTiles(formatTiles(tiles))).toEqual(tiles);
    };
    check(fc.property(gameOptions, holds), 100);
  });

  const json = JSON.stringify(LINKED, null, 2);
  it.each([
    ['in capitals', LINK.toUpperCase()],
    ['quoted and wrapped', ` “${LINK.slice(0, 70)}\r\n${LINK.slice(70)}” `],
    ['in a fragment', `https://example.org/box.html#${LINK}`],
    ['before other parameters', `https://example.org/?lang=fr&tiles=${LINK}&players=2#seed=4`],
    ['from HTML', `embed.html?lang=fr&amp;tiles=${LINK}&amp;players=2`],
    ['as an attribute', `tiles="${LINK}"`],
    ['percent-encoded', `?tiles=${LINK.replaceAll('-', '%2D')}&a=1`],
    ['inside another address', `https://example.com/?to=${encodeURIComponent(`/?tiles=${LINK}&a=1`)}`],
    ['as JSON', `\ufeff${json.replaceAll('\n', '\r\n')}`],
    ['as JSON with curly quotes', json.replace(/"(.*?)"/g, '“$1”')],
    ['as JSON with last commas', json.replace(/\n *[\]}]/g, ',$&')],
    ['as the JSON of rules', JSON.stringify({ contact: 'all', tiles: LINKED })],
    ['as JSON in an address', `https://example.org/?${new URLSearchParams({ tiles: json, lang: 'fr' })}`],
  ])('reads %s', (_, text) => expect(parseTiles(text)).toEqual(LINKED));

  it.each([
    [LINK.slice(0, -9), 'bad-tiles', /cut or altered/],
    [LINK.replace('-8-', '-7-'), 'bad-tiles', /cut or altered/],
    [sealed('t2.1-8-1--123456'), 'unknown-version', /version 2/],
    [sealed('t1.'), 'bad-tiles', /damaged/],
    [sealed('t1.1-8-1--123456.more'), 'bad-tiles', /damaged/],
    [sealed('t1.1-8-1-012349-123456'), 'bad-tiles', /damaged.*colours/],
    ['', 'bad-tiles', /is not a tile set/],
    ['https://example.org/?lang=fr', 'bad-tiles', /is not a tile set/],
    ['?tiles=%E0%A4%A', 'bad-tiles', /is not a tile set/],
    ['[{"series": "1",', 'bad-tiles', /is not JSON/],
    ['[]', 'bad-tiles', /list of 1 to 8/],
    [undefined, 'bad-tiles', /must be text/],
    ['['.repeat(50_001), 'too-large', /limit/],
  ])('refuses what is not one: %#', (text, code, words) => expectError(() => parseTiles(text), code, words));

  it('is not written for a missing set', () =>
    expectError(() => formatTiles(), 'bad-tiles', /must be a list/));
});

it('takes the text or the data of a set, and nothing for the default', () => {
  expect([LINK, LINKED].map(readTiles)).toEqual([LINKED, LINKED]);
  for (const nothing of [undefined, null, '', ' \n']) expect(readTiles(nothing)).toEqual(defaultTiles());
});

describe('a series', () => {
  it.each([
    [{ ...POINTS, colors: colours }, ONE],
    [{ ...ONE, colors: colours.map((colour) => colour.toUpperCase()) }, ONE],
    [{ ...POINTS, ' Color ': ['Red', ' blue', 'gray', 'GREEN', 'yellow', 'orange'] }, ONE],
    [{ ...POINTS, colours: 'red, blue, grey, green, yellow, orange' }, ONE],
    [
      { Série: 1, exemplaires: 8, pénalité: 1, couleurs: 'Rouge bleu gris verte jaune orange', points: pips },
      ONE,
    ],
    [{ ...ONE, series: 1, copies: '8', penalty: ' 1 ', pips: pips.map(String) }, ONE],
    [{ ...ONE, pips: '123456' }, ONE],
    [{ ...COLOURS, dots: '1-2-3-4-5-6' }, ONE],
    [{ ...ONE, colours: null }, POINTS],
    [{ ...ONE, colours: [] }, POINTS],
    [{ ...ONE, pips: '' }, COLOURS],
  ])('reads as people type it: %j', (typed, meant) => {
    expect(readOne(typed)).toStrictEqual(meant);
    const tiles = [typed];
    expect(new Game({ players: 2, rules: { tiles, handSize: 2 } }).rules.tiles).toStrictEqual([meant]);
    const puzzle = { kind: 'bridge', board: '1r0@0,0 1r0@2,0', hand: '1', tiles };
    expect(solvePuzzle(puzzle).solutions).toHaveLength(1);
  });

  it.each([
    { name: 'Joker 1' },
    { comment: 'Checked against the red box on 2026-12-25' },
    { id: 3, tags: ['joker'], source: { page: 2 } },
    { color: 'white', points: 5 },
  ])('may have fields of its caller’s own: %j', (notes) => {
    for (const series of [ONE, POINTS, COLOURS]) expect(readOne({ ...series, ...notes })).toEqual(series);
  });

  it.each([
    [{ ...POINTS, colurs: colours }, /tiles\[0\] has the unknown field "colurs"/],
    [{ ...POINTS, farben: ['rot', 'blau', 'grau', 'grün', 'gelb', 'orange'] }, /"farben"/],
    [{ ...POINTS, coulers: 'rouge bleu gris vert jaune' }, /"coulers"/],
    [{ ...POINTS, face: { colours } }, /"face"/],
    [{ ...POINTS, colurs: 'rot blau grau grün gelb orange' }, /"colurs"/],
    [{ ...POINTS, coulours: 'red' }, /"coulours"/],
    [{ ...COLOURS, pisp: 123456 }, /"pisp"/],
    [{ ...COLOURS, numbers: [1, 2, 3] }, /"numbers"/],
    [{ ...ONE, copies: undefined, copeis: 8 }, /no copies.*"copeis"/],
    [{ ...ONE, colors: [...colours].reverse() }, /both "colours" and "colors"/],
    [{ ...ONE, colours: null, colors: colours }, /both "colours" and "colors"/],
    [{ ...ONE, Copies: 4 }, /both "copies" and "Copies"/],
    [{ ...POINTS, colors: 'red' }, /colors must be a list of 6/],
    [{ ...ONE, colours: [...colours.slice(1), 'purple'] }, /not "purple"/],
    [{ ...ONE, copies: '' }, /copies must be a whole number/],
    [{ ...ONE, copies: '8.5' }, /not "8.5"/],
    [{ ...ONE, pips: [1, 2, 3, 4, 5, null] }, /not null/],
    [{ ...ONE, series: 12 }, /one digit or letter/],
    [{ ...BARE, colours: null, pips: null }, /needs colours, pips or both/],
  ])('is refused by name: %j', (typed, words) => expectError(() => readOne(typed), 'bad-tiles', words));

  it('never gives another tile when a letter of a field is lost, doubled or swapped', () => {
    for (const series of [ONE, POINTS, COLOURS]) {
      for (const [field, value] of Object.entries(series)) {
        const slips = [...field].flatMap((letter, at) =>
          ['', letter + letter, (field[at + 1] ?? '') + letter].map(
            (typed, way) => field.slice(0, at) + typed + field.slice(at + (way === 2 ? 2 : 1)),
          ),
        );
        for (const slip of slips) {
          const read = () => readOne({ ...series, [field]: undefined, [slip]: value });
          try {
            expect(read()).toEqual(series);
          } catch (error) {
            if (!(error instanceof HexacodoError)) throw error;
            expect(error.message).toContain(`"${slip}"`);
          }
        }
      }
    }
  });
});
