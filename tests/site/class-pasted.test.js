// What a teacher pastes.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { problemOfNames, readNames } from '../../demo/class/names.ts';
import { readPasted } from '../../demo/class/pasted.ts';
import { formatPuzzle, formatPuzzleSet } from 'hexacodo';
import { codeOf, PUZZLES, SET } from './class-set.js';

const LEA = codeOf('Léa', [true, 0, 65], [true, 2, 140]);
const TOM = codeOf('Tom', [true, 0, 31]);
const ADDRESS = 'https://example.org/site/class.html#result=';
const wrapped = (text, width, join) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(join);

describe('result codes', () => {
  it.each([
    ['one on each line', `${LEA}\r\n${TOM}\r\n`],
    ['on one line', `${LEA} ${TOM}`],
    ['with nothing between them', LEA + TOM],
    ['in cells', `Léa\t${LEA}\n"Tom";"${TOM}"`],
    ['in sentences', `Bonjour, voici le code de Léa (CE1.) : ${LEA}.Et celui de Tom:${TOM}. Merci !`],
    ['in capitals', `${LEA}, ${TOM}`.toUpperCase()],
    ['in quotes and brackets', `«\u00a0${LEA}\u00a0» <${TOM}>`],
    ['in a chat', `[29/12/2026 18:02] Maman de Léa: *${LEA}*\n[18:05] +33 6 12 34 56 78: _${TOM}_`],
    ['as links', `${ADDRESS}${LEA}\n[result](${ADDRESS}${TOM}).`],
    [
      'as links that a mail filter rewrote',
      [LEA, TOM]
        .map((code) => `https://example.org/?url=${encodeURIComponent(ADDRESS + code)}&data=05`)
        .join(' '),
    ],
    [
      'in the source of a mail',
      `${wrapped(ADDRESS.replace('=', '=3D') + LEA, 55, '=\r\n')}<br>${wrapped(TOM, 9, '<wbr>')}`,
    ],
    ['with invisible characters', `\ufeff${wrapped(LEA, 7, '\u200b')} ${wrapped(TOM, 7, '\u00ad')}`],
    ['beside the quoted link of the set', `${LEA} ${TOM}\n> ${wrapped(formatPuzzleSet(SET), 30, '\n> ')}`],
  ])('are found %s', (_, text) => {
    expect(readPasted(text)).toMatchObject({ whole: { code: [LEA, TOM] }, broken: [], rest: '' });
  });

  it('are found wherever a line was wrapped, quoted or not', () => {
    for (let width = 1; width < 80; width++) {
      for (const join of ['\n', '\r\n> > ', ' ']) {
        const { whole, broken } = readPasted(wrapped(`${ADDRESS}${LEA} and ${TOM}`, width, join));
        expect([whole.code, broken], `${width}`).toEqual([[LEA, TOM], []]);
      }
    }
  });

  it('says that one is cut wherever it ends, keeps its line, and takes its neighbours', () => {
    for (let length = 2; length < LEA.length; length++) {
      const cut = (length < 4 ? ADDRESS : '') + LEA.slice(0, length);
      const { whole, broken, rest } = readPasted(`Hello\n${TOM}\nLéa: ${cut}\n${TOM}\nThank you`);
      expect([whole.code, rest]).toEqual([[TOM, TOM], `Léa: ${cut}`]);
      expect(broken).toMatchObject([{ sort: 'code', isNewer: false }]);
    }
  });

  it('forgets a cut one once the whole of it is pasted after it', () => {
    expect(readPasted(`Léa: ${LEA.slice(0, -7)}${LEA}`)).toMatchObject({
      whole: { code: [LEA] },
      broken: [],
      rest: '',
    });
  });

  it('says that one has lost its start', () => {
    for (let start = 1; start <= LEA.lastIndexOf('.', LEA.length - 7); start++) {
      expect(readPasted(`${TOM} ${LEA.slice(start)}`).rest).toBe(LEA.slice(start));
    }
  });

  it('never takes one with a wrong character, and never passes over it', () => {
    for (let place = 0; place < LEA.length; place++) {
      const typed = LEA.slice(0, place) + (LEA[place] === 'x' ? 'y' : 'x') + LEA.slice(place + 1);
      expect(readPasted(`${typed} ${TOM}`), typed).toMatchObject({ whole: { code: [TOM] }, rest: typed });
    }
  });

  it('keeps all the lines of a wrapped one that is wrong', () => {
    const text = wrapped(`${LEA.slice(0, -1)}x`, 20, '\n> ');
    expect(readPasted(`${text}\nThank you`).rest).toBe(text);
  });

  it('tells one of a later release from one that is cut', () => {
    expect(readPasted(LEA.replace('c1', 'c2')).broken).toMatchObject([{ sort: 'code', isNewer: true }]);
  });

  it('sees none in ordinary text', () => {
    const text = `Classe C1. Voir doc1.pdf, C2.pdf, p1. et www.ecole2026.paris, le 29.12.2026 à 18.05.
      De : marie.dupont1984.ecole@example.org, 06.12.34.56.78, https://example.org/c1.html`;
    expect(readPasted(text)).toEqual({ whole: { set: [], puzzle: [], code: [] }, broken: [], rest: '' });
  });

  it('finds one in any text', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'c1sp.=#>-\n é😀İ%3D') });
    const property = fc.property(noise, noise, (before, after) => {
      expect(readPasted(`${before} ${LEA} ${after}`).whole.code).toEqual([LEA]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it('finds the links of puzzles and sets, and says which are cut', () => {
  const [set, puzzle] = [formatPuzzleSet(SET), formatPuzzle(PUZZLES[2])];
  const text = `See puzzles.html#set=${wrapped(set, 40, '\n')}. And ?hexacodo-puzzle=${puzzle}&lang=fr`;
  expect(readPasted(text)).toMatchObject({ whole: { set: [set], puzzle: [puzzle], code: [] }, broken: [] });
  const { broken } = readPasted(`#set=${set.slice(0, -3)}\n#puzzle=${puzzle.slice(0, -8)}`);
  expect(broken.map(({ sort }) => sort)).toEqual(['set', 'puzzle']);
});

describe('names', () => {
  it.each([
    ['one on each line', '\ufeff Léa \r\n\r\nTom\u00a0\nZoe\u0301\n'],
    ['on one line', 'Léa, Tom ; Zoé'],
    ['as a row of cells', 'Léa\tTom\tZoé\n'],
    ['as a column with its heading', 'Prénom\nLéa\n"Tom"\nZoé'],
    ['with numbers and dates of birth', 'N°\tÉlève\tNé(e) le\n1\tLéa\t03/04/2019\n2\tTom\t\n3\tZoé\t1.2.19'],
    [
      'from a table with a title and other columns',
      'École Jaurès\t\t\n\nNiveau\tPrénom élève\tSexe\nCP\tLéa\tF\n\tTom\tM\nCP\tZoé\tF',
    ],
    ['from a table with commas', '```\nFirst name,Born\nLéa,2019-04-03\n"Tom",\nZoé,2019-01-02\n```'],
    ['as a list', '1. Léa\n2) Tom\n•\tZoé'],
    ['as a list with dashes', '- Léa,\n- Tom,\n– Zoé'],
  ])('are read %s', (_, text) => expect(readNames(text)).toEqual(['Léa', 'Tom', 'Zoé']));

  it('joins the columns of a row, and leaves odd names as they are', () => {
    expect(readNames('Last name;First name\nMARTIN;Léa\n"N’Diaye";"Jean\n""JB"""')).toEqual([
      'MARTIN Léa',
      'N’Diaye Jean "JB"',
    ]);
    expect(readNames('MARTIN\tLéa')).toEqual(['MARTIN', 'Léa']);
    const odd = ['No', '=1+1', '<b>Tom</b>', '-Max', '12', 'Martin, Léa', '"Bob'];
    expect(readNames(odd.join('\n'))).toEqual(odd);
  });

  it('names what a set would refuse', () => {
    expect(problemOfNames(['Léa', 'Tom', 'LÉA'])).toEqual({ kind: 'twice', name: 'LÉA' });
    expect(problemOfNames(['x'.repeat(61)]).kind).toBe('too-long');
    const crowd = Array.from({ length: 101 }, (_, index) => String(index).padEnd(60, 'x'));
    expect(problemOfNames(crowd)).toEqual({ kind: 'too-many', count: 101 });
    expect(problemOfNames(crowd.slice(1))).toBeUndefined();
  });
});
