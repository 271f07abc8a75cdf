// The parts of `hexacodo serve` that need no process. tests/package/serve.test.js runs the command itself.
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lanAddresses, siteUrl } from '../../server/command/addresses.js';
import { greeting, terminalQr } from '../../server/command/greeting.js';
import { createLog } from '../../server/command/log.js';
import { readSettings } from '../../server/command/settings.js';
import { stopper } from '../../server/command/shutdown.js';

describe('the settings', () => {
  it('let only this computer in, unless --lan or HOST says otherwise', () => {
    expect(readSettings([], { PORT: '', HOST: ' ', DATABASE_URL: '' })).toEqual({
      lan: false,
      port: 8080,
      host: '127.0.0.1',
      dataDir: resolve('hexacodo-data'),
      proxies: 0,
      idleDays: 30,
      logLevel: 'info',
    });
    expect(readSettings(['--lan'], {})).toMatchObject({ lan: true, host: '0.0.0.0' });
    expect(readSettings(['--lan'], { HOST: '192.168.1.9' }).host).toBe('192.168.1.9');
    expect(readSettings([], { HOST: '[::1]' }).host).toBe('::1');
  });

  it('are read from the environment', () => {
    const environment = { PORT: '0', TRUSTED_PROXIES: '2', IDLE_DAYS: '7', LOG_LEVEL: 'WARN' };
    expect(readSettings([], { ...environment, PUBLIC_URL: 'HTTPS://Example.org/games' })).toMatchObject({
      port: 0,
      proxies: 2,
      idleDays: 7,
      logLevel: 'warn',
      publicUrl: 'https://example.org/games/',
    });
  });

  it.each([
    ...['http', '-1', '65536', '80.5', '0x50', '1e3'].map((text) => ['PORT', text]),
    ...['localhost:8080', '127.0.0.1:80', 'http://localhost'].map((text) => ['HOST', text]),
    ...['example.org', 'ftp://example.org', 'https://example.org/?a', 'https://example.org/room.html'].map(
      (text) => ['PUBLIC_URL', text],
    ),
    ['TRUSTED_PROXIES', 'true'],
    ['IDLE_DAYS', '0'],
    ['LOG_LEVEL', 'loud'],
  ])('refuse %s=%s by name', (name, text) => {
    expect(() => readSettings([], { [name]: text })).toThrow(`${name} must be`);
    expect(() => readSettings([], { [name]: text })).toThrow(`not "${text}"`);
  });

  it('refuse an unknown option, --lan on loopback, and a password in a link', () => {
    expect(() => readSettings(['--port'], {})).toThrow('"--port" is not an option');
    expect(() => readSettings(['--lan'], { HOST: 'localhost' })).toThrow('Unset HOST');
    expect(() => readSettings([], { PUBLIC_URL: 'https://a:secret@example.org' })).toThrow(
      /^PUBLIC_URL must hold no user name or password\.$/,
    );
  });
});

