import { nothing } from 'lit';
import { fail, HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { readingOptions } from '../../../src/input.js';
import type { MatchSource } from '../../../src/match-source.js';
import { parseBoard } from '../../../src/notation/board.js';
import { tidied } from '../../../src/notation/text.js';
import { engineStart, requireEngine, whenReady } from '../../../src/ready.js';
import type { Bot, Hint, Move, Seed, TileSet } from '../../../src/types.js';
import { differs } from '../../models/data.js';
import { readDiagram } from '../../models/diagram.js';
import { oneOf } from '../../models/input.js';
import {
  DEFAULT_PLAYERS,
  playerKinds,
  readRules,
  splitNames,
  splitPlayers,
} from '../../models/match/options.js';
import { button, closeButton } from '../../views/base/controls.js';
import { boardStyles } from '../../views/board/board.styles.js';
import { lineupStyles } from '../../views/board/lineup.styles.js';
import { resultStyles } from '../../views/board/results.styles.js';
import { replayStyles } from '../../views/replay/replay.styles.js';
import { rankingStyles } from '../../views/seats/ranking.styles.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { playStyles } from '../../views/styles.js';
import { numeric, optionalSwitch, plain, seedText, switched, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { DiagramScreen } from './diagram-screen.js';
import './events.js';
import { MatchConnection } from './match-connection.js';
import { PlayScreen } from './play-screen.js';
import { ReplayScreen } from './replay-screen.js';
import { RoundReviews } from './round-reviews.js';

const MODES = ['play', 'diagram', 'replay'] as const;

/**
 * The board plays a whole match of HEXACODO, or shows a diagram or a replay. [The board's page](docs/board.md)
 * explains each use. It is as wide as its parent and as high as fits the window, up to 720 px.
 *
 * A change to `players`, `seed`, `rounds`, `opener`, `next-opener`, `deal`, `contact`, `draw`, `hand-size` or `tiles`
 * starts a new match. A change to another attribute does not. Restoring a saved match and stepping through a replay
 * fire no event but `hexacodo-error`.
 *
 * @tag hexacodo-board
 * @fires {CustomEvent<{ seat: number; move: Move; source: 'user' | 'bot' | 'script' | 'remote' }>} hexacodo-move - A
 *   move has been made. `source` says who made it: a person, a bot, the method `play`, or the match in the `source`
 *   property.
 * @fires hexacodo-undo - Moves have been taken back.
 * @fires hexacodo-round-start - A round has been dealt, or the page has set one.
 * @fires {CustomEvent<{ result: Result }>} hexacodo-round-end - The last move of a round has been made. It fires
 *   again if that move is undone and made again.
 * @fires {CustomEvent<{ totals: number[]; ranks: number[] }>} hexacodo-match-end - The last round is over, or the
 *   players have pressed "Stop here".
 * @fires {CustomEvent<{ hint: Hint }>} hexacodo-hint - A hint has been found. It fires once for each position in
 *   which a hint is asked for.
 * @csspart table - The area where tiles are laid.
 * @csspart tile - A laid tile. It also has the part of its series, from `series-1` to `series-C`. The latest tile has
 *   `last`, and the tiles of a highlighted series have `lit`. Its attribute `data-cell` is its cell, as `q,r`.
 * @csspart hand-tile - A stack of tiles in the hand. It also has the part of its series, from `series-1` to
 *   `series-C`, and the chosen stack has `selected`. Its attribute `data-series` is its series.
 * @csspart target - A cell where the chosen tile can be laid. Its attribute `data-cell` is the cell.
 * @csspart closed-cell - The cross on a cell that a move closes. Its attribute `data-at` is the cell.
 * @csspart open-cell - The ring on a cell that a move leaves open for its player. Its attribute `data-at` is the
 *   cell.
 * @csspart draw-button - The reserve, which the person presses to draw or to pass.
 * @csspart hint-button - The button that shows one more step of the hint.
 * @csspart tutor - The group of answers to the tutor's question.
 * @csspart think-button - The answer that takes back the move that the tutor doubts.
 * @csspart why-button - The answer that asks for the tutor's reason.
 * @csspart anyway-button - The answer that plays the move anyway.
 * @csspart undo-button - The button that takes back the last thing that a person did.
 * @csspart redo-button - The button that makes an undone change again. It appears only after an undo.
 * @csspart status - The line that says what is going on.
 * @csspart seat - A seat above the table. The seat to play also has the part `current`. Its attribute `data-seat` is
 *   its number.
 * @csspart hand-over - The button that shows the next person's hand.
 * @csspart new-game-button - The button that opens the new-game panel.
 * @csspart match-kind - A card of the new-game panel. It also has the part `rulebook` or `fair`.
 * @csspart start-button - The "Play" button of the new-game panel.
 * @csspart settings-button - The button that opens the settings.
 * @csspart next-button - The button that deals the next round, or starts another match.
 * @csspart stop-button - The button that ends the match after this round.
 * @csspart review-button - The button that opens the review of a round.
 * @csspart share-button - The button that gives the link to a finished round.
 * @csspart slider - The slider of a replay.
 * @csspart chart - The chart of a review.
 * @csspart summary - The sentence of a review that tells luck from skill.
 * @csspart try-button - The button of a review that lets the person look for a better move.
 * @csspart play-on-button - The button of a review that plays on against the bots from the position on show.
 * @csspart back-button - The button that ends a practice and goes back to the review.
 * @csspart standing - One seat's row in the results. Its attribute `data-seat` is the number of the seat.
 * @csspart results - The results at the end of a round.
 */
export class HexacodoBoard extends HexacodoElement {
  static override styles = [
    playStyles,
    seatStyles,
    rankingStyles,
    boardStyles,
    lineupStyles,
    resultStyles,
    replayStyles,
  ];
  static override properties = {
    players: { converter: splitPlayers, hasChanged: differs },
    names: { converter: splitNames, hasChanged: differs },
    seed: seedText,
    rounds: numeric,
    opener: numeric,
    nextOpener: { attribute: 'next-opener' },
    deal: {},
    contact: {},
    draw: {},
    handSize: { ...numeric, attribute: 'hand-size' },
    tiles: tileSet,
    bots: { attribute: false },
    source: { attribute: false },
    mode: { reflect: true, useDefault: true },
    position: {},
    attempt: {},
    record: {},
    assist: {},
    hands: {},
    hints: switched,
    tutor: optionalSwitch,
    storageKey: { ...plain, attribute: 'storage-key' },
    // Declared so that a `game` set before the script has loaded is picked up.
    game: { attribute: false, noAccessor: true },
  };

  /**
   * Who takes each of the two to six seats: `human`, `easy`, `medium`, `expert` or a key of `bots`. In the attribute,
   * spaces or commas separate them.
   * @default ['human', 'medium']
   */
  players: string[] = [...DEFAULT_PLAYERS];
  /**
   * A name for each seat. In the attribute, commas separate them. A name may be empty, and only its first 200
   * characters are shown.
   */
  names: string[] = [];
  /** The same seed always gives the same deals. Without one, each match has fresh deals. */
  seed?: Seed;
  /** The number of rounds in the match. Without it, the match goes on until the players stop. */
  rounds?: number;
  /** The seat that opens the first round, counted from 0. */
  opener: number = 0;
  /** Who opens each later round: the winner of the last round, or each player in turn. */
  nextOpener: 'winner' | 'rotate' = 'winner';
  /**
   * `even` deals hands that offset the opener's advantage, for [a fair match](docs/board.md#a-fair-match). It needs
   * two or three players.
   */
  deal: 'random' | 'even' = 'random';
  /** With `all`, every edge that a new tile touches must match. With `any`, one matching edge is enough. */
  contact: 'all' | 'any' = 'all';
  /** With `forced`, a player draws only when no tile fits. With `free`, a player who could lay may draw instead. */
  draw: 'forced' | 'free' = 'forced';
  /** The number of tiles that each player is dealt, from 2 to 10. */
  handSize: number = 8;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. A record keeps its own tiles.
   */
  tiles?: TileSet | string;
  /**
   * The page's own [bots](docs/bots.md), by the names that `players` uses. While the page loads, the board waits for
   * a bot that `players` names. After that, set both properties together.
   */
  bots: Record<string, Bot> = {};
  /**
   * [A match that is played elsewhere](docs/board.md#a-match-played-elsewhere). The board then draws that match, runs
   * no bots and saves nothing.
   */
  source?: MatchSource;

  /**
   * Whether the board plays a match, shows [a diagram](docs/board.md#diagrams) or shows
   * [a replay](docs/board.md#replays).
   * @type {'play' | 'diagram' | 'replay'}
   */
  mode: (typeof MODES)[number] = 'play';
  /** The tiles on the table of a diagram, in notation. A replay of a plain list of moves also starts from them. */
  position?: string;
  /** A placement that a diagram shows, with the reason why it is legal or not. */
  attempt?: string;
  /** The round that a replay shows: the text of `formatRecord`, or a plain list of moves. */
  record?: string;
  /**
   * With `targets`, the board lights the cells where the chosen tile fits, and turns the tile. With `none`, the
   * person finds the cell and turns the tile.
   */
  assist: 'targets' | 'none' = 'targets';
  /** With `hidden`, a hand-over screen hides each hand between two people. With `open`, every hand is shown. */
  hands: 'hidden' | 'open' = 'hidden';
  /** Whether the board has a hint button. */
  hints: boolean = true;
  /**
   * Whether [the tutor](docs/board.md#the-tutor) asks before a costly move. Without it, the person's setting decides.
   */
  tutor?: boolean;
  /**
   * The name under which the board [saves its match](docs/board.md#saving) in the browser. Without it, a reload loses
   * the match.
   */
  storageKey?: string;

  readonly #match: MatchConnection = new MatchConnection(this);
  readonly #replay: ReplayScreen = new ReplayScreen(this, () => this.#runMatchIfShown(), this.#match);
  readonly #reviews: RoundReviews = new RoundReviews(
    this,
    this.#replay,
    () => !/diagram|replay/i.test(this.mode),
  );
  readonly #diagram: DiagramScreen = new DiagramScreen(this);
  readonly #play: PlayScreen = new PlayScreen(this, this.#match, this.#reviews);
  #given?: unknown;
  /** The properties as they were last applied. */
  #inputs: unknown[] = [];
  /** The mode on show. There is none while a property is not valid. */
  #mode?: (typeof MODES)[number];

  /**
   * A copy of the round on the board. A finished round stays until the person asks for the next one. Setting it
   * starts a new match from a copy, with that game's rules and number of seats. The medium bot takes any seat that
   * `players` does not name.
   */
  get game(): Game | undefined {
    this.#applyProperties();
    return this.#mode === 'replay' ? this.#replay.game : this.#mode === 'play' ? this.#match.game : undefined;
  }

  set game(game: Game | undefined) {
    // What is not a game is kept as it is, for the error to name.
    this.#given = game?.clone?.() ?? game ?? undefined;
    this.requestUpdate();
  }

  /** Starts a new match with the same players and rules. Without a seed, the deal is a fresh one. */
  newGame(options?: { seed?: Seed }): void {
    this.#matchInPlay().newGame(options?.seed);
  }

  /** Makes a move for the seat whose turn it is. An illegal move throws a `HexacodoError` and changes nothing. */
  play(move: Move | string): void {
    this.#matchInPlay().playForScript(move);
  }

  /** Goes back to the last decision of a person, if there is one in this round. */
  undo(): void {
    this.#matchInPlay().takeBack();
  }

  /**
   * Shows the whole hint, and resolves to it. It rejects with a `HexacodoError` if no person is to play, and with an
   * `AbortError` if the position changes first.
   */
  async hint(): Promise<Hint> {
    return whenReady(async () => {
      this.#matchInPlay();
      return structuredClone(await this.#play.hint());
    });
  }

  /** A script further down the page may yet bring a bot that `players` names, so the first render waits for it. */
  protected override async scheduleUpdate(): Promise<void> {
    const isKnown = (kind: string): boolean => playerKinds(this.bots).includes(kind);
    if (!this.hasUpdated && document.readyState !== 'complete' && ![this.players].flat().every(isKnown)) {
      await new Promise((resolve) => {
        // The first may be past already, and nothing tells.
        for (const type of ['DOMContentLoaded', 'load']) addEventListener(type, resolve, { once: true });
      });
    }
    return super.scheduleUpdate();
  }

  /** A replay is part of the update, even where its code comes later. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#replay.ready;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    this.#applyProperties();
  }

  protected override updated(): void {
    // A listener may have set a property in the middle of the update.
    this.#applyProperties();
  }

  protected content(): unknown {
    if (this.#replay.isOpen) return this.#replay.render();
    return this.#mode === 'play' ? this.#play.render() : this.#diagram.render();
  }

  protected override remedies(): unknown {
    if (!this.#mode) return nothing;
    if (this.#mode === 'play' && this.#match.isUnreadable && !this.#replay.isOpen) {
      return button({ label: this.words.common.startAfresh, primary: true, onClick: () => this.newGame() });
    }
    // A browser does not ask again for a module that failed, and a replay has nothing to show without it.
    if (this.#mode === 'replay' && this.shownError?.code === 'load-failed')
      return button({ label: this.words.common.reload, primary: true, onClick: () => location.reload() });
    return closeButton(this.words, () => this.#reviews.dismissError());
  }

  /** A diagram or a replay that is left with nothing to show gives way to a game. */
  protected override setBack(property: string): void {
    super.setBack(property);
    if (['position', 'record'].includes(property) && !this.position && !this.record) this.mode = 'play';
  }

  #matchInPlay(): MatchConnection {
    requireEngine();
    this.#applyProperties();
    if (!this.#mode) throw new HexacodoError(this.shownError!.code, this.shownError!.message);
    if (this.#mode !== 'play') fail('bad-option', `A board in mode "${this.#mode}" has no match to play.`);
    return this.#match;
  }

  #runMatchIfShown(): void {
    this.#match.setShown(this.#mode === 'play' && !this.#replay.isOpen);
  }

  /** Brings the screen in line with the properties. Methods call it too, so that they need not wait for a render. */
  #applyProperties(): void {
    if (engineStart()) return;
    // Bots and sources are not plain data: the first are compared by their names, and the second by identity.
    const standIns: Record<string, unknown> = {
      bots: Object.keys(this.bots ?? {}),
      game: [this.#given],
      source: 0,
    };
    const properties = Object.keys(HexacodoBoard.properties).map(
      (name) => standIns[name] ?? this[name as keyof this],
    );
    const [old, inputs] = [
      this.#inputs,
      (this.#inputs = [this.source, this.#reviews.link.text, ...properties]),
    ];
    if (inputs[0] === old[0] && !inputs.some((value, index) => differs(value, old[index]))) return;
    if (!this.#mode || this.#mode !== this.mode) this.clearError();
    this.requestUpdate();
    try {
      this.#configure();
    } catch (error) {
      this.#mode = undefined;
      this.#closeScreens();
      this.report(error);
    }
    this.#runMatchIfShown();
  }

  #closeScreens(): void {
    this.#diagram.show(undefined);
    this.#replay.close();
    this.#reviews.forgetLink();
  }

  #configure(): void {
    const mode = oneOf('mode', this.mode, MODES);
    if (mode !== this.#mode) {
      this.#mode = undefined;
      this.#closeScreens();
    }
    // Set first, so that a listener of the first event finds the game.
    this.#mode = mode;
    if (mode === 'play') {
      this.#match.configure(this.#given);
      if (this.#match.isLocal && this.#match.save.hasEarlierTiles) this.say(this.words.common.earlierTiles);
      return this.#reviews.followLink();
    }
    const rules = readRules(this);
    const placed = readingOptions(['position'], () => parseBoard(this.position ?? '', rules.tiles));
    if (mode === 'diagram')
      this.#diagram.show(readingOptions(['attempt'], () => readDiagram(placed, tidied(this.attempt), rules)));
    else
      this.#replay.showRecord(
        String(this.record ?? ''),
        placed,
        rules,
        splitPlayers(this.players),
        splitNames(this.names),
      );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-board': HexacodoBoard;
  }
}
