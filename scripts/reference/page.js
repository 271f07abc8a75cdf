// Lays out the reference: what every element shares, and then a section for each tag.
import { isDeepStrictEqual } from 'node:util';
import { code, LISTS, prose, tablesOf } from './tables.js';

/** The elements that most pages use come first. Any that are not named here follow. */
const ORDER = ['board', 'tile', 'puzzle', 'puzzle-editor', 'lesson', 'helper', 'scores', 'room'];

const OPENING = `# Element reference

Use this page to look up an attribute, property, method, event or styling hook of an element.
[Embedding](embedding.md) shows how to put an element in a page.

<img src="pictures/reference.png" width="560" alt="Labels point at the pieces of a board, and give the name of each part." />

<!-- \`npm run reference\` writes this page. To change it, edit the doc comments in components/elements. -->`;

const SHARED = `## Every element

Each attribute has a property of the same name in camel case, so \`storage-key\` is \`storageKey\`. In a property, a list is
an array, a number is a number, and a switch is a boolean. The attribute of a switch is \`on\` or \`off\`. It may also be
\`true\` or \`false\`, and an empty one means \`on\`. Setting a value that equals the current one does nothing.

Events bubble and cross shadow roots. [Theming](theming.md) shows how to use the parts and the CSS properties.

Every element has what the tables of this section list, so the later sections do not repeat it.`;

function rankOf({ tagName }) {
  const index = ORDER.indexOf(tagName.replace('hexacodo-', ''));
  return index < 0 ? ORDER.length : index;
}

/** An element's lists, with only the items that pass a test. */
function select(element, test) {
  return Object.fromEntries(
    LISTS.map((list) => [list, (element[list] ?? []).filter((item) => test(item, list))]),
  );
}

/** The text of docs/reference.md, for a custom-elements manifest. */
export function referencePage({ modules }) {
  const elements = modules.flatMap(({ declarations }) => declarations).sort((a, b) => rankOf(a) - rankOf(b));
  const isShared = (item, list) =>
    elements.every((element) => element[list]?.some((other) => isDeepStrictEqual(item, other)));
  const contents = elements.map(({ tagName }) => `- [${code(`<${tagName}>`)}](#${tagName})`);
  const sections = elements.flatMap((element) => [
    `## ${code(`<${element.tagName}>`)}`,
    ...element.description.split('\n\n').map(prose),
    ...tablesOf(select(element, (item, list) => !isShared(item, list))),
  ]);
  const blocks = [
    OPENING,
    ['- [Every element](#every-element)', ...contents].join('\n'),
    SHARED,
    ...tablesOf(select(elements[0], isShared)),
    ...sections,
  ];
  return `${blocks.join('\n\n')}\n`;
}
