// Every variation of tests/engine/support/sending.js, on every format that it can happen to.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isMisspelt, optionsIn } from '../../components/entries/embed/address.js';
import { oneOf, wholeNumber } from '../../components/models/input.js';
import { readLineup } from '../../components/models/match/options.js';
import { readGiven, readGivenSet } from '../../components/models/puzzle/given.js';
import { mergeProgressFile } from '../../components/models/puzzle/progress-file.js';
import { isMoveList, readRecording } from '../../components/models/replay/recording.js';
import { readTicket } from '../../components/models/room/ticket.js';
import * as engine from '../../src/index.js';
import { parametersIn } from '../../src/notation/address.js';
import { parseHand } from '../../src/notation/hand.js';
import { formatCells, parseCells, parseMoves } from '../../src/notation/moves.js';
import { tidiedName } from '../../src/notation/text.js';
import { FIRST_TILES } from '../../src/tiles.js';
import progressFile from '../fixtures/puzzle-progress-file-1.json';
import { expectError, playedGame } from './support/games.js';
import { ADDRESS, ANY_TEXT, MESSAGE, wrapped } from './support/sending.js';

const { formatMove, Game, HexacodoError, Match, parseMove } = engine;
const GAME = playedGame({ players: 2, seed: 3 }, 9);
const PUZZLE = { kind: 'fill', board: 'Pr5@2,0 6r1@0,0', cells: '3,0 2,-1 1,-1 1,-2', hand: '116C' };
const WIN = { kind: 'win', board: '1r0@0,0', hands: ['12', '3'], moves: 2 };
const SET = { title: 'Les “CE1”, n° 2.', pupils: ['Léa', 'Tom B.'], puzzles: [PUZZLE, WIN] };
const RESULT = { name: 'Léa', puzzles: [0, 1].map((hints) => ({ solved: true, hints, seconds: 75 })) };
const TICKET = { code: '12345678', token: '3Da-b_cdefghijklmnop-Q', ownerToken: '_bcdefghijklmnopqrs-_w' };
const SITE = 'https://example.org/page.html';

const notationOf = (text) => parseMoves(text).map(formatMove).join(' ');

function progressIn(text) {
  const saves = new Map();
  const storage = { get: (key) => saves.get(key) ?? null, set: (...entry) => !!saves.set(...entry) };
  mergeProgressFile(storage, text);
  return saves;
}

/** For each link: its text, what comes before it in an address, and its reader. */
const LINKS = {
  'a record': [engine.formatRecord(GAME), '?hexacodo-record=', (text) => engine.parseRecord(text).toJSON()],
  'a replay': [engine.formatRecord(GAME), '#', (text) => readRecording(text, [], GAME.rules, 2).turns],
  'a tile set': [engine.formatTiles(engine.defaultTiles().slice(1)), '?tiles=', engine.parseTiles],
  'a puzzle link': [engine.formatPuzzle(PUZZLE), '#puzzle=', engine.parsePuzzle],
  'a set link': [engine.formatPuzzleSet(SET), '#set=', engine.parsePuzzleSet],
  'a result code': [
    engine.formatPuzzleResult(RESULT, SET),
    '#result=',
    (text) => engine.parsePuzzleResult(text, SET),
  ],
};
const ADDRESSES = {
  ...Object.fromEntries(
    Object.entries(LINKS).map(([name, [text, start, read]]) => [name, [SITE + start + text, read]]),
  ),
  'an invitation': [`${SITE}?room=${TICKET.code}`, readTicket],
  'a link to a seat': [
    `${SITE}?room=${TICKET.code}#seat=${TICKET.token}&owner=${TICKET.ownerToken}`,
    readTicket,
  ],
};
const JSONS = {
  'a saved game': [GAME, (text) => Game.fromJSON(text).toJSON()],
  'a saved match': [
    new Match({ players: 2, seed: 'a b', deal: 'even' }),
    (text) => Match.fromJSON(text).toJSON(),
  ],
  'the JSON of tiles': [engine.defaultTiles().slice(1), engine.parseTiles],
  'the JSON of a puzzle': [WIN, (text) => readGiven(text, FIRST_TILES)],
  'the JSON of a set': [
    { title: 'CE1 : l’été', puzzles: [PUZZLE] },
    (text) => readGivenSet(text, FIRST_TILES),
  ],
  'a progress file': [progressFile, progressIn],
};
const FORMATS = [
  ['a move', 'Pr4@-1,2', parseMove],
  ['a draw', 'draw', parseMove],
  ['a list of moves', '1r0@0,0 draw\nPr3@-1,0 pass 2r1@1,1', parseMoves],
  ['a list of cells', '-1,0 2,1\n3,3', parseCells],
  ['a hand', 'PC113', parseHand],
  ['a hand of one tile', '1', parseHand],
  ['a kind', 'fill', (kind) => engine.formatPuzzle({ ...PUZZLE, kind })],
  ['a rule', 'any', (contact) => new Game({ players: 2, rules: { contact } }).rules],
  ['a level', 'easy', (level) => engine.chooseMove(GAME.view(GAME.turn), { level, seed: 1 })],
  ['a choice in an attribute', 'open', (text) => oneOf('hands', text, ['hidden', 'open'])],
  ['a number in an attribute', '4', (text) => wholeNumber('hand-size', text, 2, 10)],
  ['a room code', '1234 5678', readTicket],
  ...Object.entries(LINKS).map(([name, [text, , read]]) => [name, text, read]),
  ...Object.entries(ADDRESSES).map(([name, [text, read]]) => [`the address of ${name}`, text, read]),
  ...Object.entries(JSONS).map(([name, [data, read]]) => [name, JSON.stringify(data, null, 1), read]),
];

