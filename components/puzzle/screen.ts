import { html, nothing, type TemplateResult } from 'lit';
import { placementsIn } from '../../src/puzzles/step.js';
import type { PuzzleLevel } from '../../src/puzzles/types.js';
import type { Placement } from '../../src/types.js';
import { renderReserve, renderStacks } from '../laying/hand.js';
import { button, copyText, icon, once, settingsFields, sheet } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { NEXT, RESTART, SETTINGS, SHARE, UNDO } from '../shared/icons.js';
import { names } from '../shared/markup.js';
import { commonWords } from '../shared/words.js';
import { cellsAround } from '../table/geometry.js';
import { faultsOf } from '../table/scene.js';
import { gridOver } from './grid.js';
import { FLAME, KIND_ICONS } from './icons.js';
import { linkTo } from './link.js';
import { renderChooser, renderLink } from './panels.js';
import type { Play } from './play.js';
import { dayOf, type Progress, streakOn } from './progress.js';
import { describeFlaw, puzzleWords } from './words.js';

const STACKS_IN_A_ROW = 4;

export interface ScreenOptions {
  hints: boolean;
  /** The level that follows a puzzle which has none. */
  level: PuzzleLevel;
  shareUrl?: string;
  showsStreak: boolean;
}

/** The screen of a puzzle in play, with its panels. */
export class Screen {
  readonly #host: HexacodoElement;
  readonly #play: Play;
  /** Renders the panel that is open. */
  #panel?: () => TemplateResult;

  constructor(host: HexacodoElement, play: Play) {
    this.#host = host;
    this.#play = play;
  }

  render(progress: Progress, options: ScreenOptions): TemplateResult {
    const host = this.#host;
    const play = this.#play;
    const { attempt } = progress;
    const { problem, played, solved } = attempt.standing;
    const words = host.words(puzzleWords);
    const disabled = solved || attempt.awaitsReply || play.keeper.isMaking;
    play.laying.offer({
      tiles: problem.rules.tiles,
      placed: [...problem.board],
      hand: [...problem.hands[0]!],
      allowed: attempt.allowed(play.laying.choice?.series),
      holes: [...problem.cells],
      disabled: disabled || attempt.isStuck,
    });
    const undo = { icon: UNDO, label: host.words(commonWords).undo, onClick: () => play.undo() };
    const restart = { icon: RESTART, label: words.restart, onClick: () => play.takeBack(played) };

    // The hand comes before the table in the page, so that Tab reaches it first.
    return html`<div class="play" ?inert=${!!this.#panel}>
        <div class=${names({ tray: true, few: new Set(attempt.start.hands[0]).size <= STACKS_IN_A_ROW })}>
          ${this.#tray(progress, options)}
        </div>
        <div class="bar">
          ${button({ ...undo, part: 'undo-button', disabled: !attempt.canUndo })}
          ${host.statusLine(this.#prompt())}
          ${options.hints ? play.coach.renderButton(attempt, disabled) : nothing}
        </div>
        ${this.#table()}
        <div class="top wrap">
          ${this.#title(progress, options)}
          ${
            problem.kind === 'win'
              ? html`<div class="opponent row" role="group" aria-label=${words.opponent}>
                  ${words.opponent}
                  ${renderStacks(host.language, problem.rules.tiles, [...problem.hands[1]!])}
                </div>`
              : nothing
          }
          ${button({ ...restart, part: 'restart-button', disabled: !played.length })}
          ${button({ icon: SHARE, label: words.share, part: 'share-button', onClick: () => this.#share(options) })}
        </div>
      </div>
      ${this.#panel?.()}`;
  }

