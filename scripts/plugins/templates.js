import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { Features } from 'lightningcss';

const version = (major) => major << 16;

/** Minifies the text of `html`, `svg` and `css` templates, into forms that Safari 15 reads. */
export function templates() {
  const minifyOptions = {
    // A space between two inline elements is drawn and read out, so runs of spaces shrink to one and no further.
    conservativeCollapse: true,
    keepClosingSlash: true,
    removeEmptyAttributes: false,
    decodeEntities: false,
    minifyCSS: {
      targets: { safari: version(15), ios_saf: version(15), chrome: version(100), firefox: version(100) },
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
