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

export function hasFeature(browser, version, feature, { allowsPrefix = false } = {}) {
  const has = ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: other }) =>
    reaches(version, added) && !reaches(version, removed) && !flags && !other && (allowsPrefix || !prefix);
  return [feature.__compat.support[NAMES[browser] ?? browser]].flat().some(has);
}

/** A sentence that names the supported browsers without a feature, or nothing if all have it. */
export function complaintAbout(name, feature, options) {
  if (!feature?.__compat) return undefined;
  const lacking = Object.entries(OLDEST)
    .filter(([browser, version]) => !hasFeature(browser, version, feature, options))
    .map(
      ([browser, version]) => `${data.browsers[NAMES[browser] ?? browser].name} ${Number(version.join('.'))}`,
    );
  return lacking.length ? `"${name}" is missing from ${lacking.join(', ')}.` : undefined;
}
