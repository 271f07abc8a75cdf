import { formatRecord } from 'hexacodo';
import {
  expect,
  finishedGame,
  mount,
  part,
  PUZZLE,
  query,
  queryAll,
  rendered,
  textOf,
  until,
  withoutMotion,
} from './support.js';

withoutMotion();

const fullWidth = (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0);

/** What editors, mail and chat do to any text. */
const DAMAGE = {
  'stray spaces': (text) => `  ${text.replaceAll(' ', '  ').replaceAll(',', ', ')} `,
  'a BOM, tabs and blank lines': (text) => `\ufeff\t${text.replaceAll(' ', '\r\n\r\n')}\r\n`,
  'no-break spaces': (text) => `\u202f${text.replaceAll(' ', '\u00a0')}\u00a0`,
  'zero-width characters': (text) => `\u200b${text.replaceAll(' ', '\u200d ')}\u2060`,
  'long minus signs and wide digits': (text) => text.replaceAll('-', '−').replace(/\d/g, fullWidth),
  'curly quotes': (text) => `“${text}”`,
  'straight quotes': (text) => `'${text}'`,
  'line break tags': (text) => `${text.replaceAll(' ', '<br>')}<br />`,
  capitals: (text) => text.toUpperCase(),
};

const MOVES = '1r0@0,0 draw 1r3@1,0 pass Pr3@-1,0';
const SAMPLES = [
  [
    'board',
    {
      players: 'human human human',
      seed: '12',
      rounds: '3',
      opener: '1',
      'next-opener': 'rotate',
      lang: 'fr',
    },
  ],
  [
    'board',
    {
      seed: '1',
      contact: 'any',
      draw: 'free',
      'hand-size': '4',
      assist: 'none',
      hands: 'open',
      hints: 'off',
    },
  ],
  ['board', { mode: 'diagram', position: '1r0@0,0 Pr3@-1,0', attempt: '2r3@1,-1' }],
  ['board', { mode: 'replay', record: '1r0@0,0 draw 1r3@1,0' }],
  ['board', { mode: 'replay', record: formatRecord(finishedGame()) }],
  ['tile', { series: 'C', rotation: '2' }],
  ['puzzle', { puzzle: PUZZLE, mode: 'print' }],
  ['puzzle', { kind: 'bridge', level: '2', seed: '7', daily: 'off', hints: 'off' }],
];

/** All that an element made with these attributes shows and says. */
async function shownBy(name, attributes) {
  const area = await mount('<div></div>');
  const element = document.createElement(`hexacodo-${name}`);
  for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
  area.append(element);
  await rendered(element);
  await until(() => !query(element, '.waiting'));
  const labels = queryAll(element, '[aria-label]').map((node) => node.getAttribute('aria-label'));
  const [error, game] = [part(element, 'error'), element.game?.toJSON()];
  const shown = { text: textOf(element), labels, game, height: element.offsetHeight, hasError: !!error };
  area.remove();
  return shown;
}

describe('pasted text reads as the clean form', () => {
  for (const [name, attributes] of SAMPLES) {
    it(`in ${Object.keys(attributes).join(', ')} of the ${name}`, async () => {
      const clean = await shownBy(name, attributes);
      expect(clean.hasError).to.equal(false);
      for (const [kind, damage] of Object.entries(DAMAGE)) {
        const pasted = Object.entries(attributes).map(([attribute, text]) => [attribute, damage(text)]);
        expect(await shownBy(name, Object.fromEntries(pasted)), kind).to.deep.equal(clean);
      }
    });
  }

  it('in a list of moves with numbers, semicolons and French words', async () => {
    const pasted = '1. 1r0@0,0 ; 2) pioche;3. 1r3@1,0; passe; Pr3@–1, 0';
    expect(await shownBy('board', { mode: 'replay', record: pasted })).to.deep.equal(
      await shownBy('board', { mode: 'replay', record: MOVES }),
    );
  });

  it('in names, which otherwise stay as they were typed', async () => {
    const board = await mount('<hexacodo-board names=" “Zoé—2 ,\u00a0<b>👩\u200d🚀” "></hexacodo-board>');
    expect(board.names).to.deep.equal(['Zoé—2', '<b>👩\u200d🚀']);
  });

  for (const name of ['board', 'puzzle', 'helper', 'scores']) {
    it(`in the storage-key of the ${name}`, async () => {
      const element = await mount(`<hexacodo-${name} storage-key=" ”club\u200b” "></hexacodo-${name}>`);
      expect(element.storageKey).to.equal('club');
    });
  }
});

describe('other text', () => {
  it('is quoted, as text, with its place', async () => {
    const { text } = await shownBy('board', { mode: 'diagram', position: '1r0@0,0 <img>' });
    expect(text).to.include('"<img>"').and.match(/\b2\b/);
  });

  for (const attribute of ['players', 'mode', 'rounds', 'seed', 'hints']) {
    it(`is refused in ${attribute} when it is huge`, async () => {
      const { hasError, text } = await shownBy('board', { [attribute]: 'x'.repeat(5_000_000) });
      expect(hasError).to.equal(true);
      expect(text).to.include(attribute).and.have.length.below(400);
    });
  }
});
