import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

/**
 * Safari 15 loses the outer variables of a field initialiser that holds parentheses (WebKit bug 236843). Inside a
 * function they are safe.
 */
export function guardFields() {
  return {
    name: 'hexacodo:guard-fields',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) if (chunk.code) chunk.code = guarded(chunk.code);
    },
  };
}

function guarded(code) {
  const output = new MagicString(code);
  new Visitor({
    PropertyDefinition({ value }) {
      if (!value || value.type.endsWith('FunctionExpression')) return;
      if (code.slice(value.start, value.end).includes('('))
        output.appendLeft(value.start, '(() => (').prependRight(value.end, '))()');
    },
  }).visit(parseSync('chunk.js', code).program);
  return output.toString();
}
