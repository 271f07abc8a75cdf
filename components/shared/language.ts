import { fail } from '../../src/errors.js';
import { tidied } from './tidy.js';

/** The messages of one feature, in a given language. */
export type Catalogue<Words> = (language: string) => Words;

/** A language's messages by feature, then by key. Each is a string or a function, like its English twin. */
export type Translation = Record<string, Record<string, unknown>>;

const translations = new Map<string, Translation>([
  ['en', {}],
  ['fr', {}],
]);
const watchers = new Set<() => void>();

/** Declares a feature's messages. Each feature has its own, so that a bundle carries only the text it shows. */
export function catalogue<Words extends object>(
  feature: string,
  en: Words,
  fr: NoInfer<Words>,
): Catalogue<Words> {
  return (language) => {
    const base = language.split('-')[0]!;
    const builtIn = base === 'fr' ? fr : en;
    const added = [base, language].map((tag) => translations.get(tag)?.[feature]);
    return added.some(Boolean) ? Object.assign({}, builtIn, ...added) : builtIn;
  };
}

/** Adds a language, or rewords one. Messages that are left out stay as they were, or else in English. */
export function addLanguage(tag: string, translation: Translation): void {
  if (
    typeof tag !== 'string' ||
    !/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag) ||
    Object(translation) !== translation
  ) {
    fail('bad-option', 'addLanguage takes a language tag, such as "de", and an object of messages.');
  }
  const known = translations.get(tag.toLowerCase()) ?? {};
  for (const [feature, words] of Object.entries(translation))
    known[feature] = { ...known[feature], ...words };
  translations.set(tag.toLowerCase(), known);
  watchers.forEach((watcher) => watcher());
}

/** The closest language that has messages: `fr-CA` is French, and an unknown one is English. */
export function knownLanguage(tag: string): string {
  const wanted = tidied(tag).toLowerCase();
  return [wanted, wanted.split(/[-_]/)[0]!].find((candidate) => translations.has(candidate)) ?? 'en';
}

/** An element, then the host of each shadow root around it. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element ? [element, ...hostsOf(host)] : [element];
}

export function languageOf(element: HTMLElement): string {
  const around = hostsOf(element)
    .map((host) => (host === element ? host.parentElement : host)?.closest('[lang]'))
    .find(Boolean);
  return knownLanguage(element.lang || around?.getAttribute('lang') || '');
}

/** Calls back when a `lang` around the element changes, or a language is added. Returns the way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const host of hostsOf(element)) {
    observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  watchers.add(onChange);
  return () => {
    observer.disconnect();
    watchers.delete(onChange);
  };
}

/** "1 tile", "0 tiles". */
export function englishCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** « 0 pion », « 2 pions ». */
export function frenchCount(count: number, noun: string): string {
  return `${count}\u00a0${noun}${count < 2 ? '' : 's'}`;
}
