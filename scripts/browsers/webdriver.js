// A driver that speaks W3C WebDriver to a server on loopback.
const STAGE = '/scripts/browsers/stage.html';
const FRAME = "document.querySelector('iframe')";
/** Room for the window's own bars. */
const WINDOW_MARGIN = 100;
const BUTTONS = ['left', 'middle', 'right'];
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  ' ': '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** `corner` is where the window goes on the screen. */
export async function startWebDriver(server, corner) {
  const { sessionId } = await request('POST', `${server}/session`, { capabilities: {} });
  const session = `${server}/session/${sessionId}`;
  const post = (path, body) => request('POST', `${session}/${path}`, body);
  const run = (script) => post('execute/sync', { script, args: [] });
  const act = (type, ...actions) => post('actions', { actions: [{ id: type, type, actions }] });
  const pointer = (type, button) => ({ type, button: BUTTONS.indexOf(button) });

  return {
    close: () => request('DELETE', session),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    mouseMove: ({ x, y }) => act('pointer', { type: 'pointerMove', x, y, duration: 0 }),
    mouseDown: ({ button }) => act('pointer', pointer('pointerDown', button)),
    mouseUp: ({ button }) => act('pointer', pointer('pointerUp', button)),
    wheel: (turn) => act('wheel', { type: 'scroll', ...turn }),
    keyDown: ({ key }) => act('key', { type: 'keyDown', value: KEYS[key] ?? key }),
    keyUp: ({ key }) => act('key', { type: 'keyUp', value: KEYS[key] ?? key }),

    click({ button, count }) {
      const once = [pointer('pointerDown', button), pointer('pointerUp', button)];
      return act('pointer', ...Array(count).fill(once).flat());
    },

    async open(url) {
      if (!url.startsWith('http')) return post('url', { url });
      await post('url', { url: new URL(STAGE, url).href });
      await run(`${FRAME}.src = ${JSON.stringify(url)}; ${FRAME}.focus()`);
    },

    async resize({ width, height }) {
      await post('window/rect', { ...corner, width: width + WINDOW_MARGIN, height: height + WINDOW_MARGIN });
      await run(`Object.assign(${FRAME}, { width: ${width}, height: ${height} })`);
    },

    async evaluate({ url, expression }) {
      try {
        await post('frame', { id: 0 });
        await post('frame', { id: await run(`return document.querySelector('iframe[src="${url}"]')`) });
        return await run(`return ${expression}`);
      } finally {
        await post('frame', { id: null });
      }
    },
  };
}
