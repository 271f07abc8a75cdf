import MagicString from 'magic-string';
import { minifySync, parseSync, Visitor } from 'vite';
import { TARGET } from './library.js';

function escape(character) {
  const digits = character.charCodeAt(0).toString(16);
  return digits.length === 2 ? `\\x${digits}` : `\\u${digits.padStart(4, '0')}`;
}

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

/** A script in its smallest form and in ASCII, which reads the same whatever charset a host declares. */
export function minify(source) {
  const { code } = minifySync('script.js', source, { compress: { target: TARGET } });
  // An escape changes only the raw text of a tagged template, and Lit reads the cooked text.
  return guardFields(code).replace(/[\u0080-\uffff]/g, escape);
}
