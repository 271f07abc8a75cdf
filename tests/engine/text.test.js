import { describe, expect, it } from 'vitest';
import {
  checkPlacement,
  formatMove,
  formatRecord,
  Game,
  Match,
  parseMove,
  parseRecord,
} from '../../src/index.js';
import { sealLink } from '../../src/notation/link.js';
import { parseMoves } from '../../src/notation/moves.js';
import { readRecord } from '../../src/record.js';
import { expectError, playedGame } from './support/games.js';

const fullWidth = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));

/** What editors, mail and chat do to any text. */
const PASTED = {
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'spare spaces': (text) => `  ${text.replaceAll(' ', '  ')} `,
  'a space after the comma': (text) => text.replaceAll(',', ', '),
  'tabs, CRLF and blank lines': (text) => `\t${text.replaceAll(' ', '\r\n\r\n')}\r\n`,
  'a byte order mark': (text) => `\ufeff${text}`,
  'no-break spaces': (text) => `\u202f${text.replaceAll(' ', '\u00a0')}`,
  'zero-width characters': (text) => [...text].join('\u200b') + '\u200d\u2060',
  'a minus sign': (text) => text.replaceAll('-', '−'),
  'an en dash': (text) => text.replaceAll('-', '–'),
  'full-width digits': fullWidth,
  'straight quotes': (text) => `"${text}"`,
  'curly quotes': (text) => `“${text}”`,
  'French quotes': (text) => `«\u00a0${text}\u00a0»`,
  'line break tags': (text) => `${text.replaceAll(' ', '<br>')}<BR />`,
};

describe.each(Object.entries(PASTED))('text with %s reads as the clean form', (_, paste) => {
  it('in a setup', () => {
    const clean = { board: '1r0@0,0 Pr3@-1,0 Cr3@1,-1', hands: ['13PC', '2'], reserve: 'C41' };
    const pasted = {
      board: paste(clean.board),
      hands: clean.hands.map(paste),
      reserve: paste(clean.reserve),
    };
    expect(Game.fromSetup(pasted).toSetup()).toMatchObject(clean);
  });

  it.each(['Pr4@-1,-2', 'draw', 'pass'])('in the move %s', (move) => {
    expect(formatMove(parseMove(paste(move)))).toBe(move);
  });

  it('in a record', () => {
    const game = playedGame({ players: 3, seed: 2 });
    expect(parseRecord(paste(formatRecord(game))).toJSON()).toEqual(game.toJSON());
  });
});

describe('a list of moves', () => {
  it.each([
    '1r0@0,0; draw;pass ;2r1@1,1;',
    '1. 1r0@0,0 2. pioche 3) Passe 4)2r1@1,1',
    '1.1r0@0,0;2.draw\n3. pass\n10. 2r1@1, 1',
  ])('may be written %j', (text) =>
    expect(parseMoves(text).map(formatMove)).toEqual(['1r0@0,0', 'draw', 'pass', '2r1@1,1']),
  );

  it.each([
    ['1r0@0,0 3r7@1,0', /item 2: Rotation 7 in "3r7@1,0" is out of range: use 0 to 5/],
    ['1r0@0,0 2r0@1.5,0', /item 2: "2r0@1.5,0" is not a move/],
    ['1r0@0,0,0', /item 1: "1r0@0,0,0"/],
    ['1r0@²,0', /item 1: "1r0@²,0"/],
    ['1r0@0,0 <b>', /item 2: "<b>"/],
    ['Xr0@0,0', /item 1: "X" is not a series/],
  ])('is refused as %j, with the part at fault and its place', (board, words) => {
    expectError(() => checkPlacement(board, '1r0@5,5'), 'bad-notation', words);
  });

  it.each(['', 'draw pass', 7, null])('is not one move when it is %j', (text) => {
    expectError(() => parseMove(text), 'bad-notation', /not/);
  });

  it('never yields minus zero', () => expect(parseMove('1r0@-0,-0')).toEqual(parseMove('1r0@0,0')));
});

describe('a record', () => {
  const game = playedGame({ players: 2, seed: 3 });
  const record = formatRecord(game);

  it('is read from a whole address, or after mail has wrapped it', () => {
    for (const text of [
      `https://example.org/play?lang=fr#record=${record}`,
      record.replace(/.{40}/g, '$&\n'),
    ]) {
      expect(parseRecord(text).toJSON()).toEqual(game.toJSON());
    }
  });

  it('is refused when it is cut anywhere, or has any one character changed', () => {
    for (let index = 3; index < record.length; index++) {
      const changed = record.slice(0, index) + (record[index] === '1' ? '2' : '1') + record.slice(index + 1);
      for (const text of [record.slice(0, index), changed]) {
        expectError(() => parseRecord(text), 'bad-record', /cut or altered/);
      }
    }
  });

  it('says when it is from a newer release, or no record at all', () => {
    expectError(() => parseRecord(record.replace('r1', 'r2')), 'unknown-version', /version 2/);
    expectError(() => parseRecord('hello'), 'bad-record', /"hello" is not a record/);
  });

  it('with an illegal move opens up to that move, and names it', () => {
    const fields = ['all', 'forced', 8, '', '', '12-12', '', 0, 0, '108080238180'];
    const text = sealLink({ kind: 'r', version: 1 }, fields);
    expect(readRecord(text).game.toJSON().moves).toEqual(['1r0@0,0']);
    expectError(() => parseRecord(text), 'mismatch', /Move 2 of the record: "2r3@1,0" is not legal/);
  });
});

describe.each([
  ['game', Game, playedGame({ players: 2, seed: 3 }).toJSON()],
  ['match', Match, new Match({ players: 2 }).toJSON()],
])('a saved %s', (_, kind, saved) => {
  it('opens with a byte order mark, CRLF, other spacing and other key orders', () => {
    const reverse = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const text = `\ufeff${JSON.stringify(saved, reverse, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(JSON.stringify(kind.fromJSON(text))).toBe(JSON.stringify(saved));
  });

  it('is refused when it is newer, cut or not a save', () => {
    expectError(() => kind.fromJSON({ ...saved, version: 2 }), 'unknown-version', /version 2/);
    expectError(() => kind.fromJSON(JSON.stringify(saved).slice(0, -9)), 'bad-save', /not JSON/);
    expectError(() => kind.fromJSON([]), 'bad-save', /must be an object/);
  });

  it('is refused when it has lost any field', () => {
    for (const key of Object.keys(saved)) {
      expectError(() => kind.fromJSON({ ...saved, [key]: undefined }), 'bad-save', key);
    }
    const rules = { ...saved.rules, contact: undefined };
    expectError(() => kind.fromJSON({ ...saved, rules }), 'bad-save', /rules has no contact/);
  });
});

it('a saved game with an illegal move names it', () => {
  const saved = { ...new Game({ players: 2, seed: 1 }).toJSON(), moves: ['draw'] };
  expectError(() => Game.fromJSON(saved), 'bad-save', /Move 1: "draw" is not legal/);
});

it('text past a limit is refused by its length alone', () => {
  const huge = '1r0@0,0 '.repeat(7_000_000);
  expectError(
    () => checkPlacement(huge, '1r0@0,0'),
    'too-large',
    /56000000 characters, and the limit is 50000/,
  );
  expectError(() => Game.fromSetup({ hands: [huge, '1'] }), 'too-large', /Hand 0/);
  expectError(() => parseRecord(huge), 'too-large', /record/);
  expectError(() => Game.fromJSON(huge), 'too-large', /saved game/);
});
