import { html, nothing, type TemplateResult } from 'lit';
import { placementsIn } from '../../src/puzzles/step.js';
import type { PuzzleLevel } from '../../src/puzzles/types.js';
import type { Placement } from '../../src/types.js';
import { renderReserve } from '../laying/hand.js';
import { button, once } from '../shared/controls.js';
import type { HexacodoElement } from '../shared/element.js';
import { NEXT, RESTART, SHARE, UNDO } from '../shared/icons.js';
import { names } from '../shared/markup.js';
import { Panel } from '../shared/panel.js';
import { commonWords } from '../shared/words.js';
import { cellsAround } from '../table/geometry.js';
import { faultsOf } from '../table/scene.js';
import { renderChooser, type Wish } from './chooser.js';
import { gridOver } from './grid.js';
import { renderHeading } from './heading.js';
import { linkTo } from './link.js';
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
  readonly #panel: Panel;

  constructor(host: HexacodoElement, play: Play) {
    this.#host = host;
    this.#play = play;
    this.#panel = new Panel(host);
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
    const share = (): void =>
      void this.#panel.share(() => host.words(puzzleWords).share, linkTo(attempt.link, options.shareUrl));
    const streak = options.showsStreak ? streakOn(dayOf(new Date()), progress.streak) : 0;
    const wish = { kind: problem.kind, level: progress.level ?? options.level };
    const isSmallHand = new Set(attempt.start.hands[0]).size <= STACKS_IN_A_ROW;

    // The hand comes before the table in the page, so that Tab reaches it first.
    return html`<div class="play" ?inert=${!!this.#panel.render}>
        <div class=${names({ tray: true, few: isSmallHand })}>${this.#tray(wish)}</div>
        <div class="bar">
          ${button({ ...undo, part: 'undo-button', disabled: !attempt.canUndo })}
          ${host.statusLine(this.#prompt())}
          ${options.hints ? play.coach.renderButton(attempt, disabled) : nothing}
        </div>
        ${this.#table()}
        <div class="top wrap">
          ${renderHeading(host.language, progress, streak, () => this.#choose({ ...wish }))}
          ${button({ ...restart, part: 'restart-button', disabled: !played.length })}
          ${button({ icon: SHARE, label: words.share, part: 'share-button', onClick: share })}
        </div>
      </div>
      ${this.#panel.render?.()}`;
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

  #tray({ kind, level }: Wish): TemplateResult {
    const play = this.#play;
    const { attempt } = play;
    const words = this.#host.words(puzzleWords);
    if (attempt.standing.solved) {
      const onClick = once(() => play.keeper.makeAnother(kind, level));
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
    // A try that fails goes away with its sentence, once the person picks up a tile.
    const isStale = laying.choice && coach.step?.ghost && !coach.step.isAnswer;
    const { marked, ghost, imagined } = (!isStale && coach.step) || {};
    const laid = placementsIn(played);
    const extent = problem.kind === 'fill' || solved ? [] : cellsAround([...attempt.start.board]);
    return laying.renderTable({
      marked,
      ghost,
      imagined,
      grid: problem.kind === 'bridge' && !solved ? gridOver(extent) : [],
      pickable: solved || problem.kind === 'win' ? [] : laid,
      faults: conflicts.flatMap(({ move, refusal }) => faultsOf(move as Placement, refusal)),
      last: solved ? undefined : laid.at(-1),
      extent,
      overlay: html`<div class="corner">${this.#panel.settingsButton()}</div>`,
    });
  }

  #choose(wish: Wish): void {
    const host = this.#host;
    const start = (): void => {
      this.#panel.close();
      this.#play.keeper.choose(wish.kind, wish.level);
    };
    this.#panel.open(
      () => host.words(puzzleWords).choose,
      () => renderChooser(host, wish, start),
    );
  }
}
