import { html, nothing } from 'lit';
import { LEVEL_COUNT } from '../../src/puzzles/levels.js';
import { KINDS, writePuzzle } from '../../src/puzzles/problem.js';
import type { Puzzle, PuzzleKind, PuzzleLevel } from '../../src/puzzles/types.js';
import { readSeed } from '../../src/random.js';
import type { Move, Seed } from '../../src/types.js';
import { differs, isEnabled, numeric, oneOf, plain, switched, wholeNumber } from '../shared/attributes.js';
import { button } from '../shared/controls.js';
import { HexacodoElement } from '../shared/element.js';
import { playStyles } from '../shared/play.styles.js';
import { commonWords } from '../shared/words.js';
import type { Request } from './keeper.js';
import { claimSharedPuzzle, readGiven } from './link.js';
import { renderAnswer, renderQuestion } from './paper.js';
import { Play } from './play.js';
import { dayOf } from './progress.js';
import { choiceStyles, puzzleStyles } from './puzzle.styles.js';
import { Screen, type ScreenOptions } from './screen.js';
import { puzzleWords } from './words.js';

const MODES = ['play', 'print', 'solution'] as const;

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
  static override styles = [playStyles, choiceStyles, puzzleStyles];
  static override properties = {
    kind: {},
    level: numeric,
    seed: plain,
    daily: { converter: (text: string | null) => text !== null && switched.converter(text) },
    mode: { reflect: true, useDefault: true },
    hints: switched,
    storageKey: { ...plain, attribute: 'storage-key' },
    shareUrl: { attribute: 'share-url' },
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

  readonly #play = new Play(this);
  readonly #screen = new Screen(this, this.#play);
  #given?: unknown;
  /** The properties that say which puzzle to show, as they were last followed. */
  #inputs?: unknown;
  /** There are none while a property is not valid. */
  #options?: ScreenOptions & { mode: (typeof MODES)[number] };

  /** A copy of the puzzle on show, once there is one. Set it to a puzzle, or to the text of `formatPuzzle`. */
  get puzzle(): Puzzle | undefined {
    this.#follow();
    const start = this.#play.keeper.progress?.attempt.start;
    return start && writePuzzle(start);
  }

  set puzzle(puzzle: Puzzle | string | undefined) {
    this.#given = puzzle || undefined;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    this.#follow();
  }

  protected content(): unknown {
    const { keeper, laying } = this.#play;
    const { progress, answer } = keeper;
    const options = this.#options;
    if (options?.mode === 'play' && progress) return this.#screen.render(progress, options);
    if (options && progress && answer) {
      const render = options.mode === 'print' ? renderQuestion : renderAnswer;
      return render(this.language, laying.table, progress.attempt.start, answer);
    }
    return this.problem
      ? nothing
      : html`<p class="waiting" part="status">${this.words(puzzleWords).making}</p>`;
  }

  /** With a puzzle on show, the only fault can be in the save. Saving over it keeps it aside. */
  protected override remedies(): unknown {
    const { keeper } = this.#play;
    const onClick = (): void => {
      this.problem = undefined;
      keeper.save();
      this.requestUpdate();
    };
    return keeper.progress ? button({ label: this.words(commonWords).startAfresh, onClick }) : nothing;
  }

  #follow(): void {
    const { kind, level, seed, daily, mode, hints, storageKey, shareUrl } = this;
    const inputs = [this.#given, kind, level, seed, daily, storageKey, mode, hints, shareUrl];
    if (!this.isConnected || !differs(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    const { keeper } = this.#play;
    if (!this.#options) this.problem = undefined;
    this.#options = this.guard(() => {
      const screen = { mode: oneOf('mode', mode, MODES), hints: isEnabled('hints', hints), shareUrl };
      const shared = screen.mode === 'play' && claimSharedPuzzle(this);
      const request = this.#readRequest(shared || this.#given);
      // Following a link must not cost the person the puzzle that they had in hand.
      const key = shared ? undefined : storageKey;
      keeper.open(request, key);
      return { ...screen, level: request.level, showsStreak: !!key };
    });
    if (!this.#options) keeper.open();
  }

  #readRequest(given: unknown): Request {
    const { seed, daily } = this;
    return {
      kind: oneOf('kind', this.kind, KINDS),
      level: (wholeNumber('level', this.level, 1, LEVEL_COUNT) ?? 1) as PuzzleLevel,
      seed: (seed ?? '') === '' ? undefined : readSeed(seed),
      day: isEnabled('daily', daily ?? false) ? dayOf(new Date()) : undefined,
      given: given ? readGiven(given) : undefined,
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
