import { html, nothing } from 'lit';
import type { HexacodoError } from '../../../src/errors.js';
import { readingOptions } from '../../../src/input.js';
import { KIND_NAMES, LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import type { PuzzleResult, PuzzleSet } from '../../../src/puzzles/set-types.js';
import type { Puzzle, PuzzleKind, PuzzleLevel } from '../../../src/puzzles/types.js';
import { readSeed } from '../../../src/random.js';
import type { Move, Seed, TileSet } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { isEnabled, oneOf, wholeNumber } from '../../models/input.js';
import { featuredOn } from '../../models/puzzle/days.js';
import { forPage, readGiven, readGivenSet } from '../../models/puzzle/given.js';
import { PuzzleSession } from '../../models/puzzle/puzzle-session.js';
import { closeButton } from '../../views/base/controls.js';
import { type Paper, question, solution } from '../../views/puzzle/paper.js';
import { puzzleHintStyles } from '../../views/puzzle/hint.styles.js';
import { navigationStyles } from '../../views/puzzle/navigation.styles.js';
import { paperStyles } from '../../views/puzzle/paper.styles.js';
import { choiceStyles, puzzleStyles } from '../../views/puzzle/puzzle.styles.js';
import { playStyles } from '../../views/styles.js';
import { Table } from '../../views/table/table.js';
import { numeric, plain, seedText, switched, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { followSave, noteEarlierTiles, saveRemedy } from '../shared/saving.js';
import { SharedLink } from '../shared/shared-link.js';
import { browserStorage } from '../shared/storage.js';
import { readAddress, type ScreenOptions } from './options.js';
import { PageDay } from './page-day.js';
import { PuzzleNavigation } from './puzzle-navigation.js';
import { PuzzleScreen } from './puzzle-screen.js';

const offByDefault = { converter: (text: string | null) => text !== null && switched.converter(text) };
const LAST_FIRST_NUMBER = 9999;
const MODES = ['play', 'print', 'solution'] as const;
const PAPERS = { play: undefined, print: question, solution };

/**
 * This element shows [a puzzle](docs/puzzles.md) to play, to print, or with its solution. It is as wide as its parent
 * and as high as a board. Set `height` to change that.
 *
 * @tag hexacodo-puzzle
 * @fires {CustomEvent<{ puzzle: Puzzle; moves: Move[]; hints: number; index?: number; result?: PuzzleResult }>} hexacodo-solved
 *   - The person has solved the puzzle. `moves` has the tiles in their final rotations, and `hints`
 *   counts the hints that were asked for. In a set, `index` is the place of the puzzle, counted from 0, and `result`
 *   is the person's result so far.
 * @csspart table - The area where tiles are laid.
 * @csspart tile - A laid tile. It also has the part of its series, from `series-1` to `series-C`, and the latest tile
 *   has `last`.
 * @csspart hand-tile - A stack of tiles in the hand. It also has the part of its series, from `series-1` to
 *   `series-C`, and the chosen stack has `selected`.
 * @csspart target - A cell to fill, or a cell where the chosen tile can be laid.
 * @csspart draw-button - The button that passes, in a `win` puzzle where the person cannot lay.
 * @csspart hint-button - The button that shows one more step of the hint.
 * @csspart why-not-button - The button that takes the next move as a question, and lays nothing.
 * @csspart line-previous-button - The button that goes back one move in a line of play that a hint shows.
 * @csspart line-next-button - The button that goes forward one move in that line.
 * @csspart line-caption - The caption that says whose move is on show, and how the line ends.
 * @csspart undo-button - The button that takes back the last change.
 * @csspart restart-button - The button that takes every tile back and clears the notes.
 * @csspart redo-button - The button that makes an undone change again. It appears only after an undo.
 * @csspart pencil-button - The button that turns pencil marks on and off, in a `fill` or a `bridge` puzzle.
 * @csspart try-button - The bookmark button, which marks a point to come back to.
 * @csspart undo-try-button - The button that goes back to the marked point.
 * @csspart keep-try-button - The button that keeps what was tried since the marked point.
 * @csspart example-button - The button that shows the example of this kind of puzzle again.
 * @csspart example - The card over the table that holds the example.
 * @csspart status - The line that says what is going on.
 * @csspart choose-button - The heading that names the puzzle. It opens the choice of kind and level, or the overview
 *   of a set.
 * @csspart start-button - The button that starts a puzzle of the chosen kind and level.
 * @csspart next-button - The button that leads on from a solved puzzle.
 * @csspart share-button - The button that gives the link to the puzzle.
 * @csspart settings-button - The button that opens the settings.
 * @csspart streak - The number of days in a row whose daily puzzle is solved.
 * @csspart calendar-button - The button that opens the calendar of the daily puzzles.
 * @csspart day - A day of the calendar.
 * @csspart best-streak - The longest streak, in the calendar.
 * @csspart result-button - The button that shares the result of a daily puzzle.
 * @csspart stars - The number of puzzles in a set that were solved with no hint.
 * @csspart set-puzzle - A puzzle in the overview of a set.
 * @csspart pupil-button - A name that a pupil can pick.
 * @csspart pupil-name - The field for a name, in a set that lists no pupils.
 * @csspart leave-button - The button that goes back to the list of names.
 * @csspart result-code - The field that holds the result code.
 * @csspart copy-button - The button that copies the result code, or its link.
 * @csspart answer - The name of a laid tile, in `solution` mode.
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
    seed: seedText,
    daily: offByDefault,
    featured: offByDefault,
    mode: { reflect: true, useDefault: true },
    hints: switched,
    storageKey: { ...plain, attribute: 'storage-key' },
    streakKey: { ...plain, attribute: 'streak-key' },
    shareUrl: { attribute: 'share-url' },
    set: {},
    firstNumber: { ...numeric, attribute: 'first-number' },
    resultUrl: { attribute: 'result-url' },
    nextUrl: { attribute: 'next-url' },
    tiles: tileSet,
    puzzle: { noAccessor: true },
  };

  /**
   * The [kind](docs/puzzles.md#the-three-kinds) of the first puzzle. The person can then choose another.
   * @type {'fill' | 'bridge' | 'win'}
   */
  kind: PuzzleKind = 'fill';
  /**
   * The [level](docs/puzzle-levels.md) of the first puzzle. The person can then choose another.
   * @type {1 | 2 | 3 | 4 | 5}
   */
  level: PuzzleLevel = 1;
  /** Within one release, the same seed always gives the same first puzzle. */
  seed?: Seed;
  /**
   * Whether to show [the day's puzzle](docs/dailies.md) of this kind and level, which is the same for everyone on the
   * same date.
   */
  daily: boolean = false;
  /**
   * Whether to show the day's one featured puzzle, which gets harder through the week. It takes priority over `kind`
   * and `level`.
   */
  featured: boolean = false;
  /**
   * `print` shows the question for paper, and `solution` shows [the answer](docs/worksheets.md#the-pages). In both,
   * the element is as high as its content unless `height` is set.
   * @type {'play' | 'print' | 'solution'}
   */
  mode: (typeof MODES)[number] = 'play';
  /** Whether the puzzle has the hint button and the "why not" button. */
  hints: boolean = true;
  /**
   * The name under which the element [saves the person's progress](docs/dailies.md#what-is-stored) in the browser.
   * Many sets can share one name. Without it, a reload loses the moves.
   */
  storageKey?: string;
  /**
   * The name under which solved daily puzzles are saved, so that several elements can show one streak. Without it,
   * they are saved under `storage-key`.
   */
  streakKey?: string;
  /**
   * [Puzzles to play in order](docs/sets.md#playing-a-set), as the text of `formatPuzzleSet`. The property also takes
   * the object. It takes priority over `puzzle`, `daily` and `featured`.
   */
  set?: PuzzleSet | string;
  /**
   * The number of the first puzzle, from 1 to 9999, for a set that continues another. The heading then says "Puzzle
   * 9" instead of "1 of 8".
   */
  firstNumber?: number;
  /**
   * In a set, the Copy button copies this text followed by the result code. An example is
   * `https://example.org/class.html#result=`.
   */
  resultUrl?: string;
  /** The page that the last button of a set leads to. The set then shows no result code. */
  nextUrl?: string;
  /**
   * A share link is this text followed by the puzzle. An example is `https://example.org/puzzles.html#puzzle=`.
   * Without it, the link leads to the current page.
   */
  shareUrl?: string;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. New puzzles are made with it, but a link keeps its own tiles.
   */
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
  readonly #day: PageDay = new PageDay(this, this.#session, () => this.#navigation.isOpen);
  readonly #paperTable: Table = new Table(this, {
    scene: () => {
      const { progress, answer } = this.#session;
      return progress && answer && this.#paper?.scene(progress.attempt, answer);
    },
  });
  #given?: unknown;
  /** The properties as they were last applied. */
  #inputs?: unknown[];
  /** There are none while a property is not valid. */
  #options?: ScreenOptions;
  #paper?: Paper;

  constructor() {
    super();
    followSave(this, this.#session);
  }

  /**
   * One puzzle to show, as the text of `formatPuzzle`. It takes priority over `kind`, `level`, `seed`, `daily` and
   * `featured`. The element says so if the puzzle has no solution or several. The property also takes the object.
   * Reading it gives a copy of the puzzle on show, or `undefined` while the first one is being made.
   */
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
    if (this.#options && !this.#paper && this.#navigation.set.needsPupil)
      return this.#navigation.set.renderPupils();
    // With no engine, no other choice would do better.
    if (failed && !progress && !this.#paper && this.shownError?.code !== 'no-wasm')
      return this.#navigation.renderOtherChoice(failed);
    if (progress && !this.#paper) return this.#screen.render();
    if (progress && answer)
      return this.#paper!.render(this.words, progress.attempt, answer, this.#paperTable.render());
    return this.shownError ? nothing : html`<p class="waiting" part="status">${this.words.puzzle.making}</p>`;
  }

  /** A link that cannot be read can be closed, which leaves the page's own puzzle. */
  protected override remedies(): unknown {
    if (this.shownError?.problem && this.#session.progress)
      return closeButton(this.words, () => this.clearError());
    if (!this.#options && this.#link.text !== undefined)
      return closeButton(this.words, () => this.#link.close());
    return saveRemedy(this, this.#session, !!this.#session.progress || this.#navigation.set.needsPupil);
  }

  #applyProperties(): void {
    if (!this.isConnected || this.engineStart()) return;
    const { kind, level, seed, daily, featured, storageKey, streakKey, tiles, mode } = this;
    const shared = this.#link.text;
    const choice = [this.#given, this.set, shared, kind, level, seed, daily, featured, storageKey];
    const day = this.#day.dayFor(choice);
    const rest = [
      streakKey,
      tiles,
      this.hints,
      this.shareUrl,
      this.firstNumber,
      this.resultUrl,
      this.nextUrl,
    ];
    const inputs = (): unknown[] => [choice, day, mode, rest, this.#session.records.set.place];
    if (!differs(inputs(), this.#inputs)) return;
    if (differs(choice, this.#inputs?.[0])) this.#navigation.closeDialog();
    // A listener of an error may read `puzzle`, which comes back here.
    this.#inputs = inputs();
    this.#options = undefined;
    // The puzzle in hand waits, hidden, for a set that is valid.
    if (this.#tiles.isValid) this.#open(day, shared);
    this.#inputs = inputs();
  }

  #open(day: string, shared?: string): void {
    const session = this.#session;
    // Following a link must not cost the person the puzzle that they had in hand.
    const key = (shared && this.storageKey ? `${this.storageKey}:link` : this.storageKey) || undefined;
    const streakKey = this.streakKey || this.storageKey || undefined;
    try {
      this.#paper = PAPERS[oneOf('mode', this.mode, MODES)];
      const { implied, value: tiles } = this.#tiles;
      const set =
        this.set && shared === undefined
          ? readingOptions(['set'], () => readGivenSet(this.set, implied))
          : undefined;
      const given = set?.puzzles[0] ?? this.#readPuzzle(shared);
      const options = this.#readOptions(!!given, set?.hints ?? true);
      const seed = (this.seed ?? '') === '' ? undefined : readSeed(this.seed);
      const choice = {
        ...options.first,
        seed,
        tiles,
        given,
        ...(options.dailyOn && { ...options.dailyOn(day), day, isFeatured: options.dailyOn === featuredOn }),
      };
      this.#options = options;
      session.openSet(set, key);
      const inSet = session.records.set.choice;
      session.open(set && !inSet && !this.#paper ? undefined : { ...choice, ...inSet }, key, streakKey);
      noteEarlierTiles(this, session.hasEarlierTiles && !session.isMaking);
    } catch (error) {
      this.#options = undefined;
      this.#navigation.closeDialog();
      session.openSet();
      session.open();
      this.report(error);
    }
  }

  /** A link that was cut down to nothing is an error too, and never opens the page's own puzzle in its place. */
  #readPuzzle(shared?: string): PuzzlePosition | undefined {
    const puzzle = shared ?? this.#given;
    if (puzzle === undefined) return undefined;
    return readingOptions(shared === undefined ? ['puzzle'] : [], () =>
      readGiven(puzzle, this.#tiles.implied),
    );
  }

  /** A set that gives no puzzle of one kind and level is still a valid set. */
  #onError(error: unknown): void {
    const { failed } = this.#session;
    this.report(error);
    if (!failed || !this.shownError || (error as HexacodoError).code !== 'bad-tiles') return;
    this.shownError.problem = ({ puzzle }) => puzzle.cannotMake(puzzle.kinds[failed.kind], failed.level);
  }

  #readOptions(isGiven: boolean, allowsHints: boolean): ScreenOptions {
    const { shareUrl } = this;
    const first = {
      kind: oneOf('kind', this.kind, KIND_NAMES),
      level: (wholeNumber('level', this.level, 1, LEVEL_COUNT) ?? 1) as PuzzleLevel,
    };
    const [isDaily, isFeatured] = (['daily', 'featured'] as const).map(
      (name) => isEnabled(name, this[name] ?? false) && !isGiven,
    );
    return {
      hints: isEnabled('hints', this.hints) && allowsHints,
      first,
      dailyOn: isFeatured ? featuredOn : isDaily ? () => first : undefined,
      isSaved: !!this.storageKey,
      showsStreak: !!(this.streakKey || this.storageKey),
      linkTo: (puzzle) => (shareUrl ? shareUrl + puzzle : this.#link.addressOf(puzzle)),
      implied: this.#tiles.implied,
      firstNumber: wholeNumber('first-number', this.firstNumber, 1, LAST_FIRST_NUMBER),
      resultUrl: this.resultUrl || undefined,
      nextUrl: readAddress('next-url', this.nextUrl),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-puzzle': HexacodoPuzzle;
  }
  interface GlobalEventHandlersEventMap {
    'hexacodo-solved': CustomEvent<{
      puzzle: Puzzle;
      moves: Move[];
      hints: number;
      index?: number;
      result?: PuzzleResult;
    }>;
  }
}
