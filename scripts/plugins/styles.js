import { Features, transform } from 'lightningcss';

const version = (major) => major << 16;
const TARGETS = { safari: version(15), ios_saf: version(15), chrome: version(100), firefox: version(100) };

/** The stand-ins for these would change what the styles mean inside a shadow root, or outweigh them. */
const LEFT_ALONE =
  Features.LightDark | Features.LogicalProperties | Features.DirSelector | Features.FontFamilySystemUi;

/** The shortest form of a whole style sheet that Safari 15 reads. A fragment has no grammar, and is kept. */
export function minifyStyles(css, hole) {
  if (css.includes(hole) || !css.includes('{')) return css;
  const options = { minify: true, targets: TARGETS, exclude: LEFT_ALONE };
  return String(transform({ code: Buffer.from(css), ...options }).code);
}
