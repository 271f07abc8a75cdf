// What becomes of the pupils' codes.
import { describe, expect, it } from 'vitest';
import {
  linkOf,
  versionLinkOf,
  waitingCodes,
  withGiven,
  withLinkedSet,
  withoutSet,
  withSet,
} from '../../demo/class/classroom.ts';
import { csvOf, fileNameOf } from '../../demo/class/csv.ts';
import { differenceOf, withDifference } from '../../demo/class/difference.ts';
import * as limits from '../../demo/class/limits.ts';
import { resultsOf, withCodes } from '../../demo/class/results.ts';
import { fr } from '../../demo/class/words.fr.ts';
import { en } from '../../demo/class/words.ts';
import { formatPuzzleSet } from 'hexacodo';
import * as engineLimits from '../../src/limits.ts';
import { codeFor, codeOf, SET } from './class-set.js';

const EMPTY = { sets: [], versions: [], codes: [] };
const LINK = formatPuzzleSet(SET);
const { classroom: CLASSROOM } = withLinkedSet(EMPTY, LINK, 1);
const [KEPT] = CLASSROOM.sets;
const EARLY = codeOf('Léa', [true, 0, 65], [false, 1, 20]);
const LATE = codeOf('Léa', [true, 0, 65], [true, 2, 140]);
const TOM = codeOf('Tom', [true, 0, 31]);

const tableOf = (codes) => resultsOf(codes, LINK, SET.pupils);
const outcomesIn = ({ codes }) => tableOf(codes).rows.map(({ puzzles }) => puzzles.map(Object.values));
const effectsOf = ({ receipts }) => receipts.map(({ effect }) => effect);

it('states the limits that the engine has', () => expect({ ...engineLimits }).toMatchObject({ ...limits }));

describe('the results', () => {
  it('follow the list, with other names last, and name those who have not handed in', () => {
    const { rows, missing } = tableOf([codeOf('Max'), codeOf('tom'), LATE]);
    expect([rows.map(({ name }) => name), missing]).toEqual([['Léa', 'tom', 'Max'], ['Zoé']]);
  });

  it('count a code once, and show the later of two whichever comes first', () => {
    const [forward, backward] = [
      withCodes(CLASSROOM, [EARLY, EARLY, LATE]),
      withCodes(CLASSROOM, [LATE, EARLY]),
    ];
    expect(effectsOf(forward)).toEqual(['added', 'repeated', 'updated']);
    expect(effectsOf(backward)).toEqual(['added', 'older']);
    for (const { classroom } of [forward, backward])
      expect(outcomesIn(classroom)).toEqual(outcomesIn({ codes: [LATE] }));
  });

  it('join what a pupil did on two devices', () => {
    const { classroom } = withCodes(CLASSROOM, [TOM, codeOf('Tom', undefined, [true, 1, 50])]);
    expect(outcomesIn(classroom).flat(2)).toEqual([true, 0, 31, true, 1, 50]);
  });

  it('keep codes with no name apart', () => {
    const taken = withCodes(CLASSROOM, [codeOf('', [true, 0, 9]), codeOf('', [true, 0, 5])]);
    expect([effectsOf(taken), outcomesIn(taken.classroom).length]).toEqual([['added', 'added'], 2]);
  });
});

