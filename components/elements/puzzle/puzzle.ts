import { html, nothing } from 'lit';
import type { HexacodoError } from '../../../src/errors.js';
import { KIND_NAMES, LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import type { Puzzle, PuzzleKind, PuzzleLevel } from '../../../src/puzzles/types.js';
import { readSeed } from '../../../src/random.js';
import type { Move, Seed, TileSet } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { isEnabled, oneOf, wholeNumber } from '../../models/input.js';
import { forPage, readGiven } from '../../models/puzzle/given.js';
import { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { dayOf } from '../../models/puzzle/streak.js';
import type { PuzzleChoice } from '../../models/puzzle/types.js';
import { closeButton } from '../../views/base/controls.js';
import { type Paper, question, solution } from '../../views/puzzle/paper.js';
import { puzzleHintStyles } from '../../views/puzzle/hint.styles.js';
import { navigationStyles } from '../../views/puzzle/navigation.styles.js';
import { paperStyles } from '../../views/puzzle/paper.styles.js';
import { choiceStyles, puzzleStyles } from '../../views/puzzle/puzzle.styles.js';
import { playStyles } from '../../views/styles.js';
import { Table } from '../../views/table/table.js';
import { numeric, plain, switched, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { followSave, noteEarlierTiles, saveRemedy } from '../shared/saving.js';
import { SharedLink } from '../shared/shared-link.js';
import { browserStorage } from '../shared/storage.js';
import type { ScreenOptions } from './options.js';
import { PuzzleNavigation } from './puzzle-navigation.js';
import { PuzzleScreen } from './puzzle-screen.js';

const MODES = ['play', 'print', 'solution'] as const;
const PAPERS = { play: undefined, print: question, solution };

/**
 * A puzzle with one solution: to play, to print, or solved.
 *
 * @tag hexacodo-puzzle
 * @fires hexacodo-solved - The person has solved it: `{ puzzle, moves, hints }`.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, and `last` for the latest.
 * @csspart hand-tile - A stack of the hand, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell to fill, or one on offer.
 * @csspart draw-button - Passes, in a `win` where the person must.
 * @csspart hint-button - Shows one more step of the hint.
 * @csspart undo-button - Undoes the last change.
 * @csspart restart-button - Takes every tile back.
 * @csspart redo-button - Makes again what was undone. It is there only after an undo.
 * @csspart status - The line that says what is going on.
 * @csspart choose-button - Names the puzzle, and opens the choice of kind and level.
 * @csspart start-button - Starts a puzzle of the chosen kind and level.
 * @csspart next-button - Starts another puzzle like the one just solved.
 * @csspart share-button - Gives the link to the puzzle.
 * @csspart settings-button - Opens the settings.
 * @csspart streak - How many days in a row have had a puzzle solved.
 * @csspart error - The error box.
 */
export class HexacodoPuzzle extends HexacodoElement {
  static override styles = [
    playStyles,
    choiceStyles,
    puzzleStyles,
    puzzleHintStyles,
    navigationStyles,
    paperStyles,
  ];
  static override properties = {
    kind: {},
    level: numeric,
    seed: plain,
    daily: { converter: (text: string | null) => text !== null && switched.converter(text) },
    mode: { reflect: true, useDefault: true },
    hints: switched,
    storageKey: { ...plain, attribute: 'storage-key' },
    shareUrl: { attribute: 'share-url' },
    tiles: tileSet,
    puzzle: { noAccessor: true },
  };

  /** The kind of the first puzzle. */
  kind: PuzzleKind = 'fill';
  /** From 1 to 5. */
  level: PuzzleLevel = 1;
  /** Within one release, the same seed gives the same puzzle. */
  seed?: Seed;
  /** Gives everyone the same puzzle on the same calendar date. */
  daily: boolean = false;
  /** To play, the question to print, or its answer. */
  mode: (typeof MODES)[number] = 'play';
  /** Whether there is a hint button. The attribute is `on` or `off`. */
  hints: boolean = true;
  /** Keeps the puzzle in hand, its moves and the streak in the browser under this name. */
  storageKey?: string;
  /** A share link is this text, then the puzzle. By default, the link leads to this page. */
  shareUrl?: string;
  /** Another tile set: the data, JSON or the text of `formatTiles`. A link keeps its own. */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this, () => this.#session.error);
  readonly #session: PuzzleSession = new PuzzleSession(browserStorage, {
    onError: (error) => this.#onError(error),
    onMove: (move, before) => this.#screen.reportMove(move, before),
  });
  readonly #link: SharedLink = new SharedLink(
    this,
    'hexacodo-puzzle',
    () => !/print|solution/i.test(this.mode),
  );
  readonly #navigation: PuzzleNavigation = new PuzzleNavigation(this, this.#session, () => this.#options!);
  readonly #screen: PuzzleScreen = new PuzzleScreen(this, this.#session, this.#navigation, () =>
    this.#paper ? undefined : this.#options,
  );
  readonly #paperTable: Table = new Table(this, {
    scene: () => {
      const { progress, answer } = this.#session;
      return progress && answer && this.#paper?.scene(progress.attempt, answer);
    },
  });
  #given?: unknown;
  /** The properties as they were last applied. */
  #inputs?: unknown;
  /** There are none while a property is not valid. */
  #options?: ScreenOptions;
  #paper?: Paper;

  constructor() {
    super();
    followSave(this, this.#session);
  }

  /** A copy of the puzzle on show, once there is one. Set it to a puzzle, or to the text of `formatPuzzle`. */
  get puzzle(): Puzzle | undefined {
    this.#applyProperties();
    const start = this.#session.progress?.attempt.start;
    return start && forPage(writePuzzle(start), this.#tiles.implied);
  }

  set puzzle(puzzle: Puzzle | string | undefined) {
    this.#given = puzzle || undefined;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    this.#applyProperties();
    if (this.shownError?.problem && !this.#session.failed) this.clearError();
  }

  protected content(): unknown {
    const { progress, answer, failed } = this.#session;
    if (!this.#tiles.isValid) return nothing;
    if (failed && !progress && !this.#paper) return this.#navigation.renderOtherChoice(failed);
    if (progress && !this.#paper) return this.#screen.render();
    if (progress && answer)
      return this.#paper!.render(this.words, progress.attempt, answer, this.#paperTable.render());
    return this.shownError ? nothing : html`<p class="waiting" part="status">${this.words.puzzle.making}</p>`;
  }

  /** A link that cannot be read can be closed, which leaves the page's own puzzle. */
  protected override remedies(): unknown {
    if (!this.#tiles.isValid) return nothing;
    if (this.shownError?.problem && this.#session.progress)
      return closeButton(this.words, () => this.clearError());
    if (!this.#options && this.#link.text !== undefined)
      return closeButton(this.words, () => this.#link.close());
    return saveRemedy(this, this.#session, !!this.#session.progress);
  }

  #applyProperties(): void {
    const { kind, level, seed, daily, mode, hints, storageKey, shareUrl, tiles } = this;
    const shared = this.#link.text;
    const inputs = [this.#given, shared, kind, level, seed, daily, storageKey, mode, hints, shareUrl, tiles];
    if (!this.isConnected || !differs(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.#options = undefined;
    // The puzzle in hand waits, hidden, for a set that is valid.
    if (!this.#tiles.isValid) return;
    try {
      this.#paper = PAPERS[oneOf('mode', mode, MODES)];
      const choice = this.#readChoice(shared || this.#given);
      // Following a link must not cost the person the puzzle that they had in hand.
      const key = shared ? undefined : storageKey;
      const linkTo = (puzzle: string): string =>
        shareUrl ? shareUrl + puzzle : this.#link.addressOf(puzzle);
      const { implied } = this.#tiles;
      this.#options = {
        hints: isEnabled('hints', hints),
        level: choice.level,
        showsStreak: !!key,
        linkTo,
        implied,
      };
      this.#session.open(choice, key);
      noteEarlierTiles(this, this.#session.hasEarlierTiles && !this.#session.isMaking);
    } catch (error) {
      this.#options = undefined;
      this.#session.open();
      this.report(error);
    }
  }

  /** A set that gives no puzzle of one kind and level is still a valid set. */
  #onError(error: unknown): void {
    const { failed } = this.#session;
    this.report(error);
    if (!failed || !this.shownError || (error as HexacodoError).code !== 'bad-tiles') return;
    this.shownError.problem = ({ puzzle }) => puzzle.cannotMake(puzzle.kinds[failed.kind], failed.level);
  }

  #readChoice(given: unknown): PuzzleChoice {
    const { seed, daily } = this;
    return {
      kind: oneOf('kind', this.kind, KIND_NAMES),
      level: (wholeNumber('level', this.level, 1, LEVEL_COUNT) ?? 1) as PuzzleLevel,
      seed: (seed ?? '') === '' ? undefined : readSeed(seed),
      day: isEnabled('daily', daily ?? false) ? dayOf(new Date()) : undefined,
      tiles: this.#tiles.value,
      given: given ? readGiven(given, this.#tiles.implied) : undefined,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-puzzle': HexacodoPuzzle;
  }
  interface GlobalEventHandlersEventMap {
    'hexacodo-solved': CustomEvent<{ puzzle: Puzzle; moves: Move[]; hints: number }>;
  }
}
