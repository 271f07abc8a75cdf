import MagicString from 'magic-string';
import { minify as terser } from 'terser';
import { parseSync, Visitor } from 'vite';

const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Safari 15 loses the outer variables of a field initialiser that holds parentheses (WebKit bug 236843), and a
 * minifier adds them freely. Inside a function they are safe.
 */
function guardFields(code) {
  const output = new MagicString(code);
  new Visitor({
    PropertyDefinition({ value }) {
      if (
        !value ||
        value.type.endsWith('FunctionExpression') ||
        !code.slice(value.start, value.end).includes('(')
      )
        return;
      output.appendLeft(value.start, '(()=>(').prependRight(value.end, '))()');
    },
  }).visit(parseSync('script.js', code).program);
  return output.toString();
}

/** The smallest form of a script, in ASCII, which reads the same whatever charset a host declares. */
export async function minify(source, preamble) {
  const { code } = await terser(source, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false, preamble },
  });
  // Terser leaves tagged templates as they are. Lit reads their cooked text, which an escape does not change.
  return guardFields(code).replace(/[\u0080-\uffff]/g, escape);
}
