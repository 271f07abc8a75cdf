import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DEFAULT_PLAYERS } from '../../components/models/match/options.js';
import { filesUnder } from '../../scripts/build/freshness.js';
import { manifestText } from '../../scripts/build/manifest.js';
import { referencePage } from '../../scripts/reference/page.js';

const manifest = JSON.parse(manifestText());

describe('docs/reference.md', () => {
  it('is what the doc comments of the elements say', () => {
    const advice = 'docs/reference.md is out of date. Run `npm run reference`';
    expect(readFileSync('docs/reference.md', 'utf8'), advice).toBe(referencePage(manifest));
  });

  it('gives the default colours and sizes that the styles use, in light and in dark', () => {
    const used = {};
    for (const file of filesUnder('components/views')) {
      for (const [, name, value] of readFileSync(file, 'utf8').matchAll(
        /var\((--hexacodo-[\w-]+), ([^)]+)\)/g,
      ))
        (used[name] ??= new Set()).add(value);
    }
    const stated = manifest.modules[0].declarations[0].cssProperties.map((property) => {
      const inDark = /dark mode.*`(.+)`/.exec(property.description)?.slice(1) ?? [];
      return [property.name, new Set([property.default, ...inDark])];
    });
    expect(Object.fromEntries(stated)).toEqual(used);
  });

  it('gives the players that a board seats by default', () => {
    expect(referencePage(manifest)).toContain(`| \`players\` | A list | \`${DEFAULT_PLAYERS.join(' ')}\` |`);
  });

  it('is not written while the values of an attribute are hidden in a constant', () => {
    const changed = structuredClone(manifest);
    changed.modules[0].declarations[0].attributes[0].type.text = '(typeof MODES)[number]';
    expect(() => referencePage(changed)).toThrow('with @type');
  });

  it('is not written while a public name has no doc comment', () => {
    const changed = structuredClone(manifest);
    changed.modules[0].declarations[0].cssParts.push({ name: 'new-part' });
    expect(() => referencePage(changed)).toThrow('"new-part" has no doc comment');
  });
});
