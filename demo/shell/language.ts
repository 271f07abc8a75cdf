export type Language = 'en' | 'fr';

const KEY = 'hexacodo:site';

function storedLanguage(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}').language;
  } catch {
    return undefined;
  }
}

function languageInAddress(): string | null {
  return new URLSearchParams(location.search).get('lang');
}

/** The address decides, then the visitor's last choice, then the browser. */
export function currentLanguage(): Language {
  const wishes = [languageInAddress(), storedLanguage(), ...navigator.languages];
  const bases = wishes.map((tag) => String(tag).toLowerCase().split('-')[0]);
  return bases.find((base) => base === 'en' || base === 'fr') ?? 'en';
}

/** The choice also goes in the address, so that it lasts where storage is blocked. */
export function chooseLanguage(language: Language): void {
  const address = new URL(location.href);
  address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, language }));
  } catch {
    // The address is enough.
  }
}

/** The address of another page of the site, in the language of this one. */
export function linkTo(page: string): string {
  return languageInAddress() ? `${page}?lang=${currentLanguage()}` : page;
}
