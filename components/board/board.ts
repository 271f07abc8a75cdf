import { nothing } from 'lit';
import { fail, HexacodoError } from '../../src/errors.js';
import type { Game } from '../../src/game.js';
import { MAX_PLAYERS } from '../../src/limits.js';
import { parseBoard } from '../../src/notation/board.js';
import type { Bot, Hint, Move, Seed, TileSet } from '../../src/types.js';
import { differs, numeric, oneOf, plain, switched } from '../shared/attributes.js';
import { button, closeButton } from '../shared/controls.js';
import { HexacodoElement } from '../shared/element.js';
import { playStyles } from '../shared/play.styles.js';
import { tidied } from '../shared/tidy.js';
import { commonWords } from '../shared/words.js';
import { boardStyles } from './board.styles.js';
import { readDiagram, renderDiagram } from './diagram.js';
import './events.js';
import type { Flow } from './flow.js';
import { claimSharedRecord } from './link.js';
import { DEFAULT_PLAYERS, playerKinds, readRules, readScreen, splitNames, splitPlayers } from './options.js';
import { PlayMode } from './play-mode.js';
import { readRecording, readSharedRecord } from './recording.js';
import { replayStyles } from './replay.styles.js';
import { resultStyles } from './results.styles.js';
import { seatStyles } from './seats.styles.js';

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
 * @csspart tile - A laid tile, also named `series-1` to `series-C`, and `last` for the latest.
 * @csspart hand-tile - A stack of the hand, also named by its series, and `selected` when it is chosen.
 * @csspart target - A cell on offer.
 * @csspart draw-button - The reserve, which draws or passes.
 * @csspart hint-button - Shows one more step of the hint.
 * @csspart undo-button - Goes back to the last decision of a person.
 * @csspart status - The line that says what is going on.
 * @csspart seat - A seat of the strip, also named `current` on its turn.
 * @csspart hand-over - The button that shows the next person's hand.
 * @csspart new-game-button - Opens the new-game panel.
 * @csspart start-button - Starts the match that the panel describes.
 * @csspart settings-button - Opens the settings.
 * @csspart next-button - Deals the next round, or starts another match.
 * @csspart stop-button - Ends the match after this round.
 * @csspart review-button - Opens the review of a round.
 * @csspart share-button - Gives the link to a finished round.
 * @csspart slider - The slider of a replay.
 * @csspart chart - The chart of a review.
 * @csspart standing - A seat's row of the results.
 * @csspart results - The count at the end of a round.
 * @csspart error - The error box.
 */
