import { MIN_PLAYERS } from '../../src/limits.js';
import { resolveRules } from '../../src/rules.js';
import { hintAsync } from '../../src/solver/hint.js';
import type { Move, Placement, TileSet } from '../../src/types.js';
import { HUMAN } from '../board/options.js';
import { seatsOf, type Seat } from '../board/seats.js';
import { boardWords } from '../board/words.js';
import { HintSteps } from '../hint/steps.js';
import { hintWords } from '../hint/words.js';
import { Laying } from '../laying/laying.js';
import { layingWords, refusalText } from '../laying/words.js';
import type { HexacodoElement } from '../shared/element.js';
import { Journal } from '../shared/journal.js';
import { describeMove } from '../table/words.js';
import { afterTurn, newRound, outlookOf, readRound, verdictOn, withBoard, without } from './round.js';
import type { Outlook, Round } from './round.js';
import { helperWords } from './words.js';

export const STEPS = ['table', 'hands', 'play'] as const;
export type Step = (typeof STEPS)[number];

type Host = HexacodoElement & { storageKey?: string; tiles?: TileSet };

/** What the person's taps mean at each step, and what they should do next. */
export class Notes {
  readonly journal: Journal<Round>;
  readonly laying: Laying;
  readonly hints: HintSteps;
  readonly #host: Host;
  outlook?: Outlook;
  step: Step = 'table';
  /** The person turns the tile, and it is laid even if it does not fit. */
  freely = false;
  /** The person has drawn, and has yet to say which tile. */
  drawing = false;

  constructor(host: Host) {
    this.#host = host;
    this.journal = new Journal(host, {
      kind: 'helper',
      version: 1,
      blank: () => this.#newRound(),
      read: readRound,
      onChange: (round) => {
        this.#forgetGesture();
        this.outlook = outlookOf(round);
        // Undo, or another tab, may have gone back to before the hand was entered.
        if (!this.canReach(this.step, round)) this.step = 'hands';
      },
    });
    this.laying = new Laying(host, {
      check: (tile) => (this.freely ? { ok: true } : verdictOn(tile, this.outlook!.placed, this.round.rules)),
      lay: (tile) => this.#lay(tile),
      pickTile: (tile) => this.#lift(tile),
    });
    this.hints = new HintSteps(host, this.laying, (signal) => hintAsync(this.round, { signal }));
  }

  get round(): Round {
    return this.journal.state!;
  }

  get seats(): Seat[] {
    const players = this.round.handSizes.map(() => HUMAN);
    return seatsOf(this.#host.language, players, [this.#host.words(boardWords).you]);
  }

  /** It is the person's turn, and none of their tiles fits. */
  get isStuck(): boolean {
    const { turn, hand } = this.round;
    return !turn && !this.outlook!.fits.some(({ series }) => hand.includes(series));
  }

  get prompt(): string {
    const [words, board] = [this.#host.words(helperWords), this.#host.words(boardWords)];
    const { placed, reserve, over } = this.outlook!;
    const { turn, handSizes } = this.round;
    if (this.step === 'hands') return words.pickHand;
    // The first tile has no neighbour to turn it: only the person knows how it lies.
    if (this.laying.choice)
      return placed.length ? this.laying.prompt : this.#host.words(layingWords).turnAndPlace;
    if (this.step === 'table') return !reserve ? words.full : placed.length ? words.copyMore : words.copy;
    const winner = handSizes.indexOf(0);
    if (over) return winner < 0 ? board.blocked : board.wins(this.seats[winner]!.name, !winner, false);
    if (turn) return words.theirTurn(this.seats[turn]!.name);
    if (this.drawing) return words.drawn;
    if (!this.isStuck) return board.turn('', true);
    return this.#host.words(hintWords).reasons[reserve ? 'must-draw' : 'must-pass']('', 0);
  }

  /** Takes up the saved round, ready to play if it has a hand. */
  open(): void {
    this.journal.open(this.#host.storageKey);
    this.step = this.journal.state && this.canReach('play') ? 'play' : 'table';
  }

  canReach(step: Step, { hand, history }: Round = this.round): boolean {
    return step !== 'play' || !!(hand || history.length);
  }

  goTo(step: Step): void {
    this.step = step;
    this.#forgetGesture();
    this.#host.say();
    this.#host.announce(this.prompt);
  }

  /** The same players and rules. The table is empty, so there is nothing to copy. */
  startRound(): void {
    if (this.#host.guard(() => this.journal.write(this.#newRound()))) this.goTo('hands');
  }

  /** The person's own draw takes a second call, which names the tile. */
  drawOrPass(drawn?: string): void {
    const { reserve } = this.outlook!;
    const { turn } = this.round;
    const { draws, passes } = this.#host.words(boardWords);
    if (reserve && !turn && !drawn) {
      this.#forgetGesture();
      this.drawing = true;
      this.#host.say(this.prompt);
    } else if (this.#note({ kind: reserve ? 'draw' : 'pass' }, drawn)) {
      this.#host.say(`${(reserve ? draws : passes)(this.seats[turn]!.name, !turn)} ${this.prompt}`);
    }
  }

  #newRound(): Round {
    const round = this.journal.state;
    const rules = resolveRules({ ...round?.rules, tiles: this.#host.tiles ?? undefined });
    return newRound(round?.handSizes.length ?? MIN_PLAYERS, rules);
  }

  #forgetGesture(): void {
    this.drawing = false;
    this.hints.clear();
    this.laying.reset();
  }

  #lay(tile: Placement): void {
    const host = this.#host;
    const { placed } = this.outlook!;
    const { rules } = this.round;
    const scene = { tiles: rules.tiles, placed };
    const verdict = verdictOn(tile, placed, rules);
    if (!(this.step === 'play' ? this.#note(tile) : this.journal.write(withBoard([...placed, tile])))) return;
    if (!verdict.ok) host.say(refusalText(host.language, verdict, scene, tile));
    else if (this.freely) host.say(host.words(boardWords).fits);
    host.announce(`${describeMove(host.language, scene, tile)}. ${this.prompt}`);
  }

  #lift(tile: Placement): void {
    if (!this.journal.write(withBoard(without(this.outlook!.placed, tile)))) return;
    this.laying.choose(tile.series, tile.rotation);
    this.#host.announce(this.prompt);
  }

  #note(move: Move, drawn?: string): boolean {
    const isNoted = this.journal.write(afterTurn(this.round, move, drawn));
    if (isNoted && !this.round.hand) this.#host.celebrate();
    return isNoted;
  }
}
