// @module-tag slow
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

// Where `CI` is set, the parser would otherwise read the file on disk in place of the text.
const parserOptions = { disallowAutomaticSingleRunInference: true };
const eslint = new ESLint({ overrideConfig: { languageOptions: { parserOptions } } });

/** The names that the linter refuses in a text that takes the place of a file. */
async function refused(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages
    .filter(({ ruleId }) => ruleId.startsWith('browsers/'))
    .map(({ message }) => message.split('"')[1]);
}

describe('the linter holds the source to the oldest browsers', () => {
  it('in members, statics, globals and regular expressions', async () => {
    const text = `export const used = [
      [1].at(0), structuredClone(1), document.body.closest('a'), { checkVisibility: 1 }.checkVisibility,
      document.body.checkVisibility(), AbortSignal.any([]), URL.canParse('a'), new CompressionStream('gzip'),
      /(?<=a)b/, ({ inert }: HTMLElement) => inert, requestIdleCallback,
      document.startViewTransition?.(), typeof OffscreenCanvas,
    ];`;
    expect(await refused('components/views/base/frames.ts', text)).toEqual([
      ...[
        'checkVisibility',
        'any',
        'canParse',
        'CompressionStream',
        'lookbehind',
        'inert',
        'requestIdleCallback',
      ],
    ]);
  });

  const STYLES = `
    a:has(b) { color: color-mix(in srgb, red, blue); height: 1dvh; display: grid; inset: 0 }
    a { overflow: hidden; overflow: clip }
    @supports (overflow: clip) { a { overflow: clip } }
    @container (min-width: 1px) { a { width: 1cqw } }`;
  const ANYWHERE = [':has', 'color-mix()', 'dvh', 'overflow: clip'];

  it("in an element's styles, where container queries have a fallback", async () => {
    expect(await refused('components/views/styles.ts', `css\`${STYLES}\`;`)).toEqual(ANYWHERE);
  });

  it("in the site's stylesheets, where they have none", async () => {
    expect(await refused('demo/shell/base.css', STYLES)).toEqual([...ANYWHERE, '@container', 'cqw']);
  });
});
