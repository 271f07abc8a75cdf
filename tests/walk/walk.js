// A seeded random walk through one element, as an impatient family would use it.
/* global probe */
import { seededRandom } from '../../src/random.ts';
import { Tab } from './tab.js';

const WAYS = ['click', 'click', 'click', 'Enter', 'double click', 'double Enter', 'held Enter'];
/** Of a hundred steps. */
const RELOADS = 5;
const NEW_TABS = 3;

/** Favours what takes a game forward, so that a walk reaches the end of a round. */
function weightOf({ part, name, isDim, isCounter }, controls, favoured) {
  if (favoured?.test(name)) return 120;
  const targets = controls.filter((control) => control.part === 'target').length;
  if (part === 'target') return Math.ceil(240 / targets);
  if (part.includes('hand-tile')) return isDim || targets ? 2 : 30;
  if (/hand-over|draw-button|next-button|start-button/.test(part) || /^(Add the round|Next step)/.test(name))
    return 40;
  if (
    /undo|stop-button|hint/.test(part) ||
    /^(Close|Stop here|Play|Correct|Save|Remove player|Add a player)/.test(name)
  )
    return 14;
  return isCounter ? 6 : 3;
}

function waysFor({ kind, part }) {
  if (kind === 'text') return ['typing'];
  if (kind === 'select' || part === 'slider') return ['arrow'];
  return part === 'draw-button' ? [...WAYS, 'slow double click', 'slow double click'] : WAYS;
}

const same = (a, b) => JSON.stringify(a && [...a].sort()) === JSON.stringify(b && [...b].sort());

export class Walk {
  /** What went wrong, each with the step that showed it. */
  faults = [];
  /** How often each check had something to check. */
  checked = { hands: 0, reloads: 0, returns: 0, tabs: 0, undos: 0 };
  #subject;
  #random;
  #openTab;
  #tab;
  /** A tab that was left open, and must keep up. */
  #idleTab;
  /** The work as it was last seen, before any panel hid it. */
  #known = [];
  /** Which piece of work was last on show, and each piece as it was left. */
  #onShow;
  #left = new Map();
  #doing = 'the start';

  constructor(subject, seed, context, url) {
    this.#subject = subject;
    this.#random = seededRandom(`walk ${seed}`);
    this.#openTab = () => Tab.open(context, url, (message) => this.#fault(`It throws ${message}`));
  }

  async run(steps) {
    this.#tab = await this.#openTab();
    await this.#noteWhatIsOnShow();
    for (let step = 1; step <= steps; step++) {
      const roll = this.#random(100);
      this.#doing = `step ${step}`;
      if (roll < RELOADS) await this.#reload();
      else if (roll < RELOADS + NEW_TABS) await this.#changeTab();
      else await this.#press();
      await this.#noteWhatIsOnShow();
      for (const message of await this.#tab.read(() => probe.errors.splice(0)))
        this.#fault(`It reports ${message}`);
    }
  }

  #fault(what) {
    this.faults.push(`${what} (${this.#doing})`);
  }

  #work(tab = this.#tab) {
    return tab.read(this.#subject.work);
  }

