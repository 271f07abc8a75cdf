// Reports the built-ins and web APIs that a supported browser lacks. Types tell whose member a name is.
import { complaintAbout, data } from './support.js';

const { api, javascript } = data;
const { regular_expressions: patterns, builtins } = javascript;

const isBuiltIn = (declaration) => /\/typescript\/lib\/lib\./.test(declaration.getSourceFile().fileName);

/** A type's name, and those of all that it extends. The data files a mixin's members under the classes that have them. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.symbol?.name ?? [], ((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)].flat();
}

function memberFeature(owners, name) {
  for (const owner of owners.map((each) => each.replace(/^Readonly|Constructor$/g, ''))) {
    const members = builtins[owner] ?? api[owner] ?? {};
    const key = [name, `${name}_static`].find((each) => Object.hasOwn(members, each));
    if (key) return members[key];
  }
  return undefined;
}

/** `a.b?.c`, `a.b?.()` and `typeof a.b` expect that it may be missing. */
const isGuarded = (node) =>
  (node.parent.optional && node === (node.parent.object ?? node.parent.callee)) ||
  node.parent.operator === 'typeof';

export const scriptRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { sourceCode } = context;
    const services = sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    function check(node, name, feature) {
      const message = complaintAbout(name, feature);
      if (message && !isGuarded(node)) context.report({ node, message });
    }

    function checkMember(node, object, name) {
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      const declarations = type.getProperty(name)?.declarations?.filter(isBuiltIn) ?? [];
      if (!declarations.length) return;
      const declarers = declarations.flatMap(({ parent }) => parent.name?.text ?? []);
      // The class of a static member has a type with no name.
      const owners = [...declarers, ...namesOf(type), object.name ?? ''];
      check(node, name, memberFeature(owners, name) ?? (owners.includes('Window') ? api[name] : undefined));
    }

    return {
      'MemberExpression[computed=false][property.type="Identifier"]': (node) =>
        checkMember(node, node.object, node.property.name),
      'ObjectPattern > Property[computed=false][key.type="Identifier"]': (node) =>
        checkMember(node, node.parent, node.key.name),
      'Literal[regex]'(node) {
        if (/\(\?<[=!]/.test(node.regex.pattern)) check(node, 'lookbehind', patterns.lookbehind_assertion);
        if (node.regex.flags.includes('v')) check(node, 'the flag v', builtins.RegExp.unicodeSets);
      },
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        for (const { identifier, isValueReference } of [
          ...through,
          ...variables.flatMap((each) => each.references),
        ]) {
          const { name } = identifier;
          if (isValueReference) check(identifier, name, builtins[name] ?? api[name] ?? api.Window[name]);
        }
      },
    };
  },
};