export class HexacodoBoard extends HexacodoElement {
  static override styles = [playStyles, seatStyles, boardStyles, resultStyles, replayStyles];
  static override properties = {
    players: { converter: splitPlayers, hasChanged: differs },
    names: { converter: splitNames, hasChanged: differs },
    seed: plain,
    rounds: numeric,
    opener: numeric,
    nextOpener: { attribute: 'next-opener' },
    contact: {},
    draw: {},
    handSize: { ...numeric, attribute: 'hand-size' },
    tiles: { attribute: false, hasChanged: differs },
    bots: { attribute: false },
    mode: { reflect: true, useDefault: true },
    position: {},
    attempt: {},
    record: {},
    assist: {},
    hands: {},
    hints: switched,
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
  /** Whether every touching edge must match, or one is enough. */
  contact: 'all' | 'any' = 'all';
  /** Whether a player who could lay may draw instead. */
  draw: 'forced' | 'free' = 'forced';
  /** From 2 to 10. */
  handSize: number = 8;
  /** Another tile set than that of the box. */
  tiles?: TileSet;
  /** Bots of the page's own, by the name that `players` gives them. */
  bots: Record<string, Bot> = {};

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
  /** Saves the match in the browser under this name. */
  storageKey?: string;

  readonly #match = new PlayMode(this);
  #given?: unknown;
  /** The properties as they were last followed. */
  #inputs: unknown[] = [];
  /** The mode on show and how to draw it. There is none while a property is not valid. */
  #screen?: { mode: (typeof MODES)[number]; render: () => unknown; replayed?: unknown };

  /** A copy of the round on the board. Setting it starts a new match from a copy. */
  get game(): Game | undefined {
    this.#follow();
    if (this.#screen?.mode === 'replay') return this.#match.replay.game;
    return this.#screen?.mode === 'play' ? this.#match.flow.keeper.session?.game.clone() : undefined;
  }

  set game(game: Game | undefined) {
    // What is not a game is kept as it is, for the error to name.
    this.#given = game?.clone?.() ?? game ?? undefined;
    this.requestUpdate();
  }

  /** Starts a match with the same players and rules. With no seed, the deal is a fresh one. */
  newGame(options?: { seed?: Seed }): void {
    this.#flow().keeper.start(undefined, options?.seed);
  }

  /** Makes a move for the seat whose turn it is. An illegal move throws, and changes nothing. */
  play(move: Move | string): void {
    this.#flow().play(move, 'script');
  }

  /** Goes back to the last decision of a person, if there is one. */
  undo(): void {
    this.#flow().undo();
  }

  /** Shows the whole hint for the person to play. It rejects with an `AbortError` if the position changes first. */
  async hint(): Promise<Hint> {
    return structuredClone(await this.#flow().hints.next(true));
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
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.#follow();
  }

  protected override updated(): void {
    // A listener may have set a property in the middle of the update.
    this.#follow();
  }

  protected content(): unknown {
    return this.#screen?.render();
  }

  protected override remedies(): unknown {
    const { keeper } = this.#match.flow;
    const dismiss = (): void => {
      this.problem = undefined;
      this.requestUpdate();
    };
    if (!this.#screen) return nothing;
    return this.#screen.mode === 'play' && !keeper.session
      ? button({ label: this.words(commonWords).startAfresh, primary: true, onClick: () => keeper.start() })
      : closeButton(this, dismiss);
  }

  #flow(): Flow {
    this.#follow();
    if (!this.#screen) throw new HexacodoError(this.problem!.code, this.problem!.message);
    if (this.#screen.mode !== 'play')
      fail('bad-option', `A board in mode "${this.#screen.mode}" has no match to play.`);
    return this.#match.flow;
  }

  /** Brings the screen in line with the properties. Methods call it too, so that they need not wait for a render. */
  #follow(): void {
    const { flow } = this.#match;
    const standIns: Record<string, unknown> = { bots: Object.keys(this.bots ?? {}), game: [this.#given] };
    const inputs = Object.keys(HexacodoBoard.properties).map(
      (name) => standIns[name] ?? this[name as keyof this],
    );
    const old = this.#inputs;
    this.#inputs = inputs;
    if (!inputs.some((value, index) => differs(value, old[index]))) return;
    if (!this.#screen || this.#screen.mode !== this.mode) this.problem = undefined;
    this.requestUpdate();
    try {
      this.#configure();
    } catch (error) {
      this.#screen = undefined;
      flow.active = false;
      this.#match.replay.close();
      this.report(error);
    }
  }

  #configure(): void {
    const mode = oneOf('mode', this.mode, MODES);
    const match = this.#match;
    const { flow, replay } = match;
    const old = this.#screen;
    if (mode !== old?.mode) {
      match.closeReview();
      replay.close();
    }
    if (mode === 'play') {
      // Set first, so that a listener of the first event finds the game.
      this.#screen = { mode, render: () => match.render() };
      flow.keeper.configure(this, this.storageKey || undefined, this.#given);
      const shared = claimSharedRecord();
      if (shared) this.guard(() => match.review(readSharedRecord(shared)));
      return;
    }

    flow.active = false;
    const rules = readRules(this);
    const placed = parseBoard(this.position ?? '', rules.tiles);
    if (mode === 'diagram') {
      const diagram = readDiagram(placed, tidied(this.attempt), rules);
      this.#screen = { mode, render: () => renderDiagram(this, flow.laying.table, diagram) };
      return;
    }

    const { names } = readScreen(this);
    const seats = Math.min(splitPlayers(this.players).length, MAX_PLAYERS);
    const replayed = [this.record, placed, rules, seats];
    if (differs(replayed, old?.replayed)) {
      this.problem = undefined;
      const recording = readRecording(tidied(this.record), placed, rules, seats);
      replay.open(recording, recording.error ? recording.turns.length : 0);
    }
    this.#screen = { mode, replayed, render: () => replay.render(names) };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-board': HexacodoBoard;
  }
}