function expectSame(read, clean, variations) {
  const expected = read(clean);
  for (const [name, vary] of Object.entries(variations)) {
    const sent = vary(clean);
    expect(() => read(sent), name).not.toThrow();
    expect(read(sent), name).toEqual(expected);
  }
}

describe('text as it was sent reads as the clean form', () => {
  it.each(FORMATS)('in %s', (_, clean, read) => expectSame(read, clean, ANY_TEXT));

  it.each(Object.entries(ADDRESSES))('in a message with %s', (_, [address, read]) => {
    expectSame(read, address, { ...ADDRESS, ...MESSAGE });
    const pairs = fc.tuple(...[ADDRESS, MESSAGE].map((table) => fc.constantFrom(...Object.values(table))));
    const holds = ([first, second]) => void expect(read(second(first(address)))).toEqual(read(address));
    fc.assert(fc.property(pairs, holds), { seed: 1, numRuns: 40 });
  });

  it.each(Object.entries(ADDRESSES))('wherever mail wraps %s', (_, [address, read]) => {
    for (let width = 1; width < 80; width++)
      expect(read(wrapped(address, width, '\n> ')), `${width}`).toEqual(read(address));
  });

  it.each(Object.entries(LINKS))('in %s that a word processor has corrected', (_, [link, , read]) => {
    expectSame(read, link, {
      capitals: (text) => text.toUpperCase(),
      typography: (text) =>
        text
          .replaceAll('...', '…')
          .replaceAll('--', '–')
          .replace(/(\d)x(?=\d)/g, '$1×'),
      'escapes of Markdown': (text) => text.replace(/[.-]/g, '\\$&'),
      'a shortened label': (text) => `[${text.slice(0, 20)}…](${text})`,
    });
  });

  it.each(Object.entries(JSONS))('in %s that an editor has changed', (_, [data, read]) => {
    expectSame(read, JSON.stringify(data, null, 1), {
      'curled quotes': (text) =>
        text.replace(/"(.*?)"/g, (_, inner) => `“${inner}${/\d$/.test(inner) ? '″' : '”'}`),
      'one pair of curled quotes': (text) => text.replace(/"(.*?)"/, '“$1”'),
      'no-break spaces': (text) => text.replace(/^ +/gm, '\u00a0'),
      'last commas': (text) => text.replace(/\n *[\]}]/g, ',$&'),
      comments: (text) => `// Saved today\n${text.replace('\n', '\n  // "a": [1]\n')}`,
      'bare keys': (text) => text.replace(/"(\w+)":/g, '$1:'),
      'a break at every space': (text) => text.replace(/\s+/g, '\r\n> '),
      'named values in capitals': (text) =>
        text.replace(/: "(fill|win|all|forced|even|winner)"/g, (value) => value.toUpperCase()),
    });
  });

  it.each([
    '1r0@0,0, 1r3@1,-1, draw',
    '1r0@0,0,1r3@1,-1,draw',
    '1r0@0, 0, 1r3@1, -1, draw.',
    '1r0 @ 0,0 1 r3 @ 1 , -1 draw',
    '1r0@0,0, 1 r3@1,-1, draw',
    '1r0@(0,0) 1r3 @ (1, -1), draw',
    '1r0@0;0 1r3@(+1 ; -1) ; pioche',
    '1r0@[0,0] / 1r3@1,-1 | draw',
    '1r0@0,0 - 1r3@1,-1 → draw',
    '- 1r0@0,0,\n- 1r3@1,-1,\n- draw.',
    '> 1. 1r0@0,\n> 0\n> 2. 1r3@\n> 1,-1.\n> 3. draw',
    '1. 1r0@0,0, 2. 1r3@1,-1, 3. draw',
    '(1) 1r0@0,0 2: 1r3@1,-1 3... draw',
    '["1r0@0,0", "1r3@1,-1", "draw"]',
    '`1r0@0,0`, `1r3@1,-1`, `draw`',
  ])('in the moves %j', (text) => {
    expect([isMoveList(text), notationOf(text)]).toEqual([true, '1r0@0,0 1r3@1,-1 draw']);
  });

  it.each([
    '1,0, 2,-1',
    '(1, 0), (2, -1)',
    '[[1,0],[2,-1]]',
    '1;0 2;-1',
    '1,0;2,-1',
    '1, 0,\n2, -1',
    '- 1,0\n- 2,-1',
    '1. 1,0 2) 2,-1',
  ])('in the cells %j', (text) => expect(formatCells(parseCells(text))).toBe('1,0 2,-1'));

  it.each([
    '1,1,3',
    '1, 1, 3.',
    '1 ; 1 ; 3',
    '11, 3',
    '1-1-3',
    '[1, 1, 3]',
    '["1","1","3"]',
    '- 1\n- 1\n- 3',
  ])('in the hand %j', (text) => expect(parseHand(text).join('')).toBe('113'));

  it.each(['Code : 1234 5678.', 'Le code est le 12.34.56.78, à ce soir', 'room #12345678'])(
    'in the code %j',
    (text) => expect(readTicket(text)).toEqual({ code: '12345678' }),
  );

  it('in the count of a puzzle', () => {
    expect(engine.formatPuzzle({ ...WIN, kind: ' Win', moves: '2' })).toBe(engine.formatPuzzle(WIN));
  });
});

