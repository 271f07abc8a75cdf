import type { ReactiveController } from 'lit';
import { differs } from '../../models/data.js';
import { dayOf } from '../../models/puzzle/days.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import type { HexacodoElement } from '../shared/element.js';

/** A timer set for midnight would miss a sleep, a journey or a clock that is set. So the date is looked at often. */
const CHECK_EVERY_MS = 5000;
/** Someone who touched the puzzle this recently may be thinking about their first move, or enjoying their last. */
const IN_USE_MS = 5 * 60_000;
const WAKE_EVENTS = ['visibilitychange', 'focus', 'pageshow', 'pagehide', 'hexacodo-solved'];
const TOUCH_EVENTS = ['pointerdown', 'keydown'];

/** Follows the person's calendar, and whether the page is in sight. A new day never takes away a puzzle in use. */
export class PageDay implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #isCovered: () => boolean;
  #today = dayOf(new Date());
  /** The day whose puzzle the page asks for, and the properties that it asked with. */
  #asked = { day: this.#today, properties: undefined as unknown };
  /** The puzzle on show, and the day on which it was put there. */
  #shown = { link: undefined as string | undefined, day: this.#today };
  #touchedAt = -Infinity;
  #timer?: number;

  constructor(host: HexacodoElement, session: PuzzleSession, isCovered: () => boolean) {
    this.#host = host;
    this.#session = session;
    this.#isCovered = isCovered;
    host.addController(this);
    session.subscribe(() => {
      const link = session.progress?.attempt.link;
      if (link !== this.#shown.link) this.#shown = { link, day: dayOf(new Date()) };
    });
  }

  hostConnected(): void {
    this.#timer = setInterval(this.#checkDay, CHECK_EVERY_MS);
    // In the capture phase, the window also hears the document's events.
    for (const type of WAKE_EVENTS) addEventListener(type, this.#checkDay, true);
    for (const type of TOUCH_EVENTS) this.#host.addEventListener(type, this.#touch, true);
    this.#checkDay();
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
    for (const type of WAKE_EVENTS) removeEventListener(type, this.#checkDay, true);
    this.#session.setInSight(false);
  }

  /** The day whose puzzle to open. A page that changes these properties asks for today's. */
  dayFor(properties: unknown): string {
    if (differs(properties, this.#asked.properties)) this.#asked = { day: dayOf(new Date()), properties };
    return this.#asked.day;
  }

  get #isInUse(): boolean {
    const attempt = this.#session.progress?.attempt;
    const isHalfDone = !!attempt?.isBegun && !attempt.solved;
    return isHalfDone || this.#isCovered() || Math.abs(Date.now() - this.#touchedAt) < IN_USE_MS;
  }

  readonly #touch = (): void => {
    this.#touchedAt = Date.now();
  };

  readonly #checkDay = (event?: Event): void => {
    this.#session.setInSight(!document.hidden && event?.type !== 'pagehide');
    // A browser tells only its other tabs of a save, and another element of this page may share the streak.
    this.#session.records.days.refresh();
    const today = dayOf(new Date());
    const isDue = today !== this.#shown.day && today !== this.#asked.day && !this.#isInUse;
    if (isDue) this.#asked.day = today;
    if (isDue || today !== this.#today) this.#host.requestUpdate();
    this.#today = today;
  };
}
