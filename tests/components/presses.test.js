import { describe, expect, it } from 'vitest';
import { RepeatedPresses } from '../../components/views/base/presses.js';

function control(...marks) {
  const matches = (selector) => marks.some((mark) => selector.includes(mark));
  const self = {
    matches,
    closest: (selector) => (selector.startsWith('button') || matches(selector) ? self : null),
  };
  return self;
}

/** Each way to press returns whether the press got through. */
function person(focus = {}) {
  const presses = new RepeatedPresses(focus);
  const send = (event) => {
    let passed = true;
    presses.handleEvent({
      clientX: 0,
      clientY: 0,
      ...event,
      preventDefault() {},
      stopPropagation: () => (passed = false),
    });
    return passed;
  };
  const point =
    (pointerType) =>
    (target, timeStamp, { detail = 1, clientX = 0 } = {}) =>
      send({ type: 'pointerdown', target, pointerType }) &&
      send({ type: 'click', target, timeStamp, detail, clientX });
  return {
    tap: point('touch'),
    click: point('mouse'),
    key: (target, timeStamp, { key = 'Enter', repeat } = {}) =>
      send({ type: 'keydown', target, key, repeat }) &&
      (key !== 'Enter' || send({ type: 'click', target, timeStamp, detail: 0 })),
    script: (target, timeStamp) => send({ type: 'click', target, timeStamp, detail: 0 }),
  };
}

const [button, other, counter] = [control(), control(), control('data-repeats')];

describe('a repeated press', () => {
  it('is a finger that comes back at once to the same place, even where the browser does not count it', () => {
    const { tap } = person();
    expect([tap(button, 0), tap(other, 150), tap(other, 900), tap(button, 1000, { clientX: 99 })]).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  it('is a slow second tap, half a second later', () => {
    const { tap } = person();
    expect([tap(button, 0), tap(button, 520), tap(button, 700)]).toEqual([true, false, true]);
  });

  it('is the second click of a double click, and a third that follows at once', () => {
    const { click } = person();
    const clicks = [
      click(button, 0),
      click(button, 100, { detail: 2 }),
      click(button, 200, { detail: 3 }),
      click(button, 250),
    ];
    expect(clicks).toEqual([true, false, false, true]);
  });

  it('counts on a counter, but not on one that has only just come up', () => {
    const { tap } = person();
    expect([tap(counter, 0), tap(counter, 100), tap(button, 900), tap(counter, 1000)]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('is any repeat of a held key', () => {
    const { key } = person();
    expect([key(counter, 0), key(counter, 5000, { repeat: true })]).toEqual([true, false]);
  });

  it('is a second Enter where the focus went by itself, until the person has had time to see it', () => {
    const { key } = person({ movedTo: other });
    expect([key(button, 0), key(other, 600), key(other, 800)]).toEqual([true, false, true]);
  });

  it('is not an Enter after another key, nor one on the next step of a move', () => {
    const cell = control('data-follows');
    const [first, second] = [person({ movedTo: other }), person({ movedTo: cell })];
    expect([first.key(button, 0), first.key(button, 50, { key: 'Tab' }), first.key(other, 100)]).toEqual([
      true,
      true,
      true,
    ]);
    expect([second.key(button, 0), second.key(cell, 100)]).toEqual([true, true]);
  });

  it('is never the click of a script or of a screen reader', () => {
    const { script } = person();
    expect([script(button, 0), script(button, 1)]).toEqual([true, true]);
  });
});
