import type { Messages } from './en.js';
import type { roomMessages } from './en/room.js';
import { plural, type PluralForms } from './grammar.js';

type Translated<Message> = Message extends (...values: infer Values) => string
  ? Message | (Values extends [number] ? PluralForms : never)
  : Message extends string
    ? string
    : Message extends string[]
      ? readonly string[]
      : { [Key in keyof Message]?: Translated<Message[Key]> };

/** Any of the messages, each in the form of its English twin. A function of a count may be given as plural forms. */
export type Translation = Translated<Messages & typeof roomMessages>;

type Table = Record<string, unknown>;

type OnFault = (path: string, wanted: string, value: unknown) => void;

const FORMS: Record<string, string> = {
  string: 'text',
  function: 'a function',
  object: 'an object or a list',
};

function isPluralForms(value: unknown): value is PluralForms {
  const forms = Object(value) as Table;
  return 'other' in forms && Object.values(forms).every((form) => typeof form === 'string');
}

/** Lays a translation over some messages, at any depth. A message of the wrong form is left out. */
export function merged(
  base: unknown,
  added: unknown,
  language: string,
  onFault?: OnFault,
  path: string = 'messages',
): unknown {
  if (added === undefined || added === null) return base;
  // A key that this script lacks may be one of another script, or the name of a page's own bot.
  if (base === undefined) return added;
  if (typeof base === 'function' && base.length === 1 && isPluralForms(added)) return plural(language, added);
  if (typeof added !== typeof base) {
    onFault?.(path, FORMS[typeof base]!, added);
    return base;
  }
  if (typeof base !== 'object') return added;
  const entries = Object.keys({ ...base, ...added }).map((key): [string, unknown] => {
    const own = Object.hasOwn(base!, key) ? (base as Table)[key] : undefined;
    return [key, merged(own, (added as Table)[key], language, onFault, `${path}.${key}`)];
  });
  return Array.isArray(base) ? entries.map(([, message]) => message) : Object.fromEntries(entries);
}
