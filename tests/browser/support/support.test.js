// The other tests rely on these functions doing the same thing in every browser.
import {
  cancelTouches,
  click,
  doubleClick,
  drag,
  emulate,
  expect,
  expectAccessible,
  finger,
  focused,
  frames,
  itWith,
  mount,
  part,
  pinch,
  press,
  setViewport,
  swipe,
  tap,
  textOf,
  type,
  until,
  wheel,
  withoutMotion,
} from './index.js';

const PAD = '<div style="width: 400px; height: 300px; touch-action: none; user-select: none"></div>';
const LONG_PAGE = '<div style="height: 3000px"></div>';

function trustedEvents(target, ...types) {
  const events = [];
  for (const name of types) target.addEventListener(name, (event) => event.isTrusted && events.push(event));
  return events;
}

const typesOf = (events) => events.map((event) => event.type);

describe('the mouse', () => {
  it('clicks through a shadow root, in a frame, below the fold', async () => {
    const page = await mount(
      `<div>${LONG_PAGE}<iframe srcdoc="<p></p>" style="margin: 40px"></iframe></div>`,
    );
    const host = await until(() => page.lastChild.contentDocument.querySelector('p'));
    host.attachShadow({ mode: 'open' }).innerHTML = '<button part="a b">Go</button>';
    const clicks = trustedEvents(part(page, 'a b'), 'click');
    await click(part(page, 'b'));
    expect(clicks).to.have.length(1);
    expect(textOf(host)).to.equal('Go');
  });

  it('double-clicks', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'click', 'dblclick');
    await doubleClick(pad);
    expect(typesOf(events)).to.deep.equal(['click', 'click', 'dblclick']);
  });

  it('never joins two separate clicks into a double one', async () => {
    const pad = await mount(PAD);
    const clicks = trustedEvents(pad, 'click');
    await click(pad);
    await click(pad);
    await doubleClick(pad);
    expect(clicks.map(({ detail }) => detail)).to.deep.equal([1, 1, 1, 2]);
  });

  it('drags with the button held', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'pointermove', 'pointerup');
    await drag(pad, { x: 20, y: 30 });
    expect(events.at(-2)).to.include({ type: 'pointermove', buttons: 1 });
    expect(events.at(-1)).to.include({ type: 'pointerup', clientX: 20, clientY: 30 });
  });

  it('scrolls the page with the wheel', async () => {
    await mount(LONG_PAGE);
    await wheel({ x: 100, y: 100 }, { deltaY: 200 });
    await until(() => scrollY > 0);
  });

  itWith('wheel-key', 'holds a key while the wheel turns', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'wheel');
    pad.addEventListener('wheel', (event) => event.preventDefault());
    await frames(2);
    await wheel(pad, { deltaY: -100, key: 'Control' });
    const event = await until(() => events[0]);
    expect(event.ctrlKey).to.equal(true);
    expect(event.deltaY).to.be.below(0);
  });
});

describe('the keyboard', () => {
  it('moves the focus, types and presses buttons', async () => {
    const [field, button] = (await mount('<p><input><button>Go</button></p>')).children;
    const clicks = trustedEvents(button, 'click');
    field.focus();
    await type('Pr3@1,-2 +');
    await press('Tab', 'Enter', ' ', 'Shift+Tab', 'Backspace');
    expect(clicks).to.have.length(2);
    expect(focused()).to.equal(field);
    expect(field.matches(':focus-visible')).to.equal(true);
    await type('x');
    expect(field.value).to.match(/^(Pr3@1,-2 )?x$/);
  });

  it('names keys as the page sees them', async () => {
    const keys = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'Home', 'End', 'Escape', 'r', '+', '-'];
    const button = await mount('<button>Go</button>');
    const events = trustedEvents(button, 'keydown');
    button.focus();
    await press(...keys);
    expect(events.map(({ key }) => key).filter((key) => key !== 'Shift')).to.deep.equal(keys);
  });
});

describe('fingers', () => {
  itWith('touch', 'tap', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'pointerdown', 'pointerup', 'click');
    await tap(pad);
    await until(() => events.length === 3);
    expect(events[0].pointerType).to.equal('touch');
  });

  itWith('double-tap', 'tap twice as one gesture only when asked', async () => {
    const pad = await mount(PAD);
    const clicks = trustedEvents(pad, 'click');
    await tap(pad);
    await tap(pad, { count: 2 });
    await until(() => clicks.length === 3);
    expect(clicks.map(({ detail }) => detail)).to.deep.equal([1, 1, 2]);
  });

  itWith('touch', 'pinch', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'pointerdown', 'pointerup');
    await pinch(pad, { from: 40, to: 200 });
    expect(events.map(({ clientX }) => clientX)).to.deep.equal([180, 220, 100, 300]);
    expect(new Set(events.map(({ pointerId }) => pointerId)).size).to.equal(2);
  });

  itWith('touch-cancel', 'are cancelled', async () => {
    const pad = await mount(PAD);
    const events = trustedEvents(pad, 'pointerup', 'pointercancel');
    await finger(pad);
    await cancelTouches();
    expect(typesOf(events)).to.deep.equal(['pointercancel']);
  });

  itWith('touch-scroll', 'scroll the page', async () => {
    await mount(LONG_PAGE);
    await swipe({ x: 100, y: 400 }, { x: 100, y: 100 });
    await until(() => scrollY > 0);
  });
});

describe('motion', () => {
  const isReduced = () => matchMedia('(prefers-reduced-motion)').matches;

  describe('in a suite that does without it', () => {
    withoutMotion();

    itWith('media', 'is reduced beside any other setting, unless a test asks for it', async () => {
      expect(isReduced()).to.equal(true);
      await emulate({ dark: true });
      expect(isReduced()).to.equal(true);
      await emulate({ reducedMotion: false });
      expect(isReduced()).to.equal(false);
    });

    itWith('media', 'is reduced again for the next test', () => expect(isReduced()).to.equal(true));
  });

  describe('in the next suite', () => {
    it('is back', () => expect(isReduced()).to.equal(false));
  });
});

describe('the screen', () => {
  it('can be a small phone', async () => {
    await setViewport(280, 500);
    expect(matchMedia('(max-width: 280px)').matches).to.equal(true);
  });

  itWith('media', 'follows the settings of the person', async () => {
    await emulate({ dark: true, reducedMotion: true, forcedColours: true });
    const all = '(prefers-color-scheme: dark) and (prefers-reduced-motion) and (forced-colors)';
    expect(matchMedia(all).matches).to.equal(true);
  });
});

describe('waiting', () => {
  it('goes on while the node to read is missing', async () => {
    const box = await mount('<div></div>');
    setTimeout(() => (box.innerHTML = '<p>Ready</p>'), 50);
    expect(await until(() => textOf(box.querySelector('p')))).to.equal('Ready');
  });

  it('stops at an assertion that fails', async () => {
    const error = await until(() => expect(1).to.equal(2)).catch((thrown) => thrown);
    expect(error.name).to.equal('AssertionError');
  });
});

describe('the accessibility check', () => {
  it('passes a button with a name and fails one without', async () => {
    await expectAccessible(await mount('<button>Go</button>'));
    const error = await expectAccessible(await mount('<button></button>')).catch((thrown) => thrown);
    expect(error?.message).to.contain('button-name');
  });
});
