// Runs the examples of the manual against the built package, and follows its links.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { withPage } from './support/browser.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, 'utf8');

function examples(language) {
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm');
  return pages.flatMap((page) =>
    [...read(page).matchAll(fence)].map(([, code], index) => ({ page, index, code })),
  );
}

const importsEngine = ({ code }) => /from 'hexacodo(\/arena)?';/.test(code);

describe('an example', () => {
  // A line that ends in `// => value` must have that value.
  it.each(examples('js').filter(importsEngine))(
    'for the engine runs: $page, $index',
    ({ page, index, code }) => {
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
      // Inside the project, 'hexacodo' is the project itself.
      const file = `build/examples/${page.replace(/\W/g, '-')}-${index}.js`;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `import assert from 'node:assert/strict';\n${checked}`);
      expect(() => execFileSync('node', [file], { stdio: 'pipe' })).not.toThrow();
    },
  );

  it('for a page shows its elements with no error', async () => {
    const markup = examples('html').filter(({ code }) => code.includes('<hexacodo-'));
    const scripts = examples('js').filter(({ code }) => !/^import /m.test(code));
    const cases = [
      ...markup.map((example) => ({ ...example, html: example.code, code: '' })),
      ...scripts.map((example) => ({
        ...example,
        html: `<${/hexacodo-(?:puzzle|helper|scores)\b/.exec(example.code) ?? 'hexacodo-board'}>`,
      })),
    ];
    await withPage('about:blank', async (browserPage) => {
      await browserPage.addScriptTag({ path: 'dist/hexacodo.js' });
      await browserPage.addScriptTag({ path: 'dist/hexacodo-online.js' });
      for (const { page, index, html, code } of cases) {
        const problems = await browserPage.evaluate(showExample, { html, code });
        expect(problems, `${page}, example ${index}`).toEqual([]);
      }
    });
  });

  it('of a bot is the file that the arena plays', () => {
    expect(read('docs/bots.md')).toContain(read('docs/examples/sampler.js'));
  });
});

/** Runs in the page. Returns the errors that the elements report, and the tags that show nothing. */
async function showExample({ html, code }) {
  const problems = [];
  const box = document.createElement('div');
  box.addEventListener('hexacodo-error', ({ detail }) => problems.push(detail.message));
  box.innerHTML = html;
  document.body.replaceChildren(box);
  await (0, eval)(`(async () => { ${code} })()`);
  for (const element of box.querySelectorAll('*')) {
    if (!element.localName.startsWith('hexacodo-')) continue;
    await element.updateComplete;
    if (!element.shadowRoot?.childElementCount) problems.push(element.localName);
  }
  return problems;
}

/** A page without its code, in which a `#` is no heading and brackets are no link. */
const proseOf = (page) => read(page).replace(/^```[^]*?^```/gm, '');

/** The anchors of a page's headings, as GitHub makes them. A heading that is repeated gets a number. */
function anchorsOf(page) {
  const names = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier ? `${name}-${earlier}` : name;
  });
}

// A link that leaves docs/ needs its file in `files` of package.json.
it('every link and picture of the installed manual leads to a file and a heading', () => {
  const installed = pages.map((page) => join(inject('folders').app, 'node_modules/hexacodo', page));
  const link = /(?:\]\(|<img src=")(?!https?:)([^)"#]*)(?:#([^)]+))?[)"]/g;
  const broken = installed.flatMap((page, index) =>
    [...proseOf(page).matchAll(link)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(decodeURIComponent(anchor)));
      })
      .map(([text]) => `${pages[index]}: ${text}`),
  );
  expect(broken).toEqual([]);
});
