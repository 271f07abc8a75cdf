import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { chromium } from '../../scripts/browsers/chromium.js';
import { findChromium, testChromium } from '../../scripts/browsers/find.js';
import { chosenBrowsers, ensureInstalled } from '../../scripts/browsers/index.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Makes the PATH hold only these programs, which note their arguments in `notes`, and gives their folder. */
function fakePrograms(...names) {
  const folder = mkdtempSync(join(tmpdir(), 'hexacodo-'));
  const script = `#!/bin/sh\necho "$@" >> "${join(folder, 'notes')}"\n`;
  for (const name of names) writeFileSync(join(folder, name), script, { mode: 0o755 });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROME_PATH', '');
  return folder;
}

/** Gives the file in which a false `apt-get` notes its arguments. */
function fakeApt(user) {
  vi.spyOn(process, 'getuid').mockReturnValue(user);
  return join(fakePrograms('apt-get'), 'notes');
}

describe('finding a browser', () => {
  it('takes CHROME_PATH before the PATH', () => {
    vi.stubEnv('CHROME_PATH', process.execPath);
    expect(findChromium()).toBe(process.execPath);
  });

  it('gives the tests the headless shell, unless CHROME_PATH names a browser', () => {
    const folder = fakePrograms('chromium', 'chromium-headless-shell');
    expect(testChromium().executablePath).toBe(join(folder, 'chromium-headless-shell'));
    expect(findChromium()).toBe(join(folder, 'chromium'));
    vi.stubEnv('CHROME_PATH', 'chromium');
    expect(testChromium().executablePath).toBe(join(folder, 'chromium'));
  });

  it('gives them the whole browser where there is no shell', () => {
    const folder = fakePrograms('chromium');
    expect(testChromium().executablePath).toBe(join(folder, 'chromium'));
  });

  it('refuses a CHROME_PATH that is not a program', () => {
    vi.stubEnv('CHROME_PATH', 'no-such-browser');
    expect(findChromium).toThrow('CHROME_PATH is "no-such-browser"');
  });

  it('installs one as root with apt, and says so', () => {
    const notes = fakeApt(0);
    const log = vi.spyOn(console, 'log').mockReturnValue();
    ensureInstalled({ ...chromium, isInstalled: () => existsSync(notes) });
    expect(readFileSync(notes, 'utf8')).toBe('update\ninstall -y chromium chromium-headless-shell\n');
    expect(log).toHaveBeenCalledWith(expect.stringContaining('Chromium is missing'));
  });

  it('stops any other user with the command to run', () => {
    const notes = fakeApt(1000);
    expect(() => ensureInstalled({ ...chromium, isInstalled: () => false })).toThrow(
      'sudo apt-get install -y chromium',
    );
    expect(existsSync(notes)).toBe(false);
  });

  it('refuses a name that it does not know', () => {
    vi.stubEnv('BROWSERS', 'chromium,lynx');
    expect(chosenBrowsers).toThrow('"lynx"');
  });
});
