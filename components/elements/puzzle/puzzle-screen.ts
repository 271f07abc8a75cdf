import { html, type TemplateResult } from 'lit';
import { sameCell } from '../../../src/cells.js';
import { findHint } from '../../../src/puzzles/hint.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import type { PuzzleHint, PuzzleLevel } from '../../../src/puzzles/types.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Move, Placement, TileSet } from '../../../src/types.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import { forPage } from '../../models/puzzle/given.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { dayOf, streakOn } from '../../models/puzzle/streak.js';
import type { KindAndLevel } from '../../models/puzzle/types.js';
import { settingsButton, undoButtons } from '../../views/base/controls.js';
import type { Offer } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import type { HintPlan } from '../../views/hint/hint.js';
import { renderChooser } from '../../views/puzzle/chooser.js';
import { puzzleHintSteps } from '../../views/puzzle/hint.js';
import { puzzlePrompt, puzzleScene, renderPuzzle } from '../../views/puzzle/puzzle.js';
import { describeMove, describeRefusal } from '../../views/table/describe.js';
import { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';
import { HintControl } from '../shared/hint-control.js';

export interface ScreenOptions {
  hints: boolean;
  /** The level that follows a puzzle which has none. */
  level: PuzzleLevel;
  showsStreak: boolean;
  linkTo: (puzzle: string) => string;
  /** The set of a puzzle that names none. */
  implied: TileSet;
}

/** Wires a puzzle in play to the table, the hand, the hint and the dialogs. */
export class PuzzleScreen {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #options: () => ScreenOptions | undefined;
  readonly #laying: Laying;
  readonly #hints: HintControl<PuzzleHint>;
  readonly #dialogs: Dialogs;
  /** What is pressed in the chooser, until it is started. */
  #chosen?: KindAndLevel;

  /** @param options There are none while this screen is not on show. */
  constructor(host: HexacodoElement, session: PuzzleSession, options: () => ScreenOptions | undefined) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    this.#dialogs = new Dialogs(host);
    this.#laying = new Laying(host, {
      offer: (chosen) => this.#offer(chosen),
      scene: () => ({ ...puzzleScene(this.#attempt), ...this.#hints.scene() }),
      check: (tile) => this.#attempt.check(tile),
      lay: (tile) => session.play(tile),
      pickTile: (tile) =>
        this.#takeBack(this.#attempt.played.filter((move) => sameCell(move as Placement, tile))),
    });
    this.#hints = new HintControl(host, this.#laying, {
      search: (signal) => runSearchAsync(() => findHint(this.#attempt.start, this.#attempt), { signal }),
      plan: (hint) => this.#plan(hint),
      onFound: () => session.countHint(),
    });

    let shown: Attempt | undefined;
    session.subscribe(() => {
      if (shown === session.progress?.attempt) return;
      shown = session.progress?.attempt;
      this.#hints.clear();
      this.#laying.reset();
    });
  }

  get #attempt(): Attempt {
    return this.#session.progress!.attempt;
  }

  /** Nothing can be asked of the puzzle for now. */
  get #isIdle(): boolean {
    return this.#attempt.solved || this.#attempt.awaitsReply || this.#session.isMaking;
  }

  render(): TemplateResult {
    const [host, session, laying, options] = [this.#host, this.#session, this.#laying, this.#options()!];
    const { words } = host;
    const { attempt, level, isDaily, streak } = session.progress!;
    const { isMaking, answer } = session;
    const shown = { kind: attempt.start.kind, level: level ?? options.level };
    const prompt = isMaking
      ? words.puzzle.making
      : laying.choice
        ? laying.prompt
        : puzzlePrompt(words, attempt, answer);
    const screen = renderPuzzle(words, {
      attempt,
      level,
      isDaily,
      isMaking,
      streak: options.showsStreak ? streakOn(dayOf(new Date()), streak) : 0,
      isCovered: this.#dialogs.isOpen,
      table: laying.renderTable(settingsButton(this.#host.words, () => this.#dialogs.openSettings())),
      hand: laying.renderHand({ hinted: this.#hints.series }),
      undo: undoButtons(words, session),
      status: host.statusLine(prompt),
      hintButton: options.hints ? this.#hints.renderButton(this.#isIdle) : undefined,
      onPass: () => session.play({ kind: 'pass' }),
      onRestart: () => this.#takeBack(attempt.played),
      onChoose: () => this.#choose(shown),
      onNext: () => isMaking || session.makeAnother(shown),
      onShare: () => void this.#dialogs.share(({ puzzle }) => puzzle.share, options.linkTo(attempt.link)),
    });
    return html`${screen}${this.#dialogs.render()}`;
  }

  /** The way on when the first puzzle could not be made. */
  renderOtherChoice(failed: KindAndLevel): TemplateResult {
    return html`<div class="sheet">${this.#renderChooser(failed)}</div>`;
  }

  /** Tells the person and the page of a move, theirs or the opponent's. */
  reportMove(move: Move, { awaitsReply: isReply }: Attempt): void {
    const host = this.#host;
    const { words } = host;
    const { attempt, hints } = this.#session.progress!;
    const { start, position, played, conflicts, isStuck } = attempt;
    const table = { tiles: start.rules.tiles, placed: [...position.board] };
    const tile = move.kind === 'place' ? move : undefined;
    if (tile) host.announce(words.puzzle.laid(isReply, describeMove(words, table, tile)));
    else host.say(isStuck ? '' : words.puzzle.passed(isReply));
    if (tile && isReply) this.#laying.table.land(tile, host.animations.spotOf('.opponent .stacks'));

    const conflict = conflicts.find((each) => each.move === played.at(-1));
    if (conflict) {
      host.chime('refuse');
      host.say(describeRefusal(words, table, conflict.refusal, tile));
    } else if (isStuck) host.announce(words.puzzle.stuck[start.kind]);
    if (!attempt.solved) return;
    host.announce(words.puzzle.solved);
    host.celebrate();
    const puzzle = forPage(writePuzzle(start), this.#options()!.implied);
    host.emit('hexacodo-solved', { puzzle, moves: structuredClone(played), hints });
  }

  #offer(chosen?: string): Offer | undefined {
    if (!this.#options() || !this.#session.progress) return undefined;
    const attempt = this.#attempt;
    const { rules, board, hands, cells } = attempt.position;
    return {
      tiles: rules.tiles,
      placed: [...board],
      hand: [...hands[0]!],
      allowed: attempt.allowed(chosen),
      holes: [...cells],
      disabled: this.#isIdle || attempt.isStuck,
    };
  }

  /** After a mistake, one more press takes it back. */
  #plan(hint: PuzzleHint): HintPlan {
    const { words } = this.#host;
    const action = { label: words.puzzleHint.takeBack, run: () => this.#takeBack(hint.takeBack) };
    return {
      steps: puzzleHintSteps(words, this.#attempt.rules, this.#laying.offer, hint),
      action: hint.takeBack.length ? action : undefined,
    };
  }

  #takeBack(moves: Move[]): void {
    if (!moves.length || !this.#session.takeBack(moves)) return;
    this.#host.announce(this.#host.words.puzzle.inHand(this.#attempt.position.hands[0]!.length));
  }

  #choose(shown: KindAndLevel): void {
    this.#chosen = undefined;
    this.#dialogs.open(
      (words) => words.puzzle.choose,
      () => this.#renderChooser(shown),
    );
  }

  #renderChooser(first: KindAndLevel): TemplateResult {
    const chosen = this.#chosen ?? first;
    const change = (next: KindAndLevel): void => {
      this.#chosen = next;
      this.#host.requestUpdate();
    };
    const start = (): void => {
      this.#chosen = undefined;
      this.#dialogs.close();
      this.#session.choose(chosen);
    };
    return renderChooser(this.#host.words, chosen, change, start);
  }
}
