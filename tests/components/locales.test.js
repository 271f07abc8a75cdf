import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

import '../../components/locales/preload.js';
import { addLanguage, knownLanguage, messagesOf } from '../../components/locales/registry.js';
import { roomMessagesOf } from '../../components/locales/room.js';

const [en, fr] = ['en', 'fr'].map(roomMessagesOf);

/** Each message with its path. */
function messages(words, path = '') {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'object' ? messages(value, `${path}${key}.`) : [[path + key, value]],
  );
}

/** The words of a message. For a function, those of its string literals. */
function textOf(message) {
  if (typeof message === 'string') return message;
  const source = String(message).replace(/\$\{(?:[^{}]|\{[^{}]*\})*\}/g, 'x');
  return (source.match(/`[^`]*`|"[^"]*"|'[^']*'/g) ?? []).map((literal) => literal.slice(1, -1)).join('\n');
}

/** The path and the form of each message. */
const shapeOf = (words) =>
  messages(words)
    .map(([path, value]) => `${path} ${typeof value}`)
    .sort();

describe('the built-in languages', () => {
  it('have the same messages', () => expect(shapeOf(fr)).toEqual(shapeOf(en)));

  it('keep every key that was released, in the same form', () => {
    const released = readdirSync('tests/fixtures')
      .filter((name) => name.startsWith('message-keys'))
      .flatMap((name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8')));
    expect(shapeOf(en)).toEqual(expect.arrayContaining(released));
  });

  it('have French spacing and apostrophes in French', () => {
    const faulty = messages(fr).filter(([, message]) =>
      /[\p{L}\d ][:;!?%]|\p{L}'\p{L}/u.test(textOf(message).replace(/\\(u00a0|xa0|u202f)/gi, '\u00a0')),
    );
    expect(faulty).toEqual([]);
  });

  it('make zero plural in English and singular in French', () => {
    expect([0, 1, 2].map((count) => en.tile.tiles(count))).toEqual(['0 tiles', '1 tile', '2 tiles']);
    expect([0, 1, 2].map((count) => fr.tile.tiles(count).slice(2))).toEqual(['pion', 'pion', 'pions']);
  });

  it('are found from a regional tag, and any other is English', () => {
    expect(['fr-CA', 'FR_fr', 'fry', ''].map(knownLanguage)).toEqual(['fr', 'fr', 'en', 'en']);
  });
});

describe('a language that a page adds', () => {
  it('keeps English for all that it leaves out, at any depth', () => {
    addLanguage('de', { tile: { colours: { red: 'rot' }, directions: ['Nordost'] } });
    addLanguage('de', { tile: { colours: { blue: 'blau' } } });
    const words = roomMessagesOf('de');
    expect(words.tile.colours).toEqual({ ...en.tile.colours, red: 'rot', blue: 'blau' });
    expect(words.tile.directions).toEqual(['Nordost', ...en.tile.directions.slice(1)]);
    expect(shapeOf(words)).toEqual(shapeOf(en));
  });

  it('lies under its regional forms, whichever came first', () => {
    addLanguage('nl-BE', { common: { close: 'Toe' } });
    addLanguage('nl', { common: { close: 'Sluiten', undo: 'Terug' } });
    expect(messagesOf(knownLanguage('nl-BE')).common).toMatchObject({ close: 'Toe', undo: 'Terug' });
  });

  it.each([
    { tile: { tiles: { one: 5, other: '# tegels' } } },
    { board: { turn: { other: 'Aan de beurt' } } },
  ])('is refused for plural forms that could not be used: %j', (translation) => {
    expect(() => addLanguage('nl', translation)).toThrow(/must be a function/);
  });

  it('may give a count as plural forms, which follow its own rules', () => {
    addLanguage('pl', { tile: { tiles: { one: '# płytka', few: '# płytki', other: '# płytek' } } });
    expect([1, 3, 5, 22].map(messagesOf('pl').tile.tiles)).toEqual([
      '1 płytka',
      '3 płytki',
      '5 płytek',
      '22 płytki',
    ]);
  });

  it("may translate the room's messages, even after they were first read", () => {
    addLanguage('sv', { room: { make: 'Skapa ett rum' } });
    expect(roomMessagesOf('sv').room).toMatchObject({ make: 'Skapa ett rum', join: 'Join' });
    addLanguage('sv', { room: { join: 'Gå med' } });
    expect(roomMessagesOf('sv').room.join).toBe('Gå med');
  });

  it("may name a page's own bot", () => {
    addLanguage('it', { board: { kinds: { mine: 'Il mio' } } });
    expect(messagesOf('it').board.kinds).toMatchObject({ mine: 'Il mio', easy: 'Easy bot' });
  });

  it('is refused whole for a message of the wrong form, which the error names', () => {
    expect(() => addLanguage('es', { board: { turn: 'Te toca.' } })).toThrow(
      'messages.board.turn must be a function',
    );
    expect(knownLanguage('es')).toBe('en');
  });
});
