// Turns the lists of a custom-elements manifest into Markdown tables.

/** The lists of an element that the tables are made from. */
export const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const VALUES_OF_TYPE = { boolean: '`on`, `off`', number: 'A whole number', 'string[]': 'A list' };
const SWITCH_WORDS = { true: 'on', false: 'off' };

export const code = (text) => (text ? `\`${text}\`` : '');

/** A doc comment as one line. Its links start at the root of the project, and the reference is in docs/. */
export const prose = (text) => text.replace(/\s*\n\s*/g, ' ').replaceAll('](docs/', '](');

function meaningOf({ name, description, readonly }) {
  if (!description) throw new Error(`"${name}" has no doc comment, so the reference cannot describe it.`);
  return prose(description) + (readonly ? ' It is read-only.' : '');
}

/** A value as an attribute spells it: `['a', 'b']` is `a b`, and `true` is `on`. */
const asAttribute = (source = '') => code(SWITCH_WORDS[source] ?? source.replace(/[[\]',]/g, ''));

function valuesOf({ name, type }) {
  if (type.text.includes('typeof'))
    throw new Error(`List the values of "${name}" in its doc comment, with @type.`);
  const cases = type.text.split(' | ').filter((each) => each !== 'undefined');
  if (cases.every((each) => /^('.*'|\d+)$/.test(each))) return cases.map(asAttribute).join(', ');
  return VALUES_OF_TYPE[cases.join()] ?? 'Text';
}

function signatureOf({ name, parameters = [] }) {
  const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`);
  return `${name}(${list.join(', ')})`;
}

const detailOf = ({ type }) => code(type?.text.replace(/^CustomEvent<(.*)>$/, '$1'));

/** A table under its heading, or nothing if it has no rows. The last column is always the doc comment. */
function table(heading, items, columns) {
  if (!items.length) return [];
  const cells = { ...columns, Meaning: meaningOf };
  const titles = Object.keys(cells);
  const rows = items.map((item) => Object.values(cells).map((cell) => cell(item).replaceAll('|', '\\|')));
  const lines = [titles, titles.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  return [`### ${heading}`, lines.join('\n')];
}

/** The headings and tables for some lists of one element, as blocks of Markdown. */
export function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }) {
  const nameOf = ({ name }) => code(name);
  const fields = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    ...table('Attributes', attributes, {
      Attribute: nameOf,
      Values: valuesOf,
      Default: (attribute) => asAttribute(attribute.default),
    }),
    ...table('Properties with no attribute', fields, {
      Property: nameOf,
      Type: ({ type }) => code(type.text),
    }),
    ...table('Methods', methods, {
      Method: (method) => code(signatureOf(method)),
      Returns: (method) => code(method.return.type.text),
    }),
    ...table('Events', events, { Event: nameOf, '`detail`': detailOf }),
    ...table('Slots', slots, { Slot: (slot) => nameOf(slot) || 'The default slot' }),
    ...table('Parts', cssParts, { Part: nameOf }),
    ...table('CSS properties', cssProperties, {
      Property: nameOf,
      Default: (property) => code(property.default),
    }),
  ];
}