  #nameOnShow(tab = this.#tab) {
    return this.#subject.onShow && tab.read(this.#subject.onShow);
  }

  /** Returns true if another piece of work has come on show. One that comes back must be as it was left. */
  async #noteWhatIsOnShow(mayDiffer = false) {
    const onShow = await this.#nameOnShow();
    if (!onShow) return false;
    const [work, left, isOther] = [await this.#work(), this.#left.get(onShow), onShow !== this.#onShow];
    if (isOther && left && !mayDiffer) {
      if (left.length) this.checked.returns++;
      if (!same(left, work)) this.#fault('Work that was left comes back changed');
    }
    this.#onShow = onShow;
    this.#left.set(onShow, work);
    return isOther;
  }

  /** Waits until it is a person's turn. A hand must be the right one both before and after. */
  async #rest() {
    const { leakedHand = () => undefined } = this.#subject;
    const early = await this.#tab.read(leakedHand);
    await this.#tab.rest();
    const leak = early ?? (await this.#tab.read(leakedHand));
    if (leak) this.#fault(leak);
    if (await this.#tab.read(() => probe.holder !== undefined)) this.checked.hands++;
  }

  async #reload() {
    const before = await this.#work();
    await this.#tab.reload();
    await this.#rest();
    if (!before) return;
    this.checked.reloads++;
    if (!same(before, await this.#work())) this.#fault('A reload changes what was entered');
  }

  /** Opens a second tab and goes on in it. The one before is checked against it later. */
  async #changeTab() {
    const [before, idle] = [await this.#work(), this.#idleTab];
    if (idle) await this.#expectToFollow(idle, before);
    await idle?.page.close();
    [this.#idleTab, this.#tab] = [this.#tab, await this.#openTab()];
    await this.#rest();
    if (before && !same(before, await this.#work())) this.#fault('A second tab shows other work');
  }

  async #expectToFollow(idle, work) {
    const settings = () => probe.all('.frame')[0].className;
    const wanted = await this.#tab.read(settings);
    const onShow = await this.#nameOnShow();
    const follows = async () => {
      // Each tab may be at a puzzle of its own.
      const shown = (await this.#nameOnShow(idle)) === onShow && (await this.#work(idle));
      return (!work || !shown || same(work, shown)) && (await idle.read(settings)) === wanted;
    };
    this.checked.tabs++;
    for (let tries = 0; tries < 100; tries++) {
      if (await follows()) return;
      await idle.page.waitForTimeout(50);
    }
    this.#fault('A tab that was left open does not follow');
  }

  async #press() {
    const [tab, { harmless, hiddenDraws, favoured }] = [this.#tab, this.#subject];
    const controls = await tab.controls();
    const tickets = controls.flatMap((control, index) =>
      Array(weightOf(control, controls, favoured)).fill(index),
    );
    const index = tickets[this.#random(tickets.length)];
    const control = controls[index];
    const ways = waysFor(control);
    const way = ways[this.#random(ways.length)];
    this.#doing += `, ${way} on "${control.name.slice(0, 40)}"`;

    const before = (this.#known = (await this.#work()) ?? this.#known);
    const draws = hiddenDraws && (await tab.read(hiddenDraws));
    const wasUndoOffered = await this.#hasUndoButton();
    if (!(await tab.press(index, way))) return;
    await this.#rest();

    const drawsNow = draws && (await tab.read(hiddenDraws));
    if (drawsNow && drawsNow.deal === draws.deal && drawsNow.count < draws.count)
      this.#fault('A hidden draw is taken back');
    // Leaving an empty puzzle is no step, so Undo goes back to it as it was before it was emptied.
    if (await this.#noteWhatIsOnShow(/undo|redo/.test(control.part))) return;
    const after = await this.#work();
    if (!after || before.every((item) => after.includes(item))) return;
    if (harmless?.test(control.name)) this.#fault('A press that should change nothing destroys work');
    // Each press of a counter counts, and a correction has its own way out: it is closed.
    const isOnePress = !(control.isCounter && way.includes('double'));
    if (isOnePress && wasUndoOffered && (await this.#hasUndoButton()))
      await this.#expectUndo(control, before);
  }

  #hasUndoButton() {
    return this.#tab.read(() => probe.all('[part~="undo-button"]').length > 0);
  }

  async #pressPart(part) {
    const index = (await this.#tab.controls()).findIndex((control) => control.part === part);
    const isPressed = index >= 0 && (await this.#tab.press(index, 'click'));
    await this.#rest();
    return isPressed;
  }

  /** One press must bring the work back, even after a reload. Then the walk goes on from where it was. */
  async #expectUndo(control, before) {
    const [back, forth] =
      control.part === 'undo-button' ? ['redo-button', 'undo-button'] : ['undo-button', 'redo-button'];
    const reloads = this.#random(4) === 0;
    if (reloads) await this.#tab.reload();
    this.checked.undos++;
    if (!(await this.#pressPart(back)) || !same(before, await this.#work())) {
      this.#fault(`One press does not undo what destroyed work${reloads ? ', after a reload' : ''}`);
    } else await this.#pressPart(forth);
  }
}
