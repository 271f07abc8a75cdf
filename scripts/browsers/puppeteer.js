// What Chromium and Firefox share: a driver made of a Puppeteer page.
import { puppeteerCore } from '@web/test-runner-chrome';

/** Starts a browser. `extend(page)` adds to the driver what only that browser can do. */
export async function startPuppeteer(options, extend) {
  const browser = await puppeteerCore.launch({ headless: true, ...options });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    close: () => browser.close(),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot(),
    mouseMove: ({ x, y }) => page.mouse.move(x, y),
    mouseDown: ({ button }) => page.mouse.down({ button }),
    mouseUp: ({ button }) => page.mouse.up({ button }),
    click: ({ x, y, button, count }) => page.mouse.click(x, y, { button, count }),
    wheel: ({ deltaX, deltaY }) => page.mouse.wheel({ deltaX, deltaY }),
    keyDown: ({ key }) => page.keyboard.down(key),
    keyUp: ({ key }) => page.keyboard.up(key),
    async evaluate({ url, expression }) {
      const frame = await (await page.$(`iframe[src="${url}"]`)).contentFrame();
      return frame.evaluate(expression);
    },
    ...(await extend(page)),
  };
}
