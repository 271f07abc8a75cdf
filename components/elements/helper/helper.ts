import { html, nothing, type PropertyValues } from 'lit';
import { hintAsync } from '../../../src/solver/hint.js';
import type { Hint, Placement, TileSet, View } from '../../../src/types.js';
import { namesOf } from '../../models/helper/entered.js';
import { HelperRound } from '../../models/helper/helper-round.js';
import type { HelperStep, RoundFacts } from '../../models/helper/types.js';
import { undoButtons } from '../../views/base/controls.js';
import type { Offer } from '../../views/hand/gesture.js';
import { Laying } from '../../views/hand/laying.js';
import { pickerStyles } from '../../views/hand/picker.styles.js';
import { renderHands } from '../../views/helper/hands.js';
import { freelyButton, helperPrompt, type HelperState, renderHelper } from '../../views/helper/helper.js';
import { helperStyles } from '../../views/helper/helper.styles.js';
import { planGameHint } from '../../views/hint/game-hint.js';
import { seatsOfPeople } from '../../views/seats/seats.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { playStyles } from '../../views/styles.js';
import { describeMove } from '../../views/table/describe.js';
import { plain, tileSet } from '../shared/attributes.js';
import { renderSettings } from '../shared/dialogs.js';
import { HexacodoElement } from '../shared/element.js';
import { HintControl } from '../shared/hint-control.js';
import { PageTiles } from '../shared/page-tiles.js';
import { followSave, noteEarlierTiles, saveRemedy } from '../shared/saving.js';
import { browserStorage } from '../shared/storage.js';

/**
 * The helper follows a round [at a real table](docs/real-table.md). It checks a move, shows where a tile fits and
 * gives hints. It is as wide as its parent and as high as a board. Set `height` to change that.
 *
 * @tag hexacodo-helper
 * @fires {CustomEvent<{ hint: Hint }>} hexacodo-hint - A hint has been found. It fires once for each position in
 *   which a hint is asked for.
 * @csspart table - The area where tiles are laid.
 * @csspart tile - A laid tile. It also has the part of its series, from `series-1` to `series-C`, and the latest tile
 *   has `last`.
 * @csspart hand-tile - A stack of tiles to lay from. It also has the part of its series, from `series-1` to
 *   `series-C`, and the chosen stack has `selected`.
 * @csspart target - A cell where the chosen tile can be laid.
 * @csspart counter - A count of tiles, with its plus and minus buttons.
 * @csspart seat - A seat above the table. The seat to play also has the part `current`.
 * @csspart closed-cell - The cross on a cell that a move closes.
 * @csspart open-cell - The ring on a cell that a move leaves open for its player.
 * @csspart draw-button - The reserve, which the person presses to note a draw or a pass.
 * @csspart hint-button - The button that shows one more step of the hint.
 * @csspart undo-button - The button that takes back the last change.
 * @csspart redo-button - The button that makes an undone change again. It appears only after an undo.
 * @csspart status - The line that says what is going on.
 */
export class HexacodoHelper extends HexacodoElement {
  static override styles = [playStyles, seatStyles, pickerStyles, helperStyles];
  static override properties = {
    storageKey: { ...plain, attribute: 'storage-key' },
    tiles: tileSet,
  };

  /** The name under which the helper saves the round in the browser. */
  storageKey?: string;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. A saved round keeps its own tiles.
   */
  tiles?: TileSet | string;

