import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  defaultTiles,
  formatPuzzle,
  formatPuzzleResult,
  formatPuzzleSet,
  generatePuzzle,
  parsePuzzleResult,
  parsePuzzleSet,
} from '../../../src/index.js';
import { sealLink } from '../../../src/notation/link.js';

const KINDS = ['fill', 'bridge', 'win'];
const REVERSED = defaultTiles().map(({ pips, ...series }) =>
  pips ? { ...series, pips: [pips[0], ...pips.slice(1).reverse()] } : series,
);
const puzzles = KINDS.map((kind) => generatePuzzle({ kind, level: 2, seed: 1 }));
const set = { title: 'CE2 – “Léa” <b> 🙂', puzzles, pupils: ['Zoé', '=1+1', '李明'], hints: false };
const outcome = (solved, hints, seconds) => ({ solved, hints, seconds });
const result = {
  name: 'Zoé',
  puzzles: [outcome(true, 0, 41), outcome(true, 27, 4000), outcome(false, 0, 0)],
};
const failing = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('the link of a set', () => {
  it.each([{ puzzles }, { puzzles, hints: true }, set])('gives back just what it was given', (each) => {
    const link = formatPuzzleSet(each);
    expect(link).toMatch(/^s1[a-z\d.-]+$/);
    expect(parsePuzzleSet(link)).toStrictEqual(each);
  });

  it('holds any title', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 50 }), (text) => {
        const title = `a${text}z`;
        expect(parsePuzzleSet(formatPuzzleSet({ title, puzzles })).title).toBe(title);
      }),
      { seed: 1 },
    );
  });

  it('holds far cells, and puzzles of several boxes', () => {
    const far = { kind: 'fill', board: '1r0@-60,9', cells: '-59,9 9,-10', hand: '11' };
    const other = (seed) => generatePuzzle({ kind: 'bridge', level: 1, seed, tiles: REVERSED });
    const mixed = { puzzles: [other(1), other(2), far, other(3)] };
    expect(parsePuzzleSet(formatPuzzleSet(mixed))).toEqual(mixed);
  });

  it('fits twelve of the largest puzzles of level 3 in 2,000 characters, with a class and its own box', () => {
    const largest = Array.from({ length: 40 }, (_, seed) =>
      generatePuzzle({ kind: 'fill', level: 3, seed, tiles: REVERSED }),
    )
      .sort((a, b) => formatPuzzle(b).length - formatPuzzle(a).length)
      .slice(0, 12);
    const pupils = Array.from({ length: 30 }, (_, index) => `Éléonore ${index}`);
    const address = `https://example.org/hexacodo/puzzles.html#set=${formatPuzzleSet({ ...set, puzzles: largest, pupils })}`;
    expect(address.length).toBeLessThan(2000);
  });

  it('is read from a whole address, in capitals, and wrapped by a mail program', () => {
    const link = formatPuzzleSet(set);
    for (const text of [
      `https://example.org/?a=b#set=${link}`,
      link.toUpperCase(),
      link.replace(/.{60}/g, '$&\r\n'),
    ]) {
      expect(parsePuzzleSet(text)).toEqual(set);
    }
  });

  it('says that it was cut, wherever that was', () => {
    const link = formatPuzzleSet(set);
    for (let length = 2; length < link.length; length++) {
      expect(() => parsePuzzleSet(link.slice(0, length))).toThrow(failing('bad-set', /cut/));
    }
  });

  it.each([
    [['2', '', '', 'bridge', '', '1000', '1', ''], /hints/],
    [['', 'zz', '', 'bridge', '', '1000', '1', ''], /text/],
    [['', '', '', 'bridge', '', '1000', '1'], /lacks a field/],
    [['', '', '', 'bridge', '', '100z', '1', ''], /Puzzle 1/],
    [['', '', ''], /puzzles/],
  ])('is refused when its checksum is right and its fields are not: %j', (fields, message) => {
    expect(() => parsePuzzleSet(sealLink({ kind: 's', version: 1 }, fields))).toThrow(
      failing('bad-set', message),
    );
  });

  it.each([
    [{ puzzles: [] }, 'bad-set', /1 to 100/],
    [{ puzzles: Array(101).fill(puzzles[0]) }, 'too-large', /101 puzzles, and the limit is 100/],
    [{ puzzles: [puzzles[0], { kind: 'maze' }] }, 'bad-puzzle', /Puzzle 2/],
    [{ puzzles, title: 'a'.repeat(121) }, 'too-large', /title/],
    [{ puzzles, title: 7 }, 'bad-set', /title must be text/],
    [{ puzzles, pupils: ['Zoé', ' Zoe\u0301'] }, 'bad-set', /Two pupils/],
    [{ puzzles, pupils: ['Zoé', ' '] }, 'bad-set', /Name 2 is empty/],
    [{ puzzles, hints: 'off' }, 'bad-set', /hints/],
  ])('is not written for a set that is wrong: %#', (wrong, code, message) => {
    expect(() => formatPuzzleSet(wrong)).toThrow(failing(code, message));
  });
});

describe('a result code', () => {
  const code = formatPuzzleResult(result, set);

  it('is short, and gives back the name and each outcome', () => {
    expect(code.length).toBeLessThan(40);
    expect(parsePuzzleResult(`https://example.org/class.html#result=${code}`, set)).toStrictEqual(result);
  });

  it('still belongs to its set once the teacher has added a pupil or allowed hints', () => {
    expect(parsePuzzleResult(code, { ...set, pupils: ['Zoé', 'Noé'], hints: true })).toEqual(result);
  });

  it.each([{ title: 'CM1' }, { puzzles: [...puzzles].reverse() }, { puzzles: puzzles.slice(1) }])(
    'is named as that of another set: %#',
    (change) => {
      expect(() => parsePuzzleResult(code, { ...set, ...change })).toThrow(
        failing('other-set', /"Zoé".*another set/),
      );
    },
  );

  it('says that it was cut, wherever that was', () => {
    for (let length = 2; length < code.length; length++) {
      expect(() => parsePuzzleResult(code.slice(0, length), set)).toThrow(failing('bad-result', /cut/));
    }
  });

  it('needs an outcome for each puzzle', () => {
    expect(() => formatPuzzleResult({ name: '', puzzles: [] }, set)).toThrow(
      failing('bad-result', /list of 3/),
    );
  });
});

it('opens the links and the codes that were released, and still writes them', () => {
  for (const sample of JSON.parse(readFileSync('tests/fixtures/puzzle-sets-1.json', 'utf8'))) {
    expect(parsePuzzleSet(sample.link)).toEqual(sample.set);
    expect(parsePuzzleResult(sample.code, sample.set)).toEqual(sample.result);
    expect(formatPuzzleResult(sample.result, sample.set)).toBe(sample.code);
  }
});
