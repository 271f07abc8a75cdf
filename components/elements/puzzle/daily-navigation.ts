import { nothing } from 'lit';
import type { Messages } from '../../locales/en.js';
import { addDays, dayOf, daysInMonthOf, monthOf, weekdayOf } from '../../models/puzzle/days.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { outcomeOf } from '../../models/puzzle/work.js';
import { button } from '../../views/base/controls.js';
import { linesField } from '../../views/base/fields.js';
import { calendarButton, renderCalendar, renderStreak } from '../../views/puzzle/calendar.js';
import { dailyResult, shortDate } from '../../views/puzzle/dates.js';
import { MESSAGE } from '../../views/puzzle/icons.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';
import type { ScreenOptions } from './options.js';

/** The date of a daily, the streak, the calendar and the result to share. */
export class DailyNavigation {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #dialogs: Dialogs;
  readonly #options: () => ScreenOptions;
  /** A day of the month that the calendar shows. */
  #month = '';

  constructor(host: HexacodoElement, session: PuzzleSession, dialogs: Dialogs, options: () => ScreenOptions) {
    this.#host = host;
    this.#session = session;
    this.#dialogs = dialogs;
    this.#options = options;
  }

  get today(): string {
    return dayOf(new Date());
  }

  /** What to call the date of the puzzle on show, if it is a daily. */
  get dayName(): string | undefined {
    const [{ words, language }, { day }, { today }] = [this.#host, this.#session.progress!, this];
    if (day === today) return words.puzzle.today;
    return day === addDays(today, -1) ? words.daily.yesterday : day && shortDate(language, day);
  }

  /** Another day's puzzle is on show, and today's is still to do. */
  get isTodayWaiting(): boolean {
    const { day } = this.#session.progress!;
    return !!day && day !== this.today && !(this.today in this.#session.records.days.value!);
  }

  get #streak(): number {
    return this.#options().showsStreak ? this.#session.records.days.streakOn(this.today) : 0;
  }

  openToday(): void {
    this.#open(this.today);
  }

  announceStreak(): void {
    if (this.#streak > 1) this.#host.announce(this.#host.words.puzzle.streak(this.#streak));
  }

  /** On a page of dailies, it lies on the button of the calendar. */
  renderStreak(): unknown {
    const { words } = this.#host;
    const streak = renderStreak(words, this.#streak);
    return this.#options().dailyOn ? calendarButton(words, streak, () => this.#openCalendar()) : streak;
  }

  renderResultButton(): unknown {
    if (!this.#session.progress!.day) return nothing;
    const label = this.#host.words.daily.share;
    return button({ icon: MESSAGE, label, part: 'result-button', onClick: () => this.#shareResult() });
  }

  #open(day: string): void {
    this.#dialogs.close();
    this.#session.chooseDaily(this.#options().dailyOn!(day), day);
  }

  #openCalendar(): void {
    this.#month = this.#session.progress!.day ?? this.today;
    this.#dialogs.open(
      (words) => words.daily.calendar,
      (words) => this.#renderCalendar(words),
    );
  }

  #renderCalendar(words: Messages): unknown {
    const [{ days, recent }, { today }] = [this.#session.records, this];
    const [solved, begun] = [days.value!, recent.begunDays];
    // A traveller may have played tomorrow's puzzle already.
    const tomorrow = addDays(today, 1);
    const lastDay = tomorrow in solved || begun.has(tomorrow) ? tomorrow : today;
    const month = daysInMonthOf(this.#month);
    return renderCalendar(words, {
      language: this.#host.language,
      firstWeekday: weekdayOf(month[0]!),
      days: month.map((day) => ({
        day,
        mark: solved[day] ? 'star' : day in solved ? 'solved' : begun.has(day) ? 'begun' : undefined,
        isOpen: day <= lastDay,
      })),
      today,
      shown: this.#session.progress?.day,
      streaks: this.#options().showsStreak ? { now: this.#streak, best: days.bestStreak } : undefined,
      hasNextMonth: month.at(-1)! < lastDay,
      onTurn: (months) => {
        this.#month = monthOf(this.#month, months);
        this.#host.requestUpdate();
      },
      onPick: (day) => this.#open(day),
    });
  }

  #shareResult(): void {
    const [{ words, language }, progress] = [this.#host, this.#session.progress!];
    const { hints, seconds } = outcomeOf(this.#session.records.workOn(progress));
    const { day, level, attempt } = progress;
    const result = {
      day: day!,
      kind: attempt.start.kind,
      level: level!,
      hints,
      seconds,
      streak: this.#streak,
    };
    const address = location.protocol.startsWith('http') ? location.href : '';
    void this.#dialogs.share(
      ({ daily }) => daily.share,
      dailyResult(words, language, result, address),
      linesField,
      ({ set }) => set.copied,
    );
  }
}