describe('a set', () => {
  it('gives back the link that it came from, and is kept once', () => {
    expect(linkOf(KEPT)).toBe(LINK);
    const again = withLinkedSet(CLASSROOM, formatPuzzleSet({ ...SET, hints: false }), 2);
    expect(again).toEqual({ classroom: CLASSROOM, id: KEPT.id, isNew: false });
  });

  it('is the same version with other pupils or no hints', () => {
    expect(withGiven(CLASSROOM, { ...KEPT, pupils: ['Max'], hints: false }, 2)).toBe(CLASSROOM);
  });

  it('still takes the codes of an earlier version once it has changed', () => {
    const changed = { ...KEPT, title: 'Mardi' };
    const given = withGiven(withSet(CLASSROOM, changed), changed, 2);
    const { classroom, receipts } = withCodes(given, [TOM, codeFor({ ...SET, title: 'Mardi' }, 'Tom')]);
    expect(receipts.map(({ version }) => version.link)).toEqual([KEPT, changed].map(versionLinkOf));
    expect([effectsOf({ receipts }), waitingCodes(classroom)]).toEqual([['added', 'added'], []]);
  });

  it('takes the codes that were waiting for it', () => {
    const { classroom } = withCodes(EMPTY, [TOM]);
    expect(waitingCodes(classroom)).toEqual([TOM]);
    expect(waitingCodes(withLinkedSet(classroom, LINK, 1).classroom)).toEqual([]);
  });

  it('is deleted with its own codes, but not with those that another set shares', () => {
    const stray = codeFor({ ...SET, title: 'Other' }, 'Tom');
    const { classroom } = withCodes(CLASSROOM, [TOM, stray]);
    expect(withoutSet(classroom, KEPT.id)).toEqual({ ...EMPTY, codes: [stray] });
    const twin = { ...KEPT, id: 2 };
    expect(withoutSet(withGiven(withSet(classroom, twin), twin, 2), KEPT.id).codes).toEqual([TOM, stray]);
  });
});

it('undoes a change, and leaves alone the codes that came after it', () => {
  const before = withCodes(CLASSROOM, [TOM]).classroom;
  for (const after of [withoutSet(before, KEPT.id), withSet(before, { ...KEPT, puzzles: [] })]) {
    const undone = withDifference(withCodes(after, [LATE]).classroom, differenceOf(after, before));
    expect({ ...undone, codes: undone.codes.sort() }).toEqual({ ...before, codes: [TOM, LATE].sort() });
    expect(withDifference(before, differenceOf(before, after))).toEqual(after);
  }
});

describe('the CSV', () => {
  const cellFor = (name) => {
    const lines = csvOf({ title: '', puzzleCount: 0, rows: [], missing: [name] }, fr.csv, ';').split('\r\n');
    expect(lines).toHaveLength(3);
    return lines[1].replace(';;"non";0;;;;', '');
  };

  it('has a mark for the accents, semicolons and CRLF in French, and commas in English', () => {
    expect(csvOf(tableOf([TOM, LATE]), fr.csv, fr.csv.separator).split('\r\n')).toEqual([
      '\ufeff"Élève";"Exercice";"Rendu";"Énigmes";"Résolues";"Résolues sans indice";"Indices";"Secondes";' +
        '"Énigme 1 résolue";"Énigme 1 indices";"Énigme 1 secondes";' +
        '"Énigme 2 résolue";"Énigme 2 indices";"Énigme 2 secondes"',
      '"Léa";"Lundi";"oui";2;2;1;2;205;1;0;65;1;2;140',
      '"Tom";"Lundi";"oui";2;1;1;0;31;1;0;31;0;0;0',
      '"Zoé";"Lundi";"non";2;;;;;;;;;;',
      '',
    ]);
    expect(csvOf(tableOf([TOM]), en.csv, en.csv.separator)).toContain('\r\n"Tom","Lundi","yes",2,1,1,0,31,');
  });

  it.each([
    '=1+1',
    '+33',
    '-Max',
    '@SUM(A1)',
    '＝1+1',
    '#N/A',
    'VRAI',
    '3/5',
    '1-2',
    '12:30',
    '007',
    '1e5',
    '50 %',
    '12 févr.',
    'May 2',
    'lundi 4 janvier',
  ])('marks %s as text', (text) => expect(cellFor(text)).toBe(`"'${text}"`));

  it.each(['Léa', 'Jean-Luc', 'April', 'Léa 2', 'CE1', 'Semaine 3/5', "N'Golo", 'a;b,c'])(
    'leaves %s as it is',
    (text) => expect(cellFor(text)).toBe(`"${text}"`),
  );

  it('lets no quote, tab or line break end a cell or hide a formula', () => {
    expect(cellFor('a"b\tc\r\nd')).toBe('"a""b c d"');
    expect(cellFor('\t\r =1+1')).toBe(`"'=1+1"`);
    expect(cellFor('b,=1+1";=2')).toBe(`"b,'=1+1"";'=2"`);
  });

  it('has a name that is only a name', () => {
    expect(fileNameOf('Résultats', '../CE1 : « 3/5 » <b>')).toBe('Résultats-CE1-3-5-b.csv');
  });
});
