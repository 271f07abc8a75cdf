import { parametersIn } from '../../../src/notation/address.js';

/** From this length, a name may be two slips away from the option that was meant. */
const LONG_NAME = 7;
/** A shorter name, such as `ref` or `sid`, is too easily one slip away from an option by chance. */
const SHORTEST_NAME = 4;

/** The options in a query, by the name of their attribute. `handSize`, `Hand_Size` and `amp;hand-size` are one. */
export function optionsIn(query: string): Map<string, string> {
  const options = parametersIn(query).map(([name, value]): [string, string] => [
    name.replace(/([a-z])(?:_|(?=[A-Z]))/g, '$1-').toLowerCase(),
    value,
  ]);
  // The elements read their share links from the address themselves.
  return new Map(options.filter(([name]) => !name.startsWith('hexacodo-')));
}

/**
 * Whether an unknown name looks like a slip of the page's author. Mail, adverts and site builders add too many names
 * to list, and a visitor must not be warned of those.
 */
export function isMisspelt(name: string, known: string[]): boolean {
  const slips = name.length < SHORTEST_NAME ? 0 : name.length < LONG_NAME ? 1 : 2;
  return known.some((option) => isWithin(slips, name, option));
}

/** A slip is a letter that is wrong, missing or spare, or two letters that are swapped. */
function isWithin(slips: number, typed: string, meant: string): boolean {
  if (typed === meant) return true;
  if (typed[0] === meant[0]) return isWithin(slips, typed.slice(1), meant.slice(1));
  const rests = [
    [typed.slice(1), meant.slice(1)],
    [typed, meant.slice(1)],
    [typed.slice(1), meant],
    [typed.slice(1, 2) + typed.slice(0, 1) + typed.slice(2), meant],
  ];
  return slips > 0 && rests.some(([a, b]) => isWithin(slips - 1, a!, b!));
}
