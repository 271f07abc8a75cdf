// The Embed page's address and code.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { formatFragment, parseFragment } from '../../demo/embed/address.ts';
import { frameCode, policyOf, scriptCode } from '../../demo/embed/code.ts';
import { DEFAULTS, NAMES, OPTIONS } from '../../demo/embed/options.ts';
import { attributesOf } from '../../demo/embed/widgets.ts';
import { embedWords } from '../../demo/embed/words.ts';
import { formatPuzzle, formatPuzzleSet } from '../../src/index.js';
import { fixture } from '../fixtures/read.js';

vi.stubGlobal('ROOM_SERVER', '');

const SITE = 'https://jeu.example.org/hex/integrate.html?lang=fr#v=1';
const PUZZLE = { kind: 'fill', board: '1r3@1,0', cells: '0,0', hand: '1' };
const RUNS = { seed: 1, numRuns: 100 };
const pinned = JSON.parse(fixture('embed-address-1'));

const withDefaults = (changes) => ({ ...DEFAULTS, ...changes });
const attributes = (changes) => attributesOf(withDefaults(changes));
const anyText = (maxLength) =>
  fc.string({ unit: 'binary', maxLength: Math.min(20, Math.floor(maxLength / 2)) });
const anyChosen = fc.record(
  Object.fromEntries(
    NAMES.map((name) => {
      const { choices, maxLength } = OPTIONS[name];
      return [
        name,
        choices ? fc.constantFrom(...choices) : name === 'tiles' ? fc.constant('') : anyText(maxLength),
      ];
    }),
  ),
  { noNullPrototype: true },
);

function codes(changes) {
  const chosen = withDefaults(changes);
  const frame = frameCode(chosen, attributesOf(chosen), { site: SITE, language: 'fr', title: 'Schéma' });
  return [scriptCode(chosen, attributesOf(chosen), SITE), frame];
}

describe('the address', () => {
  const chosen = withDefaults({ show: 'replay', names: 'Zoé & Noé, Papa.', level: '3' });
  const fragment = formatFragment(chosen);

  it('gives back any options', () =>
    fc.assert(
      fc.property(
        anyChosen,
        (all) => void expect(parseFragment(formatFragment(all))).toEqual({ chosen: all }),
      ),
      RUNS,
    ));

  it.each(pinned.addresses)('of version 1 gives the same element: $fragment', (address) => {
    const read = parseFragment(address.fragment);
    expect(read).toEqual({ chosen: withDefaults({ ...pinned.defaults, ...address.chosen }) });
    expect(attributesOf(read.chosen)).toEqual(address.attributes);
  });

  it('still takes each choice of version 1', () => {
    for (const [name, choices] of Object.entries(pinned.choices))
      expect(OPTIONS[name].choices).toEqual(expect.arrayContaining(choices));
  });

  it.each(['.', ').', '%22', '&fbclid=abc', '?utm_source=mail', '#game', '&v=7', '&constructor=1'])(
    'reads the same with "%s" after it',
    (added) => expect(parseFragment(fragment + added)).toEqual({ chosen }),
  );

  it('reads the same when it is escaped for HTML, escaped twice, or in capitals', () => {
    expect(parseFragment(fragment.replaceAll('&', '&amp;'))).toEqual({ chosen });
    expect(parseFragment(`#${encodeURIComponent(fragment.slice(1))}`)).toEqual({ chosen });
    expect(parseFragment('#SHOW=Puzzle&V=1')).toEqual({ chosen: withDefaults({ show: 'puzzle' }) });
  });

  it('is never opened when it was cut, or is of a later version', () => {
    for (let length = '#show'.length; length < fragment.length; length++)
      expect(parseFragment(fragment.slice(0, length))).toEqual({ problem: { type: 'cut' } });
    expect(parseFragment('#show=puzzle&v=2')).toEqual({ problem: { type: 'newer' } });
  });

  it('says nothing of a fragment that is not its own', () => {
    for (const other of ['', '#', '#game', '#%E0%A4%A']) expect(parseFragment(other)).toEqual({});
  });

  it('quotes the values that it leaves out, and keeps the others', () =>
    expect(parseFragment('#show=toString&level=2&tiles=t9&theme=<b>&v=1')).toEqual({
      chosen: withDefaults({ level: '2' }),
      problem: { type: 'ignored', pairs: ['show=toString', 'tiles=t9', 'theme=<b>'] },
    }));
});

