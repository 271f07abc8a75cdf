import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { Features } from 'lightningcss';
import { STYLE_TARGETS } from '../build/targets.js';

/** One build makes several bundles of the same files, and this is its slowest part. */
const minified = new Map();

/** Minifies the text of `html`, `svg` and `css` templates, into forms that the oldest supported browsers read. */
export function templates() {
  const minifyOptions = {
    // A space between two inline elements is drawn and read out, so runs of spaces shrink to one and no further.
    conservativeCollapse: true,
    keepClosingSlash: true,
    removeEmptyAttributes: false,
    decodeEntities: false,
    minifyCSS: {
      targets: STYLE_TARGETS,
      // The stand-ins for these would change what the styles mean inside a shadow root, or outweigh them.
      exclude:
        Features.LightDark | Features.LogicalProperties | Features.DirSelector | Features.FontFamilySystemUi,
    },
  };
  const { name, transform } = minifyLiterals({ failOnError: true, options: { minifyOptions } });
  return {
    name,
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: /\b(html|svg|css)`/ },
      handler(code, id) {
        if (minified.get(id)?.code !== code)
          minified.set(id, { code, result: transform.call(this, code, id) });
        return minified.get(id).result;
      },
    },
  };
}
