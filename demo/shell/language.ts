import { fieldsOf } from './fragment.js';
import { Stored } from './stored.js';

export type Language = 'en' | 'fr';

const chosen = new Stored({ name: 'site', version: 1, read: ({ language }) => ({ language }) });

function languageInAddress(): string | null {
  return fieldsOf(location.search).get('lang');
}

/** The address decides, then the visitor's last choice, then the browser. */
export function currentLanguage(): Language {
  chosen.refresh();
  const wishes = [languageInAddress(), chosen.value?.language, ...navigator.languages];
  const bases = wishes.map(
    (tag) =>
      String(tag)
        .toLowerCase()
        .split(/[^a-z]/)[0],
  );
  return bases.find((base) => base === 'en' || base === 'fr') ?? 'en';
}

/** The address carries the choice only where storage is blocked, so that shared links impose no language. */
export function chooseLanguage(language: Language): void {
  const address = new URL(location.href);
  address.search = String(fieldsOf(address.search));
  if (chosen.set({ language })) address.searchParams.delete('lang');
  else address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
}

/** The address of another page of the site, in the language of this one. */
export function inLanguage(page: string): string {
  return languageInAddress() ? `${page}?lang=${currentLanguage()}` : page;
}
