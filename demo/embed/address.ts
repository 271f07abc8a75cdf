// The options as the fragment of the page's address, such as `#show=puzzle&level=3&v=1`. The query is left to the site.
// The version comes last, so an address that was cut has none, and what mail adds to the end spoils no option.
import { formatTiles, HexacodoError, parseTiles } from 'hexacodo';
import { fieldsOf } from '../shell/fragment.js';
import { type Chosen, DEFAULTS, type Name, NAMES, optionOf } from './options.js';

const VERSION = 1;

export interface Address {
  /** There are none if the fragment says nothing that this release can use. */
  chosen?: Chosen;
  problem?: { type: 'cut' | 'newer' } | { type: 'ignored'; pairs: string[] };
}

export function formatFragment(chosen: Chosen): string {
  const changed = NAMES.filter((name) => chosen[name] !== DEFAULTS[name]);
  return `#${new URLSearchParams([...changed.map((name) => [name, chosen[name]]), ['v', String(VERSION)]])}`;
}

export function parseFragment(fragment: string): Address {
  // Some programs escape the whole fragment, which then reads as one name.
  const [unescaped = ''] = new URLSearchParams(fragment).keys();
  const fields = fieldsOf(fragment.includes('=') ? fragment : unescaped);
  const version = parseInt(fields.get('v') ?? '', 10);
  const known = [...fields].filter(([name]) => NAMES.includes(name as Name)) as [Name, string][];
  if (version > VERSION) return { problem: { type: 'newer' } };
  if (version !== VERSION) return known.length ? { problem: { type: 'cut' } } : {};

  const chosen = { ...DEFAULTS };
  const ignored: string[] = [];
  for (const [name, text] of known) {
    const value = readValue(name, text);
    if (value === undefined) ignored.push(`${name}=${text.length > 40 ? `${text.slice(0, 40)}…` : text}`);
    else chosen[name] = value;
  }
  return ignored.length ? { chosen, problem: { type: 'ignored', pairs: ignored } } : { chosen };
}

function readValue(name: Name, text: string): string | undefined {
  const { choices, maxLength = 0 } = optionOf(name);
  if (choices) return choices.find((choice) => choice === text.trim().toLowerCase());
  if (text.length > maxLength) return undefined;
  if (name !== 'tiles' || !text) return text;
  try {
    return formatTiles(parseTiles(text));
  } catch (error) {
    if (error instanceof HexacodoError) return undefined;
    throw error;
  }
}
