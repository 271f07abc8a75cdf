import { STANDALONE } from '../../../scripts/build/entries.js';
import { mount, queryAll } from './dom.js';
import { command, perform } from './driver.js';
import { pointOf } from './points.js';
import { until } from './waiting.js';

const PAGE = 'index.html';
const WATCHER = 'watch.js';
const TYPES = { html: 'text/html; charset=utf-8', js: 'text/javascript', css: 'text/css' };

function withTypes(files) {
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => {
      const { headers, ...content } = typeof file === 'string' ? { body: file } : file;
      const source = 'body' in content ? content : { path: `dist/${name}`, ...content };
      return [name, { ...source, headers: { 'content-type': TYPES[name.split('.').at(-1)], ...headers } }];
    }),
  );
}

/** Runs in the host page: the centre of the first match, once it is in view and holds still. */
async function centreOf(selector, within) {
  const root = within ? queryAll(document, within)[0] : document;
  const element = root && queryAll(root, selector)[0];
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = element.getBoundingClientRect();
  const still = element.isConnected && JSON.stringify(box) === before;
  return still ? { x: box.left + box.width / 2, y: box.top + box.height / 2 } : null;
}

/**
 * Opens a page in a frame that fills the viewport, until the test ends. The built files lie beside it.
 * - `html`: its body, or a function of `{ elsewhere }`, the address of the same folder on a second origin.
 * - `headers`: its response headers. `sandbox`: the frame's attribute. `crossOrigin`: serve it from elsewhere.
 * - `files`: more files by name, as text or `{ body, headers }`. Without a body it is the file of dist/.
 * - `open`: what to open in place of the page, such as `embed.html?lang=fr`. `quirks`: leave out the doctype.
 */
export async function openHost({ html = '', headers, files, sandbox, crossOrigin, quirks, open = PAGE }) {
  const { path, otherOrigin } = await command('host-reserve');
  const elsewhere = otherOrigin + path;
  const content = typeof html === 'function' ? html({ elsewhere }) : html;
  const body = `${quirks ? '' : '<!doctype html>'}<html lang="en"><title>Host</title><script src="${WATCHER}"></script><body>${content}`;
  await command('host-files', {
    path,
    files: withTypes({
      ...Object.fromEntries(STANDALONE.map((name) => [name, {}])),
      [WATCHER]: { path: `tests/browser/support/${WATCHER}` },
      [PAGE]: { body, headers },
      ...files,
    }),
  });

  const frame = document.createElement('iframe');
  const url = new URL(open, crossOrigin ? elsewhere : location.origin + path).href;
  if (sandbox !== undefined) frame.setAttribute('sandbox', sandbox);
  frame.style.cssText = 'display: block; width: 100%; height: 100vh; border: 0';
  Object.assign(frame, { src: url, title: 'Host' });
  (await mount('<div></div>')).append(frame);
  await new Promise((resolve) => frame.addEventListener('load', resolve));

  /** Calls a function in the page, whatever its origin and policy. JSON goes in and out, and `queryAll` is in scope. */
  function evaluate(action, ...args) {
    const expression = `(async () => { ${queryAll}; return (${action})(...${JSON.stringify(args)}); })()`;
    return perform({ type: 'evaluate', url, expression });
  }

  return {
    frame,
    evaluate,
    /** Uncaught errors, unhandled rejections and policy violations so far. */
    problems: () => evaluate(() => window.hostProblems),
    /** The names of all that the page has asked either server for. */
    async requests() {
      const names = await command('host-requests', { path });
      return [...new Set(names)].filter(
        (name) => ![open.split(/[?#]/)[0], WATCHER, '/favicon.ico'].includes(name),
      );
    },
    /** Waits for an element at any depth, inside `within` if given, and gives a point to click, whatever the origin. */
    async find(selector, within = '') {
      const inner = await until(
        () => evaluate(centreOf, selector, within),
        `${within} ${selector} in the host page`,
      );
      const corner = pointOf(frame, { x: 0, y: 0 });
      return { x: corner.x + inner.x, y: corner.y + inner.y };
    },
  };
}
