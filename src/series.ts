// Reads one series of a tile set as people type it. No slip may turn it into another tile.
import { fail } from './errors.js';
import { describe, readChoice, readInteger, readList, readObject, reject } from './input.js';
import { MAX_PENALTY, MAX_PIPS, MAX_TILES } from './limits.js';
import { digitsAsNumber, tidied } from './notation/text.js';
import { COLOURS, EDGES, isJoker } from './tiles.js';
import type { Colour, Series } from './types.js';

type Field = keyof Series;

const FIELD_SPELLINGS: Record<Field, RegExp> = {
  series: /^s[eé]ries?$/,
  copies: /^(copies|exemplaires?)$/,
  penalty: /^p[eé]nal(ty|it[eé])$/,
  colours: /^(colou?r|couleur)s?$/,
  pips: /^(pip|point|dot)s?$/,
};
const FIELDS = Object.keys(FIELD_SPELLINGS) as Field[];
/** These may also be notes of the caller's own, such as `color: "white"` or `points: 5`. */
const AMBIGUOUS = /^(colou?r|couleur|points?)$/;
/** Words made of the letters of `colours` or `pips`, whatever their value. */
const MISSPELT = /^(c[elorsu]{4,7}s|p[ips]{2,4})$/;

const COLOUR_SPELLINGS: Record<Colour, RegExp> = {
  red: /^(red|rouge)$/,
  blue: /^(blue|bleue?)$/,
  grey: /^(gr[ae]y|grise?)$/,
  green: /^(green|verte?)$/,
  yellow: /^(yellow|jaune)$/,
  orange: /^orange$/,
};

export function readSeries(input: unknown, name: string): Series {
  const given = readObject(input, name, 'bad-tiles');
  const keys = Object.keys(given).filter((key) => given[key] !== undefined);
  const unknown = keys.filter((key) => !fieldOf(key, given[key]));
  const refuse = (key: string): never =>
    fail('bad-tiles', `${name} has the unknown field ${describe(key)}: use ${FIELDS.join(', ')}.`);

  function read<T>(field: Field, readValue: (value: unknown, name: string) => T): T {
    const [key = field, ...others] = keys.filter((each) => fieldOf(each, given[each]) === field);
    const isRequired = field !== 'colours' && field !== 'pips';
    if (isRequired && given[key] === undefined && unknown.length) {
      fail(
        'bad-tiles',
        `${name} has no ${field}, and these are unknown: ${unknown.map(describe).join(', ')}.`,
      );
    }
    const value = readValue(given[key], `${name}.${key}`);
    for (const other of others) {
      if (String(readValue(given[other], `${name}.${other}`)) !== String(value))
        fail('bad-tiles', `${name} has both ${describe(key)} and ${describe(other)}, and they differ.`);
    }
    return value;
  }

  const series: Series = {
    series: read('series', (value, key) => readSeriesName(asText(value), key, 'bad-tiles')),
    copies: read('copies', (value, key) => readCount(value, key, MAX_TILES)),
    penalty: read('penalty', (value, key) => readCount(value, key, MAX_PENALTY)),
  };
  const colours = read('colours', (value, key) => readEdges(value, key, readColour));
  const pips = read('pips', (value, key) => readEdges(value, key, readCount));
  if (colours) series.colours = colours;
  if (pips) series.pips = pips;
  // A field such as `comment` is let through. One that may hold what a joker lacks is not.
  if (isJoker(series))
    unknown.filter((key) => MISSPELT.test(wordOf(key)) || mayBeEdges(given[key])).forEach(refuse);
  if (!colours && !pips) fail('bad-tiles', `${name} needs colours, pips or both.`);
  return series;
}

/** A series is named by one digit or letter, in any case. */
export function readSeriesName(value: unknown, name: string, code: 'bad-tiles' | 'bad-notation'): string {
  if (typeof value !== 'string' || !/^[\da-z]$/i.test(value))
    reject(code, name, 'one digit or letter', value);
  return value.toUpperCase();
}

function fieldOf(key: string, value: unknown): Field | undefined {
  if (FIELDS.includes(key as Field)) return key as Field;
  const word = wordOf(key);
  if (AMBIGUOUS.test(word) && !mayBeEdges(value)) return undefined;
  return FIELDS.find((field) => FIELD_SPELLINGS[field].test(word));
}

/** Nothing, an empty list and blank text all say that the tile has none. */
function readEdges<T>(
  value: unknown,
  name: string,
  readEdge: (edge: unknown, name: string) => T,
): T[] | undefined {
  const edges = splitEdges(value ?? []);
  if (Array.isArray(edges) && !edges.length) return undefined;
  return readList(edges, name, EDGES, EDGES, 'bad-tiles').map((edge) => readEdge(edge, `Each of ${name}`));
}

/** Makes a list of `"red, blue, …"`, `"1 2 3 4 5 6"` or `"123456"`. */
function splitEdges(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = tidied(value);
  return text.split(/^\d{6}$/.test(text) ? '' : /[ ,;/-]/).filter(Boolean);
}

/** Whether a value is a list of six, or has several colours or pips and little else. */
function mayBeEdges(value: unknown): boolean {
  const items = Object.values(splitEdges(asText(value)) ?? []).flat();
  const edges = items.filter((item) => colourOf(item) || /^\d$/.test(wordOf(item)));
  return (Array.isArray(value) && value.length === EDGES) || edges.length > Math.max(1, items.length / 2);
}

function readColour(value: unknown, name: string): Colour {
  return colourOf(value) ?? readChoice(value, name, COLOURS, 'bad-tiles');
}

function colourOf(value: unknown): Colour | undefined {
  if (COLOURS.includes(value as Colour)) return value as Colour;
  return COLOURS.find((colour) => COLOUR_SPELLINGS[colour].test(wordOf(value)));
}

function readCount(value: unknown, name: string, max: number = MAX_PIPS): number {
  return readInteger(digitsAsNumber(value), name, 0, max, 'bad-tiles');
}

/** Numbers and text as clean text. Anything else is left for an error to describe. */
function asText(value: unknown): unknown {
  return typeof value === 'string' || typeof value === 'number' ? tidied(value) : value;
}

function wordOf(value: unknown): string {
  const text = asText(value);
  return typeof text === 'string' ? text.normalize().toLowerCase() : '';
}
