import { tidied } from '../../../src/notation/text.js';

/** What share links, trackers and site builders add to an address. They are no options, and no mistakes. */
const FOREIGN = /^(hexacodo-|utm[-_]|_)|clid$|^(wmode|feature)$/;

/** The options in a query, by the name of their attribute. `handSize`, `Hand_Size` and `amp;hand-size` are one. */
export function optionsIn(query: string): Map<string, string> {
  const options = [...new URLSearchParams(query)].map(([name, value]): [string, string] => [
    tidied(name)
      .replace(/^amp;/, '')
      .replace(/([a-z])(?:_|(?=[A-Z]))/g, '$1-')
      .toLowerCase(),
    value,
  ]);
  return new Map(options.filter(([name]) => name && !FOREIGN.test(name)));
}
