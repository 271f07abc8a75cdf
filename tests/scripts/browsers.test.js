import { afterEach, describe, expect, it, vi } from 'vitest';
import { findChromium } from '../../scripts/browsers/find.js';
import { chosenBrowsers, ensureInstalled } from '../../scripts/browsers/index.js';

afterEach(() => vi.unstubAllEnvs());

describe('finding a browser', () => {
  it('takes CHROME_PATH before the PATH', () => {
    vi.stubEnv('CHROME_PATH', process.execPath);
    expect(findChromium()).toBe(process.execPath);
  });

  it('refuses a CHROME_PATH that is not a program', () => {
    vi.stubEnv('CHROME_PATH', 'no-such-browser');
    expect(findChromium).toThrow('CHROME_PATH is "no-such-browser"');
  });

  it('stops with the command to run where it cannot install one', () => {
    vi.stubEnv('PATH', '');
    vi.stubEnv('BROWSERS', 'webkit');
    expect(() => ensureInstalled(chosenBrowsers()[0])).toThrow(
      'sudo apt-get install -y webkit2gtk-driver xvfb',
    );
  });

  it('refuses a name that it does not know', () => {
    vi.stubEnv('BROWSERS', 'chromium,lynx');
    expect(chosenBrowsers).toThrow('"lynx"');
  });
});