describe('the code', () => {
  it('is ASCII with no markup in its values, whatever the names are', () =>
    fc.assert(
      fc.property(anyText(40), (names) => {
        for (const code of codes({ names: `é"><&${names}` }))
          expect(code).toMatch(/^(<([a-z-]+)( [a-z-]+="[ !#-;=?-~]+")*><\/\2>\n?)+$/);
      }),
      RUNS,
    ));

  it('leaves out what is default, and what belongs to another widget', () => {
    expect(codes({ level: '4', server: 'nonsense here', 'hand-size': '4' })[0]).toBe(
      '<script src="hexacodo-board.js"></script>\n<hexacodo-board hand-size="4"></hexacodo-board>',
    );
    expect(attributes({ players: 'human human easy medium', deal: 'even' })).not.toHaveProperty('deal');
    expect(attributes({ show: 'puzzle', which: 'featured', level: '4' })).toEqual({ featured: 'on' });
  });

  it('names a language for a frame that cannot read its page’s', () => {
    expect(codes({})[1]).toContain('src="https://jeu.example.org/hex/embed.html?fallback-lang=fr"');
    expect(codes({ lang: 'en' })[1]).toContain('embed.html?lang=en"');
  });

  it('keeps invitations away from a frame, and allows it what a room uses', () => {
    const [script, frame] = codes({ show: 'room', server: 'play.example.org', page: 'club.example.org/été' });
    expect(script).toContain('invite-url="https://club.example.org/%C3%A9t%C3%A9" address="on"');
    expect(frame).not.toMatch(/invite-url|address/);
    expect(frame).toContain('allow="clipboard-write; fullscreen; screen-wake-lock; web-share"');
  });

  it('has a policy that allows its script, its colours and its server', () => {
    const chosen = withDefaults({ show: 'room', server: 'play.example.org/a', script: 'site', theme: 'sky' });
    expect(policyOf(chosen, attributesOf(chosen), SITE)).toBe(
      "script-src 'self' https://jeu.example.org 'wasm-unsafe-eval'; worker-src blob:; " +
        "style-src 'unsafe-inline'; connect-src https://play.example.org wss://play.example.org",
    );
  });
});

describe('what is pasted', () => {
  const { record } = attributes({ show: 'replay' });

  it('gives a replay the record and the players of a share link', () => {
    const who = 'hexacodo-name=Zo%C3%A9%2C+6+ans&hexacodo-name=&hexacodo-player=human&hexacodo-player=easy';
    const link = `https://club.example.org/@zoe?${who}&hexacodo-record=${record}`;
    for (const text of [link, `(${link}).`, `Ready? ${link}&fbclid=abc`, link.replaceAll('&', '&amp;')]) {
      const given = attributes({ show: 'replay', record: text });
      expect(given).toEqual({ mode: 'replay', record, names: 'Zoé 6 ans', players: 'human easy' });
    }
    expect(attributes({ show: 'replay', record: link, names: 'Léa' }).names).toBe('Léa');
  });

  it('gives the clean form of a link, a position or a server', () => {
    const [puzzle, set] = [formatPuzzle(PUZZLE), formatPuzzleSet({ puzzles: [PUZZLE] })];
    const page = 'https://example.org/puzzles.html';
    expect(attributes({ show: 'puzzle', which: 'link', puzzle: `${page}#puzzle=${puzzle}.` })).toEqual({
      puzzle,
    });
    expect(attributes({ show: 'set', chapter: 'link', set: `${page}#set=${set}` })).toEqual({ set });
    expect(attributes({ show: 'diagram', position: '1R0 @ 0,0, 1r2@(1,0).', 'last-tile': 'judged' })).toEqual(
      {
        mode: 'diagram',
        position: '1r0@0,0',
        attempt: '1r2@1,0',
      },
    );
    for (const server of [
      'play.example.org',
      ' https://play.example.org/room.html?room=12345678#seat=secret',
    ])
      expect(attributes({ show: 'room', server })).toEqual({ server: 'https://play.example.org' });
  });

  it.each([
    ['record', { show: 'replay', record: record.slice(0, -9) }, /cut or altered/],
    ['position', { show: 'diagram', position: '1r7@0,0' }, /1r7@0,0/],
    ['puzzle', { show: 'puzzle', which: 'link', puzzle: record }, /not a puzzle/],
    ['server', { show: 'room', server: 'my server' }, /my server/],
    ['page', { show: 'room', server: 'localhost:8080', page: 'javascript:close()' }, /javascript/],
  ])('stops the code at a bad %s, and says why', (input, changes, detail) =>
    expect(() => attributes(changes)).toThrow(
      expect.objectContaining({ input, detail: expect.stringMatching(detail) }),
    ),
  );
});

it('has as many texts in French as in English for each field', () => {
  const counts = ({ fields }) => Object.entries(fields).map(([name, texts]) => [name, texts.length]);
  expect(counts(embedWords.fr)).toEqual(counts(embedWords.en));
});
