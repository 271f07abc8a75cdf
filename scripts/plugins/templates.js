import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { Features } from 'lightningcss';
import { STYLE_TARGETS } from '../build/targets.js';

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
  return {
    ...minifyLiterals({ include: /\.ts$/, failOnError: true, options: { minifyOptions } }),
    enforce: 'pre',
  };
}
