// A classic script that runs before the elements in each page of a walk. It reads what a person could see.
{
  const root = () => document.querySelector('#subject').shadowRoot;
  const all = (selector) => [...root().querySelectorAll(selector)];
  const nameOf = (control) =>
    (control.getAttribute('aria-label') ?? control.textContent).replace(/\s+/g, ' ').trim();

  // Fresh deals come from here, so that a seed replays its walk. The count goes on across reloads and tabs.
  crypto.getRandomValues = (words) => {
    const count = Number(localStorage.getItem('walk:count')) + 1;
    localStorage.setItem('walk:count', count);
    return words.fill(count + 1000 * Number(new URLSearchParams(location.search).get('seed')));
  };

  /** The middle of a control, unless something covers it. */
  function pointOn(control) {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return width && control.contains(root().elementFromPoint(point.x, point.y)) ? point : undefined;
  }

  window.probe = {
    all,
    nameOf,
    errors: [],
    /** The seat that has taken the screen by pressing its own hand-over, until another hand-over is shown. */
    holder: undefined,
    controls: () =>
      all('button, input, select, summary, [role="button"]').filter(
        (control) =>
          !control.closest('[inert]') &&
          !control.matches('[aria-disabled="true"], :disabled') &&
          control.checkVisibility(),
      ),
    describe: (control) => ({
      name: nameOf(control),
      part: control.getAttribute('part') ?? '',
      kind: control.matches('[type="text"]:not([readonly])') ? 'text' : control.localName,
      isDim: control.matches('.dim'),
      isCounter: !!control.closest('[part~="counter"]'),
    }),
    aim(control) {
      control.focus({ preventScroll: true });
      return pointOn(control);
    },
    watchHandOvers() {
      let shown;
      new MutationObserver(() => {
        const button = root().querySelector('[part~="hand-over"]');
        if (button && nameOf(button) !== shown) window.probe.holder = undefined;
        shown = button && nameOf(button);
      }).observe(root(), { subtree: true, childList: true, attributes: true });
    },
  };
  addEventListener('hexacodo-error', ({ detail }) => window.probe.errors.push(detail.message));
}
