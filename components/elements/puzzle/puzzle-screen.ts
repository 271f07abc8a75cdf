import { html, type TemplateResult } from 'lit';
import { sameCell } from '../../../src/cells.js';
import type { Move, Placement } from '../../../src/types.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { undoButtons } from '../../views/base/controls.js';
import type { Offer } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import { puzzlePrompt, puzzleScene, renderPuzzle } from '../../views/puzzle/puzzle.js';
import { describeMove, describeRefusal } from '../../views/table/describe.js';
import type { HexacodoElement } from '../shared/element.js';
import type { ScreenOptions } from './options.js';
import { PuzzleHints } from './puzzle-hints.js';
import type { PuzzleNavigation } from './puzzle-navigation.js';

/** Wires a puzzle in play to the table, the hand and the hints. */
export class PuzzleScreen {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #options: () => ScreenOptions | undefined;
  readonly #laying: Laying;
  readonly #hints: PuzzleHints;
  readonly #navigation: PuzzleNavigation;

  /** @param options There are none while this screen is not on show. */
  constructor(
    host: HexacodoElement,
    session: PuzzleSession,
    navigation: PuzzleNavigation,
    options: () => ScreenOptions | undefined,
  ) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    this.#navigation = navigation;
    this.#laying = new Laying(host, {
      offer: (chosen) => this.#offer(chosen),
      scene: () => this.#hints.sceneOver(puzzleScene(this.#attempt)),
      check: (tile) => this.#attempt.check(tile),
      intercept: (tile) => this.#hints.takeQuestion(tile),
      lay: (tile) => session.play(tile),
      pickTile: (tile) =>
        this.#takeBack(this.#attempt.played.filter((move) => sameCell(move as Placement, tile))),
    });
    this.#hints = new PuzzleHints(host, this.#laying, {
      attempt: () => this.#attempt,
      isOffered: () => !!options()?.hints,
      isIdle: () => this.#isIdle,
      count: () => session.countHint(),
      takeBack: (moves) => this.#takeBack(moves),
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
    const [host, session, laying, hints] = [this.#host, this.#session, this.#laying, this.#hints];
    const [{ words }, attempt, navigation] = [host, this.#attempt, this.#navigation];
    const prompt = session.isMaking
      ? words.puzzle.making
      : laying.choice
        ? laying.prompt
        : puzzlePrompt(words, attempt, session.answer);
    const screen = renderPuzzle(words, {
      attempt,
      shown: hints.position ?? attempt.position,
      isCovered: navigation.isOpen,
      heading: navigation.renderHeading(),
      shareButton: navigation.renderShareButton(),
      onward: navigation.renderOnward(),
      table: laying.renderTable([navigation.renderSettingsButton(), hints.renderOverlay()]),
      hand: laying.renderHand({ hinted: hints.series }),
      undo: undoButtons(words, session),
      status: host.statusLine(hints.prompt ?? prompt),
      hintButton: hints.renderButtons(),
      onPass: () => session.play({ kind: 'pass' }),
      onRestart: () => this.#takeBack(attempt.played),
    });
    return html`${screen}${navigation.renderDialog()}`;
  }

  /** Tells the person and the page of a move, theirs or the opponent's. */
  reportMove(move: Move, { awaitsReply: isReply }: Attempt): void {
    const host = this.#host;
    const { words } = host;
    const attempt = this.#attempt;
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
    this.#hints.afterMove();
    if (!attempt.solved) return;
    host.announce(words.puzzle.solved);
    host.celebrate();
    this.#navigation.reportSolved();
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

  #takeBack(moves: Move[]): void {
    if (!moves.length || !this.#session.takeBack(moves)) return;
    this.#host.announce(this.#host.words.puzzle.inHand(this.#attempt.position.hands[0]!.length));
  }
}
