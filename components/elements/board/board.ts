import { nothing } from 'lit';
import { fail, HexacodoError } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import type { MatchSource } from '../../../src/match-source.js';
import { parseBoard } from '../../../src/notation/board.js';
import { tidied } from '../../../src/notation/text.js';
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
import { numeric, optionalSwitch, plain, switched, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { DiagramScreen } from './diagram-screen.js';
import './events.js';
import { MatchConnection } from './match-connection.js';
import { PlayScreen } from './play-screen.js';
import { ReplayScreen } from './replay-screen.js';
import { RoundReviews } from './round-reviews.js';

const MODES = ['play', 'diagram', 'replay'] as const;

/**
 * A whole match of HEXACODO, a diagram or a replay.
 *
 * @tag hexacodo-board
 * @fires hexacodo-move - A move has been made: `{ seat, move, source }`.
 * @fires hexacodo-undo - Moves have been taken back.
 * @fires hexacodo-round-start - A round has been dealt or set.
 * @fires hexacodo-round-end - A round is over: `{ result }`.
 * @fires hexacodo-match-end - The match is over: `{ totals, ranks }`.
 * @fires hexacodo-hint - A hint has been found: `{ hint }`.
 * @fires hexacodo-error - Something is shown in the error box: `{ code, message }`.
 * @csspart table - The table.
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, `last` for the latest, and `lit` while its series is.
 * @csspart hand-tile - A stack of the hand, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell on offer.
 * @csspart closed-cell - The cross on a cell that a move closes.
 * @csspart open-cell - The ring on a cell that a move leaves open for its player.
 * @csspart draw-button - The reserve, which draws or passes.
 * @csspart hint-button - Shows one more step of the hint.
 * @csspart tutor - The answers to the tutor's question.
 * @csspart think-button - Takes back the move that the tutor doubts.
 * @csspart why-button - Gives the tutor's reason.
 * @csspart anyway-button - Plays the move that the tutor doubts.
 * @csspart undo-button - Takes back the last thing that a person did.
 * @csspart redo-button - Makes again what was undone. It is there only after an undo.
 * @csspart status - The line that says what is going on.
 * @csspart seat - A seat of the strip, also named `current` on its turn.
 * @csspart hand-over - The button that shows the next person's hand.
 * @csspart new-game-button - Opens the new-game panel.
 * @csspart match-kind - A card of the new-game panel, also named `rulebook` or `fair`.
 * @csspart start-button - Starts the match that the panel describes.
 * @csspart settings-button - Opens the settings.
 * @csspart next-button - Deals the next round, or starts another match.
 * @csspart stop-button - Ends the match after this round.
 * @csspart review-button - Opens the review of a round.
 * @csspart share-button - Gives the link to a finished round.
 * @csspart slider - The slider of a replay.
 * @csspart chart - The chart of a review.
 * @csspart summary - What the deal gave and what the play gave, in a review.
 * @csspart try-button - Lets the person look for the better move of a review.
 * @csspart play-on-button - Plays on against the bots from a position of a review.
 * @csspart back-button - Goes back to the review.
 * @csspart standing - A seat's row of the results.
 * @csspart results - The count at the end of a round.
 * @csspart error - The error box.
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
    seed: plain,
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

  /** One of `human`, `easy`, `medium`, `expert` or a key of `bots` for each seat. */
  players: string[] = [...DEFAULT_PLAYERS];
  /** A name for each seat. In the attribute, commas separate them. */
  names: string[] = [];
  /** The same seed gives the same deals. */
  seed?: Seed;
  /** By default, the match goes on until the players stop. */
  rounds?: number;
  /** The seat that opens the first round, counted from 0. */
  opener: number = 0;
  /** Who opens each later round. */
  nextOpener: 'winner' | 'rotate' = 'winner';
  /** `even` deals hands that offset the opener's lead. It needs two or three players. */
  deal: 'random' | 'even' = 'random';
  /** Whether every touching edge must match, or one is enough. */
  contact: 'all' | 'any' = 'all';
  /** Whether a player who could lay may draw instead. */
  draw: 'forced' | 'free' = 'forced';
  /** From 2 to 10. */
  handSize: number = 8;
  /** Another tile set: the data, JSON or the text of `formatTiles`. A record keeps its own. */
  tiles?: TileSet | string;
  /** Bots of the page's own, by the name that `players` gives them. */
  bots: Record<string, Bot> = {};
  /** A match that is played somewhere else. The board then draws that one, and saves nothing. */
  source?: MatchSource;

  /** A match, a position to look at, or a round to step through. */
  mode: (typeof MODES)[number] = 'play';
  /** The board of a diagram, in notation. A replay of a plain list starts from it. */
  position?: string;
  /** A placement that a diagram shows with its verdict. */
  attempt?: string;
  /** What a replay shows: the text of `formatRecord`, or a plain list of moves. */
  record?: string;
  /** `targets` shows the cells and turns the tile for you. */
  assist: 'targets' | 'none' = 'targets';
  /** `open` shows every hand, with no hand-over between people. */
  hands: 'hidden' | 'open' = 'hidden';
  /** Whether there is a hint button. The attribute is `on` or `off`. */
  hints: boolean = true;
  /** Whether the board asks before a costly move. The attribute is `on` or `off`. Unset, the person's setting decides. */
  tutor?: boolean;
  /** Saves the match in the browser under this name. */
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

  /** A copy of the round on the board. Setting it starts a new match from a copy. */
  get game(): Game | undefined {
    this.#applyProperties();
    return this.#mode === 'replay' ? this.#replay.game : this.#mode === 'play' ? this.#match.game : undefined;
  }

  set game(game: Game | undefined) {
    // What is not a game is kept as it is, for the error to name.
    this.#given = game?.clone?.() ?? game ?? undefined;
    this.requestUpdate();
  }

  /** Starts a match with the same players and rules. With no seed, the deal is a fresh one. */
  newGame(options?: { seed?: Seed }): void {
    this.#matchInPlay().newGame(options?.seed);
  }

  /** Makes a move for the seat whose turn it is. An illegal move throws, and changes nothing. */
  play(move: Move | string): void {
    this.#matchInPlay().playForScript(move);
  }

  /** Goes back to the last decision of a person, if there is one. */
  undo(): void {
    this.#matchInPlay().takeBack();
  }

  /** Shows the whole hint for the person to play. It rejects with an `AbortError` if the position changes first. */
  async hint(): Promise<Hint> {
    this.#matchInPlay();
    return structuredClone(await this.#play.hint());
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
    return closeButton(this.words, () => this.#reviews.dismissError());
  }

  #matchInPlay(): MatchConnection {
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
    const placed = parseBoard(this.position ?? '', rules.tiles);
    if (mode === 'diagram') this.#diagram.show(readDiagram(placed, tidied(this.attempt), rules));
    else
      this.#replay.showRecord(
        tidied(this.record),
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
