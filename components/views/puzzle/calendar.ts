// The dailies of one month, and the streak.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { button, icon } from '../base/controls.js';
import { NEXT, PREVIOUS } from '../base/icons.js';
import { hasModifier } from '../base/keys.js';
import { classes, vars } from '../base/markup.js';
import { formatDay } from './dates.js';
import { CALENDAR, FLAME } from './icons.js';
import { type Mark, markIcon, withMark } from './marks.js';

/** Any week that starts on a Monday, as the puzzles' week does. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export interface CalendarView {
  language: string;
  /** That of the first of the month. Monday is 0. */
  firstWeekday: number;
  days: { day: string; mark: Mark; isOpen: boolean }[];
  today: string;
  /** The day whose puzzle is on the table. */
  shown?: string;
  streaks?: { now: number; best: number };
  hasNextMonth: boolean;
  onTurn: (months: number) => void;
  onPick: (day: string) => void;
}

export function renderStreak({ puzzle }: Messages, days: number): unknown {
  if (!days) return nothing;
  return html`<b class="streak row" part="streak" role="img" aria-label=${puzzle.streak(days)}
    >${icon(FLAME)}${days}</b
  >`;
}

export function calendarButton({ daily }: Messages, streak: unknown, onClick: () => void): TemplateResult {
  return html`<span class="with-streak">
    ${button({ icon: CALENDAR, label: daily.calendar, part: 'calendar-button', onClick })}${streak}
  </span>`;
}

function followArrow(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step || hasModifier(event)) return;
  const days = [...(event.currentTarget as Element).querySelectorAll('button')];
  days[days.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  event.preventDefault();
}

export function renderCalendar(words: Messages, view: CalendarView): TemplateResult {
  const { language, days, today, shown, streaks, onTurn, onPick } = view;
  const { daily } = words;
  const inMonth = (wanted?: string): boolean => days.some(({ day }) => day === wanted);
  const tabStop = [today, shown].find(inMonth) ?? days[0]!.day;
  const dayButton = ({ day, mark, isOpen }: CalendarView['days'][number], index: number): TemplateResult =>
    html`<button
      type="button"
      class=${classes({ button: true, square: true, shown: day === shown })}
      part="day"
      data-day=${day}
      tabindex=${day === tabStop ? 0 : -1}
      ?data-autofocus=${day === tabStop}
      aria-label=${withMark(words, formatDay(language, day, { weekday: 'long', day: 'numeric', month: 'long' }), mark)}
      aria-current=${day === today ? 'date' : nothing}
      aria-disabled=${isOpen ? nothing : 'true'}
      @click=${() => isOpen && onPick(day)}
    >
      ${index + 1}${markIcon(mark)}
    </button>`;
  return html`<div class="row">
      ${button({ icon: PREVIOUS, label: daily.previousMonth, repeats: true, onClick: () => onTurn(-1) })}
      <b class="month grow" aria-live="polite"
        >${formatDay(language, days[0]!.day, { month: 'long', year: 'numeric' })}</b
      >
      ${button({ icon: NEXT, label: daily.nextMonth, repeats: true, disabled: !view.hasNextMonth, onClick: () => onTurn(1) })}
    </div>
    <div class="week" aria-hidden="true">
      ${A_WEEK.map((day) => html`<small>${formatDay(language, day, { weekday: 'short' })}</small>`)}
    </div>
    <div class="week days" ${vars({ first: view.firstWeekday + 1 })} @keydown=${followArrow}>
      ${days.map(dayButton)}
    </div>
    ${
      streaks
        ? html`<p class="streaks row wrap">
            <b class="streak row">${icon(FLAME)}${words.puzzle.streak(streaks.now)}</b>
            <span part="best-streak">${daily.best(streaks.best)}</span>
          </p>`
        : nothing
    }`;
}
