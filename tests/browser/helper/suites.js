// Tests that the helper, the score sheet and the lesson must all pass.
import {
  afterTest,
  click,
  emulate,
  expect,
  expectAccessible,
  itWith,
  mount,
  named,
  openHost,
  part,
  query,
  queryAll,
  recordEvents,
  rendered,
  settled,
  setViewport,
  statusOf,
  textOf,
  until,
  withoutMotion,
} from '../board/support.js';

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
const SIZES = [
  [280, 568],
  [568, 320],
  [768, 1024],
];

export async function fixture(name) {
  return (await fetch(new URL(`../../fixtures/${name}`, import.meta.url))).text();
}

/** `screens` gives, by name, the way to reach each screen of an element. */
export function checkScreens(screens) {
  withoutMotion();

  for (const [screen, open] of Object.entries(screens)) {
    itWith('media', `${screen}: axe finds nothing, in light or dark`, async () => {
      const element = await open();
      for (const dark of [false, true]) {
        await emulate({ dark });
        await expectAccessible(element);
      }
    });

    it(`${screen}: controls are 44 px and inside the box, on any screen`, async () => {
      const element = await open();
      for (const size of SIZES) {
        await setViewport(...size);
        await settled(element);
        const box = element.getBoundingClientRect();
        expect(element.scrollWidth, `the width at ${size}`).to.be.at.most(element.clientWidth);
        for (const control of queryAll(element, 'button:not(.cell), select, input[type="text"]')) {
          const { width, height, left, right } = control.getBoundingClientRect();
          const name = `${control.getAttribute('aria-label') ?? textOf(control)} at ${size}`;
          if (!width) continue;
          expect(Math.min(width, height), name).to.be.at.least(43.9);
          expect(Math.max(box.left - left, right - box.right), name).to.be.below(1);
        }
      }
    });
  }
}

/** A click on each of `clicks` in turn makes `result` appear, whatever the page. */
export function checkHosts(tag, clicks, result, file = 'hexacodo.js') {
  const script = `<script src="${file}"></script>`;
  const element = `<${tag} storage-key="club"></${tag}>`;
  const pages = {
    'under a strict security policy': {
      html: script + element,
      headers: { 'content-security-policy': `${STRICT}; require-trusted-types-for 'script'` },
    },
    'in a sandbox, where storage is blocked': { html: script + element, sandbox: 'allow-scripts' },
    'on a right-to-left page': { html: `${script}<div dir="rtl">${element}</div>` },
    'in a form, which it does not submit': {
      html: `${script}<form onsubmit="event.preventDefault(); throw Error('sent')">${element}</form>`,
    },
  };
  for (const [name, page] of Object.entries(pages)) {
    it(`works ${name}`, async () => {
      const host = await openHost(page);
      for (const selector of clicks) await click(await host.find(selector));
      await host.find(result);
      expect(await host.problems()).to.deep.equal([]);
    });
  }

  it('names WebAssembly in its own box when the page has none', async () => {
    const host = await openHost({ html: `<script>delete window.WebAssembly</script>${script}${element}` });
    expect(textOf(await until(() => part(host.frame, 'error')))).to.include('needs WebAssembly');
    expect(await host.problems()).to.deep.equal([]);
  });
}

/** `change` makes one change with real input, `shown` reads what is on show, and each of `damaged` is a bad save. */
export function checkSaving(kind, { change, shown, damaged }) {
  const key = `hexacodo:${kind}:club`;
  const open = () => mount(`<hexacodo-${kind} storage-key="club"></hexacodo-${kind}>`);

  it('resumes after a reload', async () => {
    const first = await open();
    const blank = shown(first);
    await change(first);
    first.remove();
    expect(shown(await open()))
      .to.deep.equal(shown(first))
      .and.not.deep.equal(blank);
  });

  it('writes nothing without a storage key', async () => {
    await change(await mount(`<hexacodo-${kind}></hexacodo-${kind}>`));
    expect(localStorage).to.have.length(0);
  });

  it('goes on when storage is full', async () => {
    const element = await open();
    const blank = shown(element);
    const { setItem } = Storage.prototype;
    afterTest(() => (Storage.prototype.setItem = setItem));
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await change(element);
    expect(shown(element)).to.not.deep.equal(blank);
  });

  it('follows another tab', async () => {
    const here = await open();
    const tab = await openHost({
      html: `<script src="hexacodo.js"></script><hexacodo-${kind} storage-key="club"></hexacodo-${kind}>`,
    });
    const there = await until(() => query(tab.frame, `hexacodo-${kind}`));
    await rendered(there);
    await change(there);
    await until(() => JSON.stringify(shown(here)) === JSON.stringify(shown(there)));
    expect(statusOf(here)).to.include('another tab');
  });

  it('does not overwrite a change that it has not heard of', async () => {
    // Two elements of one page get no storage event from each other.
    const [first, second] = [await open(), await open()];
    await change(first);
    const saved = localStorage.getItem(key);
    await change(second);
    expect(localStorage.getItem(key)).to.equal(saved);
    expect(statusOf(second)).to.include('another tab');
    expect(shown(second)).to.deep.equal(shown(first));
  });

  const saves = [
    ['is cut short', '{"version":1,"', 'bad-save'],
    ['is empty of fields', '{"version":1}', 'bad-save'],
    ['comes from a newer version', '{"version":2}', 'unknown-version'],
    ...Object.entries(damaged).map(([fault, save]) => [fault, JSON.stringify(save), 'bad-save']),
  ];
  for (const [fault, text, code] of saves) {
    it(`keeps a save that ${fault}, says so, and can start afresh`, async () => {
      localStorage.setItem(key, text);
      const errors = recordEvents(document, 'hexacodo-error');
      const element = await open();
      expect(errors.map((error) => error.code)).to.deep.equal([code]);
      expect(localStorage.getItem(key)).to.equal(text);

      await click(named(element, 'Start afresh'));
      await until(() => !part(element, 'error'));
      const kept = Object.keys(localStorage).filter((name) => name.startsWith(`${key}:kept:`));
      expect(kept.map((name) => localStorage.getItem(name))).to.deep.equal([text]);
      expect(part(await open(), 'error')).to.equal(undefined);
    });
  }
}
