import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesUnder } from './freshness.js';

const MODULE = 'dist/elements.js';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The analyzer throws on `@property({ ...converter, attribute })`, and needs nothing from the spread. */
const withoutSpreads = {
  name: 'without-spreads',
  collectPhase({ node }) {
    if (ts.isObjectLiteralExpression(node)) node.properties = node.properties.filter(({ name }) => name);
  },
};

/** The custom-elements manifest, which editors read: the public elements, as the doc comments describe them. */
export default function buildManifest() {
  const sources = filesUnder('components')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  const { schemaVersion, modules } = create({ modules: sources, plugins: [withoutSpreads, ...litPlugin()] });
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({ ...element, members: element.members?.filter(isPublic) }));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: MODULE },
  }));
  const manifest = {
    schemaVersion,
    modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }],
  };
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, null, 2));
}
