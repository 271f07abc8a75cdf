import { html, nothing } from 'lit';
import type { HexacodoError } from '../../../src/errors.js';
import { KIND_NAMES, LEVEL_COUNT } from '../../../src/puzzles/kinds/index.js';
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
import { numeric, plain, switched, tileSet } from '../shared/attributes.js';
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
 * A puzzle with one solution: to play, to print, or solved.
 *
 * @tag hexacodo-puzzle
 * @fires hexacodo-solved - The person has solved it: `{ puzzle, moves, hints }`, and in a set `index` and `result`.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, and `last` for the latest.
 * @csspart hand-tile - A stack of the hand, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell to fill, or one on offer.
 * @csspart draw-button - Passes, in a `win` where the person must.
 * @csspart hint-button - Shows one more step of the hint.
 * @csspart why-not-button - Takes the next move as a question, and lays nothing.
 * @csspart line-previous-button - Goes back one move in a line that a hint plays out.
 * @csspart line-next-button - Goes on one move in that line.
 * @csspart line-caption - Says whose move of that line is on show, and how the line ends.
 * @csspart undo-button - Undoes the last change.
 * @csspart restart-button - Takes every tile back, and clears the notes.
 * @csspart redo-button - Makes again what was undone. It is there only after an undo.
 * @csspart pencil-button - Turns pencil marks on and off, in a `fill` or a `bridge`.
 * @csspart try-button - Marks the point to try from.
 * @csspart undo-try-button - Goes back to that point.
 * @csspart keep-try-button - Keeps what was tried.
 * @csspart example-button - Shows the example of the kind again.
 * @csspart example - That example, over the table.
 * @csspart status - The line that says what is going on.
 * @csspart choose-button - Names the puzzle, and opens the choice of kind and level, or the overview of a set.
 * @csspart start-button - Starts a puzzle of the chosen kind and level.
 * @csspart next-button - Leads on from a puzzle that is solved.
 * @csspart share-button - Gives the link to the puzzle.
 * @csspart settings-button - Opens the settings.
 * @csspart streak - How many days in a row have had their daily solved.
 * @csspart calendar-button - Opens the calendar of the dailies.
 * @csspart day - A day of the calendar.
 * @csspart best-streak - The longest streak, in the calendar.
 * @csspart result-button - Shares the result of a daily.
 * @csspart stars - How many puzzles of a set were solved with no hint.
 * @csspart set-puzzle - A puzzle in the overview of a set.
 * @csspart pupil-button - A name that a pupil picks.
 * @csspart pupil-name - The field for a name, in a set that lists none.
 * @csspart leave-button - Goes back to the names.
 * @csspart result-code - The field that holds the result code.
 * @csspart copy-button - Copies the result code, or its link.
 * @csspart answer - In `solution` mode, the name of a tile that is laid.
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

  /** The kind of the first puzzle. */
  kind: PuzzleKind = 'fill';
  /** From 1 to 5. */
  level: PuzzleLevel = 1;
  /** Within one release, the same seed gives the same puzzle. */
  seed?: Seed;
  /** Gives everyone the same puzzle on the same calendar date. */
  daily: boolean = false;
  /** The day's one featured puzzle, which gets harder through the week. It wins over `kind` and `level`. */
  featured: boolean = false;
  /** To play, the question to print, or its answer. */
  mode: (typeof MODES)[number] = 'play';
  /** Whether there is a hint button. The attribute is `on` or `off`. */
  hints: boolean = true;
  /** Keeps the person's progress in the browser under this name. */
  storageKey?: string;
  /** Keeps the solved dailies under this name instead, so that several elements show one streak. */
  streakKey?: string;
  /** Puzzles to play in order: the text of `formatPuzzleSet`, or as a property the object. It wins over `puzzle`. */
  set?: PuzzleSet | string;
  /** The number of a set's first puzzle. */
  firstNumber?: number;
  /** What is copied as a result is this text, then the code. */
  resultUrl?: string;
  /** Where the end of a set leads. There is then no result code. */
  nextUrl?: string;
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
    if (!this.#tiles.isValid) return nothing;
    if (this.shownError?.problem && this.#session.progress)
      return closeButton(this.words, () => this.clearError());
    if (!this.#options && this.#link.text !== undefined)
      return closeButton(this.words, () => this.#link.close());
    return saveRemedy(this, this.#session, !!this.#session.progress || this.#navigation.set.needsPupil);
  }

  #applyProperties(): void {
    if (!this.isConnected) return;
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
      const set = this.set && !shared ? readGivenSet(this.set, implied) : undefined;
      const puzzle = shared || this.#given;
      const given = set?.puzzles[0] ?? (puzzle ? readGiven(puzzle, implied) : undefined);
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
