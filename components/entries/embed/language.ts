import { knownLanguage, LANGUAGE_TAG } from '../../locales/registry.js';
import { loadScript } from './load-script.js';

/**
 * A language that is not built in comes from a script beside this page, such as `hexacodo-lang-de.js`, which calls
 * `Hexacodo.addLanguage`. The address names only the tag, so it cannot bring a script from anywhere else.
 */
export async function loadLanguageFile(tag: string): Promise<void> {
  if (!LANGUAGE_TAG.test(tag)) return;
  const base = tag.split('-')[0]!;
  if (knownLanguage(base) === base) return;
  for (const name of new Set([base, tag])) await loadScript(`hexacodo-lang-${name}.js`);
}