describe('text that could mean two things is an error that quotes it', () => {
  it.each(
    [
      [parseCells, '1,0,2,0'],
      [parseCells, '1, 0, 2, 0'],
      [parseCells, '1,0,-1, 2,0,-2', '1,0,-1'],
      [parseCells, '1;0;2;0'],
      [parseCells, '1.5,0'],
      [parseCells, '- 1,0'],
      [parseMoves, '1r0@0,0,1'],
      [parseMoves, '1r0@0,0, 1'],
      [parseMoves, '1r0@0,1r3@1,0'],
      [parseMoves, '1r0@0,01r3@1,0'],
      [parseMoves, '1. 1r0@0, 2. 1r3@1,0', '1r0@0, 2.'],
      [parseMoves, '1r0@(0,0'],
      [parseMoves, '1r0@0,0...'],
      [parseMoves, '1r0@0,0 …', '…'],
      [parseMoves, '”1r0@0,0'],
      [parseMove, '1r0@0,0, 1r3@1,0'],
      [parseHand, '12,34'],
      [parseHand, '1,,3'],
      [parseHand, '1-3', '-'],
      [parseHand, '11?', '?'],
      [parseHand, '113...', '.'],
      [parseHand, '1. 13', '.'],
      [parseHand, '”11', '”'],
      [readTicket, '?room=12345678 ?room=87654321', '87654321'],
      [readTicket, '?room=1234567\n8 élèves', '1234567'],
      [readTicket, '1234 ou 5678'],
      [(contact) => new Game({ players: 2, rules: { contact } }), 'all, any'],
      [(name) => new Game({ players: 2, rules: { [name]: 'any' } }), 'Contact'],
    ].map(([read, text, quoted = text]) => [text, read, quoted]),
  )('%j', (text, read, quoted) => {
    expect(() => read(text)).toThrow(HexacodoError);
    expect(() => read(text)).toThrow(`"${quoted}`);
  });

  it('two different links, or a cut one beside another', () => {
    const [one, other] = [PUZZLE, WIN].map(engine.formatPuzzle);
    for (const text of [`${one} ${other}`, `${one.slice(0, -4)}\n\nor: ${other}`])
      expectError(() => engine.parsePuzzle(text), 'bad-puzzle', /both "p1\.\w+.*" and "p1\.\w+/);
  });
});

describe('a link that was cut or altered', () => {
  const sending = fc.constantFrom(...Object.values({ ...ANY_TEXT, ...ADDRESS, ...MESSAGE }));

  it.each(Object.entries(LINKS))('never opens: %s', (_, [link, start, read]) => {
    const place = fc.nat(link.length - 1);
    const character = fc.constantFrom(...'0189acprsxz.-');
    const damaged = fc.oneof(
      place.map((at) => link.slice(0, at)),
      place.map((at) => link.slice(at + 1)),
      fc
        .tuple(place, fc.integer({ min: 1, max: 30 }))
        .map(([at, lost]) => link.slice(0, at) + link.slice(at + lost)),
      fc.tuple(place, character).map(([at, typed]) => link.slice(0, at) + typed + link.slice(at + 1)),
      fc.tuple(place, character).map(([at, typed]) => link.slice(0, at + 1) + typed + link.slice(at + 1)),
      place.map((at) => link.slice(0, at) + link.charAt(at + 1) + link[at] + link.slice(at + 2)),
    );
    const isRefused = (text, send) => {
      // A last dot or dash is punctuation, and leaves the link whole.
      fc.pre(text.replace(/[.-]$/, '') !== link);
      expect(() => read(send(SITE + start + text))).toThrow(HexacodoError);
    };
    fc.assert(fc.property(damaged, sending, isRefused), { seed: 1, numRuns: 400 });
  });

  it('never opens another room', () => {
    const isRefused = (length, send) =>
      void expect(() => readTicket(send(`${SITE}?room=${'123456789'.slice(0, length)}`))).toThrow(
        HexacodoError,
      );
    fc.assert(fc.property(fc.constantFrom(0, 1, 4, 6, 7, 9), sending, isRefused), { seed: 1, numRuns: 300 });
  });

  it.each(Object.entries(JSONS))('nor does %s that was cut', (_, [data, read]) => {
    const text = JSON.stringify(data);
    const isRefused = (at, isStart, send) =>
      void expect(() => read(send(isStart ? text.slice(0, at) : text.slice(at + 1)))).toThrow(HexacodoError);
    const property = fc.property(
      fc.integer({ min: 2, max: text.length - 2 }),
      fc.boolean(),
      fc.constantFrom(...Object.values(ANY_TEXT)),
      isRefused,
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('the address of a page', () => {
  const queryOf = (address) => new URL(address).search;
  const endings = ['.', ')', ').', '!', ',', '"', '>', '»', '″', ' ', '…'].map((end) => [
    end,
    (text) => text + end,
  ]);

  it.each([...Object.entries(ADDRESS), ...endings])('gives the same options after %s', (_, send) => {
    for (const last of ['names=Zo%C3%A9,Tom', 'seed=a', 'daily', 'next-url=/a?b=c']) {
      const address = `${SITE}?hand-size=4&${last}`;
      const options = [...optionsIn(queryOf(send(address)))].filter(
        ([name]) => name.length > 4 || name === 'seed',
      );
      expect(options).toEqual([...optionsIn(queryOf(address))]);
    }
  });

  it('keeps the punctuation that is a part of a value', () => {
    const values = { names: 'Léa (6 ans),Tom!', position: '1r0@(0,0)', seed: '“a”', 'storage-key': 'club.' };
    for (const entry of Object.entries(values)) {
      expect(parametersIn(`?${new URLSearchParams([entry])}`)).toEqual([entry]);
    }
    expect(parametersIn('?names=Tom+B.')).toEqual([['names', 'Tom B.']]);
    expect(parametersIn('?position=1r0@(0,0).')).toEqual([['position', '1r0@(0,0)']]);
  });

  it('tells a slip from what a tracker adds', () => {
    const known = ['players', 'seed', 'hand-size', 'names', 'set', 'lang'];
    const slips = ['playres', 'player', 'handsize', 'name', 'seeds'];
    const foreign = ['xtor', 'ref', 'si', 'sid', 'source', 'tag', 'mibextid', 'wmode'];
    expect([...slips, ...foreign].filter((name) => isMisspelt(name, known))).toEqual(slips);
  });
});

it('a storage key keeps its punctuation, so that its saves are still found', () => {
  for (const key of ['club.', '(club)', '- club', '*a*', 'a&amp;b', '”club2″'])
    expect(tidiedName(key)).toBe(key);
});

it('the name of a page’s own bot keeps its punctuation', () => {
  const bots = { 'mine(v2)': true, a: true, 'a!': true };
  expect(readLineup({ players: 'human mine(v2)', bots }).players).toEqual(['human', 'mine(v2)']);
  expect(readLineup({ players: ['a!', 'a'], bots }).players).toEqual(['a!', 'a']);
});
