import { html, nothing, type TemplateResult } from 'lit';
import { placementsIn } from '../../../src/notation/moves.js';
import type { PuzzleSolutions } from '../../../src/puzzles/types.js';
import type { Move, Placement } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import type { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { undoButtons } from '../../views/base/controls.js';
import { classes } from '../../views/base/markup.js';
import { canTurn, type Offer } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import { describeNotes, noteDrawings, offersNotes, tryButtons } from '../../views/puzzle/notes.js';
import { puzzlePrompt, puzzleScene, renderPuzzle } from '../../views/puzzle/puzzle.js';
import { describeMove, describeRefusal } from '../../views/table/describe.js';
import type { Scene } from '../../views/table/scene.js';
import type { HexacodoElement } from '../shared/element.js';
import type { ScreenOptions } from './options.js';
import { PuzzleExample } from './puzzle-example.js';
import { PuzzleHints } from './puzzle-hints.js';
import type { PuzzleNavigation } from './puzzle-navigation.js';
import { PuzzlePencil } from './puzzle-pencil.js';

/** Wires a puzzle in play to the table, the hand, the notes and the hints. */
export class PuzzleScreen {
  readonly #host: HexacodoElement;
  readonly #session: PuzzleSession;
  readonly #options: () => ScreenOptions | undefined;
  readonly #laying: Laying;
  readonly #hints: PuzzleHints;
  readonly #navigation: PuzzleNavigation;
  readonly #pencil: PuzzlePencil;
  readonly #example: PuzzleExample;
  #turned?: { of: Attempt; answer?: PuzzleSolutions; attempt: Attempt };
  /** A hint has been given in this position. */
  #isHinted = false;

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
      scene: () => this.#scene(),
      describe: (cell) => describeNotes(host.words, this.#attempt, cell),
      check: (tile) => (this.#pencil.isOn ? { ok: true } : this.#attempt.check(tile)),
      intercept: (tile) => this.#takeQuestion(tile) || this.#pencil.takeMark(tile),
      lay: (tile) => session.play(tile),
      pickTile: (tile) => this.#takeBack([tile]),
      pickCell: (cell) => this.#pencil.pickCell(cell),
      pickSeries: (series) => this.#pencil.pickSeries(series),
    });
    this.#hints = new PuzzleHints(host, this.#laying, {
      attempt: () => this.#forHints,
      isOffered: () => !!options()?.hints,
      // Open rotations cannot be judged until the solutions are known.
      isIdle: () => this.#isIdle || (!session.answer && this.#attempt.unsettled.length > 0),
      count: () => this.#countHint(),
      takeBack: (moves) => this.#takeBack(moves),
    });

    this.#pencil = new PuzzlePencil(host, this.#laying, {
      attempt: () => (options() ? session.progress?.attempt : undefined),
      isIdle: () => this.#isIdle || this.#attempt.isStuck,
      edit: (attempt) => session.edit(attempt),
    });
    this.#example = new PuzzleExample(
      host,
      () => (options() ? session.progress?.attempt : undefined),
      () => !!options()?.isSaved,
    );

    let shown: Attempt | undefined;
    session.subscribe(() => {
      const [before, attempt] = [shown, session.progress?.attempt];
      shown = attempt;
      // A note changes neither the hint nor the tile that is chosen.
      if (before?.start === attempt?.start && !differs(attempt?.played, before?.played)) return;
      if (before?.link !== attempt?.link) this.#pencil.putDown();
      this.#isHinted = false;
      this.#hints.clear();
      this.#laying.reset();
    });
  }

  get #attempt(): Attempt {
    return this.#session.progress!.attempt;
  }

  get #forHints(): Attempt {
    const [of, { answer }] = [this.#attempt, this.#session];
    if (this.#turned?.of !== of || this.#turned.answer !== answer)
      this.#turned = { of, answer, attempt: of.turnedLike(answer?.solutions ?? []) };
    return this.#turned.attempt;
  }

  /** A hint's tiles must be seen to match, so the open ones then lie as it takes them. */
  get #shown(): Attempt {
    return this.#isHinted && !this.#forHints.conflicts.length ? this.#forHints : this.#attempt;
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
      : (this.#pencil.prompt ??
        (laying.choice ? laying.prompt : puzzlePrompt(words, attempt, session.answer)));
    const caption = hints.renderCaption();
    const screen = renderPuzzle(words, {
      attempt,
      shown: hints.position ?? attempt.position,
      isCovered: navigation.isOpen,
      isExplaining: hints.isExplaining,
      isCrowded: hints.hasStepper || (hints.isExplaining && session.canRedo),
      showsLine: caption !== nothing,
      heading: navigation.renderHeading(),
      shareButton: navigation.renderShareButton(),
      onward: navigation.renderOnward(),
      table: laying.renderTable([
        navigation.renderSettingsButton(),
        this.#renderTools(),
        caption,
        this.#example.render(),
      ]),
      hand: laying.renderHand({ hinted: hints.series }),
      pencilButton: this.#pencil.renderButton(),
      undo: undoButtons(words, session),
      status: host.statusLine(hints.prompt ?? prompt),
      hintButton: hints.renderButtons(),
      onPass: () => session.play({ kind: 'pass' }),
      onRestart: () => this.#restart(),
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
    // The tile may have turned as it was laid.
    const tile = move.kind === 'place' ? placementsIn(played).at(-1) : undefined;
    if (tile) host.announce(words.puzzle.laid(isReply, describeMove(words, table, tile)));
    else host.say(isStuck ? '' : words.puzzle.passed(isReply));
    if (tile && isReply) this.#laying.table.land(tile, host.animations.spotOf('.opponent .stacks'));

    if (tile && attempt.unsettled.includes(tile)) host.announce(words.puzzleNotes.unsettled);

    const conflict = conflicts.find((each) => each.move === played.at(-1));
    if (conflict) {
      host.chime('refuse');
      host.say(describeRefusal(words, table, conflict.refusal, tile));
    } else if (isStuck && !attempt.rules.hasOpponent) host.announce(words.puzzle.stuck[start.kind]);
    this.#hints.afterMove();
    if (!attempt.solved) return;
    host.announce(words.puzzle.solved);
    host.celebrate();
    this.#navigation.reportSolved();
  }

  #offer(chosen?: string): Offer | undefined {
    if (!this.#options() || !this.#session.progress) return undefined;
    const attempt = this.#shown;
    const { rules, board, hands, cells } = attempt.position;
    return {
      tiles: rules.tiles,
      placed: [...board],
      hand: [...hands[0]!],
      allowed: attempt.allowed(chosen),
      holes: [...cells],
      disabled: this.#isIdle || attempt.isStuck,
      ...(chosen ? {} : this.#hints.offer),
      ...this.#pencil.offer,
    };
  }

  #scene(): Partial<Scene> {
    const scene = this.#hints.sceneOver({ ...puzzleScene(this.#shown), ...this.#pencil.scene });
    // No mark shows through a tile that a hint lays over it.
    const covered = [scene.placed, scene.imagined, scene.ghost].flatMap((tiles) => tiles ?? []);
    const notes = noteDrawings(this.#attempt, covered, this.#isHinted);
    return { ...scene, drawings: [...notes, ...(scene.drawings ?? [])] };
  }

  /** Returns true if the tile was a question. It is asked in its best rotation, which the person need not choose. */
  #takeQuestion(tile: Placement): boolean {
    const attempt = this.#forHints;
    const question = attempt.atItsBest(tile, this.#session.answer?.solutions ?? []);
    if (!this.#hints.takeQuestion(question)) return false;
    // A wrong contact is no hint, unless it takes the solution's rotations to show it.
    if (attempt !== this.#shown && attempt.rules.refusalOf(attempt.position, question)) this.#countHint();
    return true;
  }

  #countHint(): void {
    this.#isHinted = true;
    this.#pencil.putDown();
    this.#session.countHint();
  }

  /** The two places beside the settings: the example and a try, or the two ways to end the try. */
  #renderTools(): unknown {
    const [attempt, { words }] = [this.#attempt, this.#host];
    if (attempt.solved) return nothing;
    const { tryBegun, tryUndone, tryKept } = words.puzzleNotes;
    const trying = tryButtons(words, attempt, {
      canBegin: !this.#isIdle && !attempt.isStuck,
      onBegin: () => this.#edit(attempt.withTryBegun(), tryBegun),
      onBack: () => this.#edit(attempt.beforeTry(), tryUndone),
      onKeep: () => this.#edit(attempt.withTryKept(), tryKept),
    });
    const { choice, offer } = this.#laying;
    return html`<div
      class=${classes({ 'corner tools': true, 'beside-turn': choice && canTurn(choice, offer) })}
    >
      ${attempt.tried ? nothing : this.#example.renderButton()}${offersNotes(attempt) ? trying : nothing}
    </div>`;
  }

  #takeBack(moves: Move[]): void {
    if (moves.length && this.#session.takeBack(moves)) this.#announceHand();
  }

  #restart(): void {
    if (this.#session.edit(this.#attempt.restarted())) this.#announceHand();
  }

  #edit(attempt: Attempt, sentence: string): void {
    if (this.#session.edit(attempt)) this.#host.say(sentence);
  }

  #announceHand(): void {
    const host = this.#host;
    host.say();
    host.announce(host.words.puzzle.inHand(this.#attempt.position.hands[0]!.length));
  }
}
