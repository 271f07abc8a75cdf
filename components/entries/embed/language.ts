import { tidied } from '../../../src/notation/text.js';
import { knownLanguage, LANGUAGE_TAG } from '../../locales/registry.js';
import { hostLanguage, watchHostLanguage } from './host-language.js';
import { loadScript } from './load-script.js';

/**
 * A language that is not built in comes from a script beside this page, such as `hexacodo-lang-de.js`, which calls
 * `Hexacodo.addLanguage`. The address names only the tag, so it cannot bring a script from anywhere else.
 */
async function loadLanguageFile(tag: string): Promise<void> {
  if (!LANGUAGE_TAG.test(tag)) return;
  const base = tag.split('-')[0]!;
  if (knownLanguage(base) === base) return;
  for (const name of new Set([base, tag])) await loadScript(`hexacodo-lang-${name}.js`);
}

/**
 * Sets the `lang` of this page, and keeps it true. The language is the one that the address imposes, then that of the
 * page around the frame, then the address's fallback, and last the browser's.
 */
export function followLanguage(imposed?: string, fallback?: string): Promise<void> {
  const wanted = (): string =>
    (tidied(imposed) || tidied(hostLanguage()) || tidied(fallback)).toLowerCase().replace('_', '-');
  const apply = async (): Promise<void> => {
    // Under Trusted Types, a script cannot be added. English then stands in.
    await loadLanguageFile(wanted()).catch(() => {});
    document.documentElement.lang = knownLanguage(wanted() || navigator.language);
  };
  if (!tidied(imposed)) watchHostLanguage(() => void apply());
  return apply();
}
