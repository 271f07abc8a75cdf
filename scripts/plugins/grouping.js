import { isAbsolute, relative, resolve } from 'node:path';
import { normalizePath } from 'vite';

const PREFIX = '\0grouped:';

/** Gzip looks only 32 kB back, so modules of one kind compress better side by side. The others follow. */
const KINDS = [/^build\//, /(^|\/)node_modules\//, /\.styles\.ts$/, /icons\.ts$/, /^src\//, /words\.ts$/];

/** An entry with the same effects and exports as a source file, whose modules are bundled kind by kind. */
export const grouped = (source) => PREFIX + resolve(source);

const kindOf = (id) => KINDS.findIndex((kind) => kind.test(normalizePath(relative('.', id))));

async function reachable(context, id, found = new Set()) {
  if (found.has(id) || !isAbsolute(id)) return found;
  found.add(id);
  const { importedIds } = await context.load({ id, resolveDependencies: true });
  for (const imported of importedIds) await reachable(context, imported, found);
  return found;
}

export function grouping() {
  return {
    name: 'hexacodo:grouping',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const entry = (await this.resolve(id.slice(PREFIX.length))).id;
      const imports = [...(await reachable(this, entry))]
        .filter((module) => kindOf(module) >= 0)
        .sort((a, b) => kindOf(a) - kindOf(b))
        .map((module) => `import ${JSON.stringify(module)};`);
      return `${imports.join('\n')}\nexport * from ${JSON.stringify(entry)};`;
    },
  };
}
