import { describe, expect, it } from 'vitest';
import { englishCount, frenchCount, knownLanguage } from '../../components/shared/language.js';

const modules = import.meta.glob('../../components/**/words.ts', { eager: true });
const catalogues = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([name]) => name.endsWith('Words'));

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

describe.each(catalogues)('%s', (_, catalogue) => {
  it('has the same messages in French and in English', () => {
    const shape = (language) =>
      messages(catalogue(language)).map(([path, value]) => `${path} ${typeof value}`);
    expect(shape('fr').sort()).toEqual(shape('en').sort());
  });

  it('has French spacing and apostrophes', () => {
    const faulty = messages(catalogue('fr')).filter(([, message]) =>
      /[\p{L}\d ][:;!?%]|\p{L}'\p{L}/u.test(textOf(message).replace(/\\(u00a0|xa0|u202f)/gi, '\u00a0')),
    );
    expect(faulty).toEqual([]);
  });
});

describe('a language', () => {
  it('makes zero plural in English and singular in French', () => {
    expect([0, 1, 2].map((count) => englishCount(count, 'tile'))).toEqual(['0 tiles', '1 tile', '2 tiles']);
    expect([0, 1, 2].map((count) => frenchCount(count, 'pion').slice(2))).toEqual(['pion', 'pion', 'pions']);
  });

  it('is found from a regional tag, and is otherwise English', () => {
    expect(['fr-CA', 'FR_fr', 'fry', ''].map(knownLanguage)).toEqual(['fr', 'fr', 'en', 'en']);
  });
});
