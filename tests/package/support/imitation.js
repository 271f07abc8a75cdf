// Makes today's Chromium as poor as an old browser, by taking away all that the compatibility data says that it lacks.
import { readFileSync } from 'node:fs';
import { data, hasFeature } from '../../../scripts/lint/support.js';

/** Each missing feature, as its owner's name (empty for a global) and its own. */
function lackedBy(browser, version) {
  const lacks = (feature) => feature.__compat && !hasFeature(browser, version, feature);
  return Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([owner, members]) =>
    lacks(members)
      ? [['', owner]]
      : Object.keys(members)
          .filter((name) => name !== owner && lacks(members[name]))
          .map((name) => [owner, name.replace(/_static$/, '')]),
  );
}

function remove(features) {
  for (const [owner, name] of features) {
    const holders = owner
      ? [window[owner], window[owner]?.prototype, owner === 'Window' && window]
      : [window];
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
  }
}

/** Chrome before 115, on its main thread. */
function refuseLargeWasm() {
  const { Module, Instance } = WebAssembly;
  window.wasmRefusals = 0;
  const refuse = (what) => {
    window.wasmRefusals++;
    throw new RangeError(
      `WebAssembly.${what} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
    );
  };
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => (bytes.byteLength > 4096 ? refuse('Compile') : new Module(bytes)),
  });
  WebAssembly.Instance = new Proxy(Instance, { construct: () => refuse('Instance') });
}

/** A script for a page to run first. `version` is such as `[15, 4]`. */
export function imitationOf(browser, version) {
  const has = (feature) => hasFeature(browser, version, feature);
  return [
    !has(data.css['at-rules'].container) &&
      readFileSync('tests/browser/support/no-container-queries.js', 'utf8'),
    ['chrome', 'edge'].includes(browser) && version[0] < 115 && `(${refuseLargeWasm})();`,
    `(${remove})(${JSON.stringify(lackedBy(browser, version))});`,
  ]
    .filter(Boolean)
    .join('\n');
}