  readonly #tiles: PageTiles = new PageTiles(this, () => this.#round.error);
  readonly #round: HelperRound = new HelperRound(browserStorage, () => this.#tiles.value);
  readonly #laying: Laying = new Laying(this, {
    offer: () => this.#offer(),
    scene: () => {
      const { faults, table } = this.#facts;
      return { ...this.#hints.scene(), faults, pickable: this.#round.step === 'play' ? [] : table.placed };
    },
    check: (tile) => this.#round.check(tile),
    overrule: () => (this.#round.laysFreely ? this.words.helper.layAnyway : undefined),
    lay: (tile) => this.#lay(tile),
    pickTile: (tile) => this.#lift(tile),
    pickSeries: (series) => this.#drawOrPass(series),
  });
  readonly #hints: HintControl<Hint> = new HintControl(this, this.#laying, {
    search: (signal) => hintAsync(this.view!, { signal }),
    plan: (hint) => planGameHint(this.words, this.#facts.table, hint),
    onFound: (hint) => this.emit('hexacodo-hint', { hint: structuredClone(hint) }),
  });

  constructor() {
    super();
    followSave(this, this.#round, () => this.#forgetGesture());
  }

  /** A copy of what has been entered, which the functions `hint` and `legalMoves` accept. The person is seat 0. */
  get view(): View | undefined {
    return this.#round.view;
  }

  get #facts(): RoundFacts {
    return this.#round.value!;
  }

  get #state(): HelperState {
    const { step, isDrawing } = this.#round;
    return {
      facts: this.#facts,
      seats: seatsOfPeople(this.words, namesOf(this.#facts.entered), 0),
      step,
      isDrawing,
    };
  }

  get #prompt(): string {
    if (!this.#laying.choice) return helperPrompt(this.words, this.#state);
    // The first tile has no neighbour to turn it: only the person knows how it lies.
    return this.#facts.table.placed.length ? this.#laying.prompt : this.words.laying.turnAndPlace;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('storageKey')) this.#round.open(this.storageKey);
    else if (changed.has('tiles') && this.#tiles.isValid) this.#followTiles();
    else return;
    noteEarlierTiles(this, this.#tiles.differFrom(this.#round.value?.table.tiles));
  }

  protected override remedies(): unknown {
    return saveRemedy(this, this.#round, !!this.#round.value && this.#tiles.isValid);
  }

  protected content(): unknown {
    const [round, { words }] = [this.#round, this];
    if (!round.value || !this.#tiles.isValid) return nothing;
    const state = this.#state;
    const { entered, ending } = state.facts;
    const toggleFreely = (): void => {
      round.setLaysFreely(!round.laysFreely);
      this.#hints.clear();
      const { choice } = this.#laying;
      if (choice) this.#laying.choose(choice.series, choice.rotation);
      this.say();
    };
    return renderHelper(words, {
      ...state,
      main:
        round.step === 'hands'
          ? renderHands(this, {
              ...state,
              settings: renderSettings(words, this.pageLabels === 'auto'),
              actions: round,
            })
          : this.#laying.renderTable(
              html`${freelyButton(words, round.laysFreely, toggleFreely)}${this.#hints.renderCandidates()}`,
            ),
      hand: this.#laying.renderHand({ hinted: this.#hints.series }),
      undo: undoButtons(words, round, words.journal.undo),
      status: this.statusLine(this.#prompt),
      hintButton: this.#hints.renderButton(!!entered.turn || !!ending || round.isDrawing),
      isComparing: this.#hints.isComparing,
      onStep: (step) => this.#goTo(step),
      onReserve: () => this.#drawOrPass(),
      onNewRound: () => {
        this.guard(() => round.startRound());
        this.announce(this.#prompt);
      },
    });
  }

  /** The tiles that can be laid now: the person's own, or else those of the box. */
  #offer(): Offer | undefined {
    const { value: facts, step, isDrawing, laysFreely } = this.#round;
    if (!facts || step === 'hands' || !this.#tiles.isValid) return undefined;
    const isOwnHand = step === 'play' && !facts.entered.turn && !isDrawing;
    return {
      ...facts.table,
      hand: isOwnHand ? [...facts.entered.hand] : facts.unseen,
      label: isOwnHand ? undefined : this.words.helper.box,
      allowed: laysFreely || isDrawing ? undefined : facts.fits,
      disabled: step === 'play' ? !!facts.ending : !facts.reserve,
      isPickOnly: isDrawing,
    };
  }

  /** A round that is not saved gives way to a new one, which can be undone. */
  #followTiles(): void {
    const round = this.#round;
    round.reread();
    this.#forgetGesture();
    if (!this.storageKey && this.#tiles.differFrom(round.value?.table.tiles)) round.startRound();
  }

  #forgetGesture(): void {
    this.#hints.clear();
    this.#laying.reset();
  }

  #goTo(step: HelperStep): void {
    this.#round.goTo(step);
    this.#forgetGesture();
    this.say();
    this.announce(this.#prompt);
  }

  #lay(tile: Placement): void {
    const [round, { words }] = [this.#round, this];
    const fits = round.check(tile).ok;
    if (!round.lay(tile)) return;
    if (fits && round.laysFreely) this.say(words.board.fits);
    this.announce(`${describeMove(words, this.#facts.table, tile)}. ${this.#prompt}`);
    if (round.step === 'play' && !this.#facts.entered.hand) this.celebrate();
  }

  #lift(tile: Placement): void {
    const { reserve } = this.#facts;
    if (!this.#round.lift(tile)) return;
    // A tile that has not gone back to the box has gone back to its player.
    if (this.#facts.reserve === reserve) {
      const { name, isYou } = this.#state.seats[this.#facts.entered.turn]!;
      return this.say(this.words.helper.lifted(name, isYou));
    }
    this.#laying.choose(tile.series, tile.rotation);
    this.announce(this.#prompt);
  }

  #drawOrPass(drawn?: string): void {
    const { name, isYou } = this.#state.seats[this.#facts.entered.turn]!;
    const move = this.#round.drawOrPass(drawn);
    this.#forgetGesture();
    if (move)
      this.say(`${this.words.board[move.kind === 'draw' ? 'draws' : 'passes'](name, isYou)} ${this.#prompt}`);
    else if (this.#round.isDrawing) this.say(this.#prompt);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-helper': HexacodoHelper;
  }
}
