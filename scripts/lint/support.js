// What the oldest supported browsers have, according to MDN's compatibility data.
import { createRequire } from 'node:module';
import { OLDEST } from '../build/targets.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The data's name for a browser, where it is not that of browserslist. */
const NAMES = { ios_saf: 'safari_ios' };

/** A version of `false` or `preview` is reached by none. */
function reaches([major, minor], version) {
  const [needed, neededMinor = 0] = String(version).replace('≤', '').split('.').map(Number);
  return major > needed || (major === needed && minor >= neededMinor);
}

/** A sentence that names the browsers without a feature, or nothing if all have it. The build adds CSS prefixes. */
export function complaintAbout(name, feature, { allowsPrefix = false } = {}) {
  if (!feature?.__compat) return undefined;
  const lacking = Object.entries(OLDEST).flatMap(([browser, version]) => {
    const key = NAMES[browser] ?? browser;
    const has = ({
      version_added: added,
      version_removed: removed,
      flags,
      prefix,
      alternative_name: other,
    }) =>
      reaches(version, added) && !reaches(version, removed) && !flags && !other && (allowsPrefix || !prefix);
    if ([feature.__compat.support[key]].flat().some(has)) return [];
    return `${data.browsers[key].name} ${version.join('.').replace(/\.0$/, '')}`;
  });
  return lacking.length ? `"${name}" is missing from ${lacking.join(', ')}.` : undefined;
}
