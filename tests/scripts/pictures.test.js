import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FOLDER, PICTURES } from '../../scripts/pictures/list.js';

const PAGES = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => file.slice(0, -'.md'.length));
const read = (page) => readFileSync(`docs/${page}.md`, 'utf8');

describe('the manual', () => {
  it.each(PAGES)('starts %s with its title, its task and its own picture', (page) => {
    const [title, task, picture] = read(page)
      .replace(/^<!--[^]*?-->\n+/gm, '')
      .split('\n\n');
    expect(title).toMatch(/^# .+$/);
    expect(task).toMatch(/^[\p{L}`[*](?!``)[^]+\.\**$/u);
    expect(picture).toMatch(new RegExp(`^<img src="pictures/${page}\\.png" width="560" alt="[^"]+\\." />$`));
  });

  it('shows and holds only pictures that the script makes', () => {
    const text = [readFileSync('README.md', 'utf8'), ...PAGES.map(read)].join('\n');
    const shown = [...text.matchAll(/<img src="(?:docs\/)?pictures\/(.+?)\.png"/g)].map(([, name]) => name);
    expect(PICTURES).toEqual(expect.arrayContaining(shown));
    expect(new Set(readdirSync(FOLDER))).toEqual(new Set(PICTURES.map((name) => `${name}.png`)));
  });
});
