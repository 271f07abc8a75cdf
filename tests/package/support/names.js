import { readFileSync } from 'node:fs';
import ts from 'typescript';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Each entry's exports, types included, with the members of its classes and the cases of its unions of words. */
function exportedNames(entries) {
  const typed = entries.filter(([, { types }]) => types);
  const program = ts.createProgram(
    typed.map(([, { types }]) => types.default),
    { module: ts.ModuleKind.Node16, target: ts.ScriptTarget.ES2022, types: [] },
  );
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations: [node] = [] }) =>
    node?.getSourceFile().fileName.includes('dist/types/src') &&
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private);

  const namesIn = (exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const statics =
      symbol.flags & ts.SymbolFlags.Class ? checker.getTypeOfSymbol(symbol).getProperties() : [];
    const members = [...type.getProperties(), ...statics].filter(isOurs).map(({ name }) => name);
    const words = (type.types ?? []).filter((each) => each.isStringLiteral()).map(({ value }) => value);
    return [exported.name, ...[...members, ...words].map((name) => `${exported.name}.${name}`)];
  };
  return typed.map(([entry, { types }]) => [
    `hexacodo${entry.slice(1)}`,
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types.default)))
      .flatMap(namesIn),
  ]);
}

function elementNames(manifest) {
  return manifest.modules
    .flatMap(({ declarations }) => declarations)
    .flatMap((element) =>
      ['attributes', 'members', 'events', 'cssParts', 'cssProperties'].map((kind) => [
        `<${element.tagName}> ${kind}`,
        (element[kind] ?? []).map(({ name }) => name),
      ]),
    );
}

/** Every name that the built package offers, by group. */
export function publicNames() {
  const { exports, customElements } = readJson('package.json');
  const groups = [
    ['entries', Object.keys(exports)],
    ...exportedNames(Object.entries(exports)),
    ...elementNames(readJson(customElements)),
  ];
  return Object.fromEntries(
    groups.filter(([, names]) => names.length).map(([group, names]) => [group, names.sort()]),
  );
}
