import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesUnder } from './freshness.js';

const MODULE = 'dist/elements.js';

/** The analyzer throws on `@property({ ...converter, attribute })`, and needs nothing from the spread. */
const withoutSpreads = {
  name: 'without-spreads',
  collectPhase({ node }) {
    if (ts.isObjectLiteralExpression(node)) node.properties = node.properties.filter(({ name }) => name);
  },
};

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

function publicFace(element) {
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: element.members?.filter(isPublic),
    // The analyzer takes the variable in `new CustomEvent(type)` for the name of an event.
    events: element.events?.filter(({ name }) => name?.startsWith('hexacodo-')),
  };
}

function exportsOf({ name, tagName }) {
  const declaration = { name, module: MODULE };
  return [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
}

/** The custom-elements manifest, which editors read: the public elements, as the doc comments describe them. */
export default function buildManifest() {
  const sources = filesUnder('components')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  const { schemaVersion, modules } = create({ modules: sources, plugins: [withoutSpreads, ...litPlugin()] });
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map(publicFace);
  const module = {
    kind: 'javascript-module',
    path: MODULE,
    declarations,
    exports: declarations.flatMap(exportsOf),
  };
  // The base class is private, so nothing may point to it.
  const hideBase = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  mkdirSync('dist', { recursive: true });
  writeFileSync(
    'dist/custom-elements.json',
    JSON.stringify({ schemaVersion, modules: [module] }, hideBase, 2),
  );
}
