// What Chromium and Firefox share: a driver made of a Puppeteer page.
import { puppeteerCore } from '@web/test-runner-chrome';

/** Starts a browser. `extend(page)` adds to the driver what only that browser can do. */
export async function startPuppeteer(options, extend) {
  const browser = await puppeteerCore.launch({ headless: true, ...options });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    close: () => browser.close(),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot(),
    mouseMove: ({ x, y }) => page.mouse.move(x, y),
    mouseDown: ({ button, count }) => page.mouse.down({ button, clickCount: count }),
    mouseUp: ({ button, count }) => page.mouse.up({ button, clickCount: count }),
    wheel: ({ deltaX, deltaY }) => page.mouse.wheel({ deltaX, deltaY }),
    keyDown: ({ key }) => page.keyboard.down(key),
    keyUp: ({ key }) => page.keyboard.up(key),
    ...(await extend(page)),
  };
}
