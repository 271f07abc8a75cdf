import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';
import { minifyMarkup } from './markup.js';
import { minifyStyles } from './styles.js';

const MINIFIERS = { html: minifyMarkup, svg: minifyMarkup, css: minifyStyles };

/** Stands for each expression while the text around it is minified. It is a private-use character. */
const HOLE = '\ue000';

const asRaw = (text) => text.replace(/\\|`|\$\{/g, '\\$&');

/** Minifies the text of the `html`, `svg` and `css` templates in a TypeScript module. */
export function minifyTemplates(code, file) {
  const output = new MagicString(code);
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { quasis, expressions, start } }) {
      if (!Object.hasOwn(MINIFIERS, tag.name)) return;
      const text = quasis.map(({ value }) => value.cooked).join(HOLE);
      const pieces = MINIFIERS[tag.name](text, HOLE).split(HOLE);
      if (pieces.length !== quasis.length)
        throw new Error(`${file}: the template at ${start} lost an expression.`);
      // In TypeScript's tree, the range of each piece takes in the "`", "${" or "}" at either end.
      quasis.forEach((quasi, index) => {
        const closing = index < expressions.length ? '${' : '`';
        output.overwrite(quasi.start, quasi.end, code[quasi.start] + asRaw(pieces[index]) + closing);
      });
    },
  }).visit(parseSync(file, code, { lang: 'ts' }).program);
  return output.toString();
}

export function templates() {
  return {
    name: 'hexacodo:templates',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: /\b(html|svg|css)`/ },
      handler: (code, id) => ({ code: minifyTemplates(code, id), map: null }),
    },
  };
}