  #prompt(): string {
    const { attempt, keeper, laying } = this.#play;
    const { problem, solved } = attempt.standing;
    const words = this.#host.words(puzzleWords);
    if (keeper.isMaking) return words.making;
    if (solved) return words.solved;
    if (attempt.awaitsReply) return words.thinking;
    if (attempt.isStuck) return words.stuck[problem.kind];
    if (laying.choice) return laying.prompt;
    return `${words.goals[problem.kind](problem.turns)} ${describeFlaw(this.#host.language, keeper.answer)}`.trim();
  }

  #tray({ attempt, level }: Progress, options: ScreenOptions): TemplateResult {
    const play = this.#play;
    const words = this.#host.words(puzzleWords);
    if (attempt.standing.solved) {
      const onClick = once(() => play.keeper.choose(attempt.start.kind, level ?? options.level));
      const busy = play.keeper.isMaking;
      return button({
        icon: NEXT,
        label: words.next,
        text: true,
        primary: true,
        part: 'next-button',
        busy,
        onClick,
      });
    }
    const mustPass = !attempt.awaitsReply && !attempt.isStuck && attempt.legalMoves[0]?.kind === 'pass';
    const pass = { label: words.pass, count: 0, invites: true, onClick: () => play.play({ kind: 'pass' }) };
    return html`${play.laying.renderHand(play.coach.step?.series)}${mustPass ? renderReserve(pass) : nothing}`;
  }

  #table(): TemplateResult {
    const { attempt, coach, laying } = this.#play;
    const { problem, played, conflicts, solved } = attempt.standing;
    const { marked, ghost, imagined } = coach.step ?? {};
    const laid = placementsIn(played);
    const extent = problem.kind === 'fill' || solved ? [] : cellsAround([...attempt.start.board]);
    const title = (): string => this.#host.words(commonWords).settings;
    const onClick = (): void => this.#open(title, () => settingsFields(this.#host));
    return laying.renderTable({
      marked,
      ghost,
      imagined,
      ...{ grid: problem.kind === 'bridge' && !solved ? gridOver(extent) : [] },
      pickable: solved || problem.kind === 'win' ? [] : laid,
      faults: conflicts.flatMap(({ move, refusal }) => faultsOf(move as Placement, refusal)),
      last: solved ? undefined : laid.at(-1),
      extent,
      overlay: html`<div class="corner">
        ${button({ icon: SETTINGS, label: title(), part: 'settings-button', onClick })}
      </div>`,
    });
  }

  #title({ attempt, level, isDaily, streak }: Progress, options: ScreenOptions): TemplateResult {
    const host = this.#host;
    const words = host.words(puzzleWords);
    const { kind } = attempt.start;
    const days = options.showsStreak && streakOn(dayOf(new Date()), streak);
    const onClick = (): void => {
      const wish = { kind, level: level ?? options.level };
      const start = (): void => {
        this.#panel = undefined;
        this.#play.keeper.choose(wish.kind, wish.level);
      };
      this.#open(
        () => host.words(puzzleWords).choose,
        () => renderChooser(host, wish, start),
      );
    };
    const note = [isDaily && words.today, level && `${words.level} ${level}`].filter(Boolean).join(' · ');
    return html`<div class="heading row grow">
      <button type="button" class="button text" part="choose-button" title=${words.choose} @click=${onClick}>
        ${icon(KIND_ICONS[kind])} <span class="name">${words.kinds[kind]} <small>${note}</small></span>
      </button>
      ${
        days
          ? html`<b class="streak row" part="streak" role="img" aria-label=${words.streak(days)}>
              ${icon(FLAME)}${days}
            </b>`
          : nothing
      }
    </div>`;
  }

  #open(title: () => string, body: () => unknown): void {
    const close = (): void => {
      this.#panel = undefined;
      this.#host.requestUpdate();
    };
    this.#panel = () => sheet(this.#host, title(), close, body());
    this.#host.requestUpdate();
  }

  async #share({ shareUrl }: ScreenOptions): Promise<void> {
    const host = this.#host;
    const link = linkTo(this.#play.attempt.link, shareUrl);
    const title = (): string => host.words(puzzleWords).share;
    let note = '';
    this.#open(title, () => renderLink(title(), link, note));
    if (await copyText(link)) host.announce((note = host.words(commonWords).copied));
  }
}
