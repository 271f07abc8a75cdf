import { fail } from '../../src/errors.js';
import { reject } from '../../src/input.js';
import { tidied } from '../../src/notation/text.js';
import type { Messages } from './en.js';
import { boardMessages } from './en/board.js';
import { merged, type Translation } from './translation.js';

/** Every script of the package on a page shares this, whatever its release, so its shape must not change. */
interface Registry {
  translations: { tag: string; messages: unknown }[];
  listeners: Set<() => void>;
}

export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

const registry = ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for('hexacodo.languages')] ??= {
  translations: [],
  listeners: new Set(),
});

/** A script that has only the board carries only its messages. */
type BuiltIn = Messages | typeof boardMessages;
type Loader = () => Promise<BuiltIn>;

/** This is all that the board needs at first. Each entry provides the rest. */
const builtIn = new Map<string, BuiltIn | Loader>([['en', boardMessages]]);

const cache = new Map<string, { messages: Messages; from: Messages; translations: number }>();

function english(): Messages {
  return builtIn.get('en') as Messages;
}

export function baseOf(tag: string): string {
  return tag.split(/[-_]/)[0]!;
}

/** Adds a language, or rewords one. Messages that are left out stay as they were, or else in English. */
export function addLanguage(tag: string, translation: Translation): void {
  if (typeof tag !== 'string' || !LANGUAGE_TAG.test(tag) || Object(translation) !== translation) {
    fail('bad-option', 'addLanguage takes a language tag, such as "de", and an object of messages.');
  }
  // A message of the wrong form throws now, and not in the middle of a game.
  merged(english(), translation, 'en', (path, wanted, value) => reject('bad-option', path, wanted, value));
  registry.translations.push({ tag: tag.toLowerCase(), messages: translation });
  registry.listeners.forEach((listener) => listener());
}

/** Returns the way to stop. */
export function watchLanguages(listener: () => void): () => void {
  registry.listeners.add(listener);
  return () => registry.listeners.delete(listener);
}

/** The closest language that has messages: `fr-CA` is French, and an unknown one is English. */
export function knownLanguage(tag: string): string {
  const wanted = tidied(tag).toLowerCase();
  const isKnown = (candidate: string): boolean =>
    builtIn.has(candidate) || registry.translations.some((added) => added.tag === candidate);
  return [wanted, baseOf(wanted)].find(isKnown) ?? 'en';
}

/** An entry either carries a built-in language or says how to load it. */
export function provideLanguage(tag: string, messages: BuiltIn | Loader): void {
  if (typeof messages === 'object' || !builtIn.has(tag)) builtIn.set(tag, messages);
}

/** Fetches a built-in language that is not here yet. If that fails, English stands in. */
export function loadLanguage(language: string): Promise<void> | undefined {
  const tag = baseOf(language);
  const load = builtIn.get(tag);
  if (typeof load !== 'function') return undefined;
  return load().then(
    (messages) => provideLanguage(tag, messages),
    () => void builtIn.delete(tag),
  );
}

/** Some built-in messages, under all that pages have added for a language. */
export function translated<Some>(from: Some, language: string): Some {
  const base = baseOf(language);
  return [...new Set([base, language])]
    .flatMap((tag) => registry.translations.filter((added) => added.tag === tag))
    .reduce((all, added) => merged(all, added.messages, base) as Some, from);
}

/** The messages of a known language. It is the same object until a language is added. */
export function messagesOf(language: string): Messages {
  const own = builtIn.get(baseOf(language));
  const from = typeof own === 'object' ? (own as Messages) : english();
  const { translations } = registry;
  const cached = cache.get(language);
  if (cached?.from === from && cached.translations === translations.length) return cached.messages;
  const messages = translated(from, language);
  cache.set(language, { messages, from, translations: translations.length });
  return messages;
}