describe('the address for phones', () => {
  const choose = (addresses) =>
    lanAddresses(
      Object.fromEntries(
        Object.entries(addresses).map(([name, address]) => [
          name,
          [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
        ]),
      ),
    );

  it.each([
    [{ docker0: '172.17.0.1', virbr0: '192.168.122.1', tun0: '10.8.0.2', wlp2s0: '172.20.10.3' }],
    [{ utun3: '10.2.0.2', bridge100: '192.168.64.1', en0: '10.0.0.7' }],
    [{ 'vEthernet (WSL)': '192.168.80.1', 'VMware Network Adapter': '192.168.5.1', 'Wi-Fi': '10.0.0.7' }],
    [{ tailscale0: '100.101.1.2', eth0: '203.0.113.5', eth1: '192.168.1.20' }],
  ])('is on the home network, which comes last in %o', (addresses) => {
    expect(choose(addresses)[0]).toBe(Object.values(addresses).at(-1));
  });

  it('is never one that only this computer knows', () => {
    expect(choose({ lo: '127.0.0.1', eth0: '169.254.3.4', eth1: 'fe80::1' })).toEqual([]);
  });

  it('is written as a browser reads it', () => {
    expect(siteUrl('::1', 80)).toBe('http://[::1]:80/');
    expect(siteUrl('0.0.0.0', 8080)).toBe('http://127.0.0.1:8080/');
  });
});

/** Paints the lines as a terminal does, and reads the code as a camera does. */
function scan(printed, { ink, paper }) {
  const SCALE = 4;
  const lines = stripVTControlCharacters(printed).match(/^[ ▀▄█]{20,}$/gm);
  const [width, height] = [lines[0].length * SCALE, lines.length * 2 * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % width, (index >> 2) / width].map((value) => Math.floor(value / SCALE));
    return (y % 2 ? '▄█' : '▀█').includes(lines[y >> 1][x]) ? ink : paper;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

describe('the greeting', () => {
  const usual = { host: '127.0.0.1', port: 8080, keptIn: 'PostgreSQL', hasSite: true, hasColour: false };

  it('has a QR code that reads in colour on any terminal, and without colour on a dark one', () => {
    const link = 'http://192.168.1.20:8080/room.html';
    expect(scan(terminalQr(link, true), { ink: 0, paper: 255 })).toBe(link);
    expect(scan(terminalQr(link, false), { ink: 255, paper: 0 })).toBe(link);
  });

  it('leads phones to the page of the rooms, and names the other networks', () => {
    const lan = ['192.168.1.20', '10.8.0.2'];
    const text = greeting({ ...usual, host: '0.0.0.0', lan, publicUrl: 'http://192.168.1.20:8080/' });
    expect(scan(text, { ink: 255, paper: 0 })).toBe('http://192.168.1.20:8080/room.html');
    expect(text).toContain('open http://192.168.1.20:8080/room.html');
    expect(text).toMatch(/PUBLIC_URL set to http:\/\/10\.8\.0\.2:8080\/$/);
  });

  it('says how to let phones in, when they cannot come', () => {
    expect(greeting(usual)).toContain('--lan');
    expect(greeting({ ...usual, publicUrl: 'https://example.org/' })).not.toContain('--lan');
  });
});

function recordedLog() {
  const lines = [];
  return { lines, log: createLog('info', { write: (line) => lines.push(JSON.parse(line)) }) };
}

it('the log masks a secret that an error carries', () => {
  const { lines, log } = recordedLog();
  log.error({ token: 'secret', err: Object.assign(new Error('Lost'), { password: 'secret' }) }, 'Failed');
  expect(lines).toMatchObject([{ level: 'error', msg: 'Failed', err: { message: 'Lost' } }]);
  expect(JSON.stringify(lines)).not.toContain('secret');
});

describe('a stop', () => {
  function stopping(closed) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const [close, exit] = [vi.fn(closed), vi.fn()];
    const stop = stopper(close, recordedLog().log, exit);
    stop('SIGINT');
    return { stop, close, exit };
  }
  const never = () => new Promise(() => undefined);

  it('takes one Ctrl+C that arrives twice for one', async () => {
    const { stop, close, exit } = stopping(() => new Promise((done) => setTimeout(done, 500)));
    stop('SIGINT');
    await vi.runAllTimersAsync();
    expect([close.mock.calls.length, exit.mock.calls]).toEqual([1, [[0]]]);
  });

  it('does not wait when it is asked again', async () => {
    const { stop, exit } = stopping(never);
    await vi.advanceTimersByTimeAsync(1500);
    expect(exit).not.toHaveBeenCalled();
    stop('SIGINT');
    expect(exit.mock.calls).toEqual([[1]]);
  });

  it.each([
    ['hangs', never],
    ['fails', () => Promise.reject(new Error('Stuck'))],
  ])('ends the process with an error when closing %s', async (_, closed) => {
    const { exit } = stopping(closed);
    await vi.runAllTimersAsync();
    expect(exit.mock.calls).toEqual([[1]]);
  });
});
