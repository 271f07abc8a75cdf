import { transformSync } from 'esbuild';

/**
 * A script in its smallest form, and in a form that survives its host:
 * - Its syntax is that of 2015, so that a browser too old to play still gets as far as saying so.
 * - It has no template literals, because some sites' optimisers rewrite what is inside them.
 * - It is ASCII, which reads the same whatever charset the host declares.
 */
export function minify(source, { target = 'es2015', supported } = {}) {
  const { code } = transformSync(source, {
    minify: true,
    target,
    supported: { 'template-literal': false, ...supported },
    legalComments: 'none',
  });
  // esbuild leaves regular expressions as they are written.
  return code.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same for browsers from before 2015, which have `const` but not the rest. Newer syntax fails the build. */
export const minifyForOldest = (source) =>
  minify(source, { target: 'es5', supported: { 'const-and-let': true } });
