import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesUnder } from './freshness.js';

/** The module that exports an element. The room has its own, so that other pages never load it. */
const moduleOf = ({ tagName }) => (tagName === 'hexacodo-room' ? 'dist/room.js' : 'dist/elements.js');

/** The analyzer throws on `@property({ ...converter, attribute })`, and needs nothing from the spread. */
const withoutSpreads = {
  name: 'without-spreads',
  collectPhase({ node }) {
    if (ts.isObjectLiteralExpression(node)) node.properties = node.properties.filter(({ name }) => name);
  },
};

/** The analyzer would show a reader the initializer's source, such as the name of a constant, despite a `@default`. */
const statedDefaults = {
  name: 'stated-defaults',
  collectPhase({ node }) {
    const tags = ts.isPropertyDeclaration(node) ? (node.jsDoc?.[0].tags ?? []) : [];
    if (tags.some(({ tagName }) => tagName.text === 'default')) node.initializer = undefined;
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
  const declaration = { name, module: moduleOf({ tagName }) };
  return [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
}

/** The text of the custom-elements manifest: the public elements, as their doc comments describe them. */
export function manifestText() {
  const sources = filesUnder('components')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  const { schemaVersion, modules } = create({
    modules: sources,
    plugins: [withoutSpreads, statedDefaults, ...litPlugin()],
  });
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map(publicFace);
  const published = [...new Set(declarations.map(moduleOf))].map((path) => {
    const own = declarations.filter((element) => moduleOf(element) === path);
    return { kind: 'javascript-module', path, declarations: own, exports: own.flatMap(exportsOf) };
  });
  // The base class is private, so nothing may point to it.
  const hideBase = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  return JSON.stringify({ schemaVersion, modules: published }, hideBase, 2);
}

export default function buildManifest() {
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/custom-elements.json', manifestText());
}
