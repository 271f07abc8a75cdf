import MagicString from 'magic-string';
import { minify as terser } from 'terser';
import { minifySync, parseSync, Visitor } from 'vite';
import { TARGET } from './library.js';

const TERSER = { ecma: 2020, compress: { passes: 2 } };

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

/** A module that keeps its names and its lines, but that an application's minifier then makes smaller. */
export async function compress(source) {
  const { code } = await terser(source, {
    ...TERSER,
    module: true,
    mangle: false,
    keep_classnames: true,
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  });
  return code;
}

/**
 * The smallest form of a script, in ASCII, which reads the same whatever charset a host declares.
 * Terser and then Oxc gzip about 1% smaller than either alone, or than SWC.
 */
export async function minify(source) {
  const { code: compressed } = await terser(source, { ...TERSER, format: { comments: false } });
  const { code } = minifySync('script.js', compressed, { compress: { target: TARGET } });
  // An escape changes only the raw text of a tagged template, and Lit reads the cooked text.
  return guardFields(code).replace(/[\u0080-\uffff]/g, escape);
}
