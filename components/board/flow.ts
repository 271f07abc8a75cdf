import type { ReactiveController } from 'lit';
import { fail } from '../../src/errors.js';
import type { Match } from '../../src/match.js';
import { hintAsync } from '../../src/solver/hint.js';
import type { Bot, Move, Turn } from '../../src/types.js';
import { HintSteps } from '../hint/steps.js';
import { Laying } from '../laying/laying.js';
import { refusalText } from '../laying/words.js';
import type { HexacodoElement } from '../shared/element.js';
import { Errand } from '../shared/errand.js';
import { chime } from '../shared/sounds.js';
import { seriesIn, tileBack } from '../tile/art.js';
import { tileName } from '../tile/words.js';
import { askBot, seedOf } from './bots.js';
import type { MoveSource } from './events.js';
import { Keeper } from './keeper.js';
import { describeOutcome, describeScores, describeTurn, describeWhoseTurn } from './narration.js';
import { positionOf, type GamePosition } from './position.js';
import { seatsOf, type Seat } from './seats.js';
import type { Session } from './session.js';
import { boardWords } from './words.js';

export type BoardHost = HexacodoElement & { bots?: Record<string, Bot> };

/** Runs a match: makes the moves, wakes the bots, saves, and tells the page and the person. */
export class Flow implements ReactiveController {
  readonly keeper: Keeper;
  readonly laying: Laying;
  readonly hints: HintSteps;
  /** What is on the table, and the legal moves. They are worked out once a move, not once a render. */
  position!: GamePosition;
  legalMoves: Move[] = [];
  /** The seat whose hand is on show. */
  viewer?: number;

  readonly #host: BoardHost;
  readonly #bot: Errand;
  #active = false;

  constructor(host: BoardHost, onSession: () => void) {
    this.#host = host;
    this.#bot = new Errand(host);
    this.keeper = new Keeper(host, (isNew) => {
      onSession();
      this.#beginRound(isNew);
    });
    this.laying = new Laying(host, {
      check: (tile) => this.session.game.check(tile),
      lay: (tile) => this.play(tile, 'user'),
    });
    this.hints = new HintSteps(host, this.laying, (signal) => {
      const { game, isHumanTurn } = this.session;
      if (!isHumanTurn)
        fail(game.result ? 'round-over' : 'not-your-turn', 'No person is to play, so there is no hint.');
      const view = game.view(game.turn);
      return hintAsync(view, { seed: seedOf(view), signal });
    });
    host.addController(this);
  }

  hostUpdated(): void {
    this.#wakeBot();
  }

  /** Bots play only while the match is what the element shows. */
  set active(active: boolean) {
    if (this.#active && !active) this.#drop();
    this.#active = active;
  }

  get session(): Session {
    return this.keeper.session ?? fail('bad-save', 'The save cannot be read: start a new game first.');
  }

  get seats(): Seat[] {
    return seatsOf(this.#host.language, this.session.lineup.players, this.keeper.screen.names);
  }

  /** Whether a person must take the screen before their hand is shown. */
  get awaitsHandOver(): boolean {
    const { session } = this;
    return this.#isShared && session.isHumanTurn && this.viewer !== session.game.turn;
  }

  /** Whether several people keep their hands from each other on this screen. */
  get #isShared(): boolean {
    return this.session.humans.length > 1 && this.keeper.screen.hands === 'hidden';
  }

  /** Shows the right hand, and tells the gesture what can be laid from it. */
  offer(): void {
    const { session, position, awaitsHandOver } = this;
    const mayLay = session.isHumanTurn && !awaitsHandOver;
    if (mayLay) this.viewer = session.game.turn;
    else if (session.humans.length === 1) this.viewer = session.humans[0];
    const isAssisted = this.keeper.screen.assist === 'targets';
    this.laying.offer({
      ...position.scene,
      hand: (!awaitsHandOver && position.hands[this.viewer ?? -1]) || [],
      allowed: isAssisted ? this.legalMoves.filter((move) => move.kind === 'place') : undefined,
      disabled: !mayLay,
    });
  }

  play(move: Move | string, source: MoveSource): void {
    const { session } = this;
    const host = this.#host;
    const { scene: before, reserve } = this.position;
    const turn = session.play(move);
    if (!this.keeper.save()) return;
    this.#refresh();
    void this.#animate(turn, source, reserve[0]);

    const { game, match } = session;
    const { result } = game;
    host.announce(describeTurn(host.language, this.seats, turn, before));
    // With a shared screen, the next person is listening too.
    if (turn.move.kind === 'draw' && source === 'user' && !this.#isShared) {
      host.announce(
        host.words(boardWords).drawn(tileName(host.language, seriesIn(before.tiles, reserve[0]!))),
      );
    }
    if (result) this.#announceEnd();
    else this.#announceTurn();
    host.emit('hexacodo-move', { ...turn, source });
    // A listener may have undone the move, or started another match.
    if (!result || this.keeper.session?.match !== match) return;
    host.emit('hexacodo-round-end', { result });
    this.#emitMatchEnd(match);
  }

  /** Draws, or passes once the reserve is empty. */
  drawOrPass(): void {
    const move: Move = { kind: this.position.reserve ? 'draw' : 'pass' };
    const verdict = this.session.game.check(move);
    if (verdict.ok) this.play(move, 'user');
    else this.#host.say(refusalText(this.#host.language, verdict, this.position.scene));
  }

  undo(): void {
    if (!this.session.canUndo) return;
    this.session.undo();
    if (!this.keeper.save()) return;
    this.#refresh();
    this.#announceTurn();
    this.#host.emit('hexacodo-undo');
  }

  nextRound(): void {
    this.session.nextRound();
    if (this.keeper.save()) this.#beginRound(true);
  }

  stop(): void {
    this.session.stop();
    if (!this.keeper.save()) return;
    this.#announceEnd();
    this.#emitMatchEnd(this.session.match);
  }

  #emitMatchEnd({ over, totals, ranks }: Match): void {
    if (over) this.#host.emit('hexacodo-match-end', { totals, ranks });
  }

  #beginRound(isNew: boolean): void {
    this.#drop();
    this.#host.problem = this.viewer = undefined;
    if (!this.keeper.session) return;
    this.laying.table.fit();
    this.#refresh();
    // A page that has only just loaded should not start talking.
    if (this.#host.hasUpdated) this.#announceTurn();
    if (isNew) this.#host.emit('hexacodo-round-start');
  }

  /** Drops whatever belonged to the position: searches, the chosen tile and what was said. */
  #drop(): void {
    this.#bot.stop();
    this.hints.clear();
    this.laying.reset();
    this.#host.say();
  }

  #refresh(): void {
    const { game } = this.session;
    this.#drop();
    this.position = positionOf(game);
    this.legalMoves = game.legalMoves();
    this.offer();
  }

  #announceTurn(): void {
    this.#host.announce(describeWhoseTurn(this.#host.language, this));
  }

  #announceEnd(): void {
    const host = this.#host;
    host.announce(describeOutcome(host.language, this.seats, this.session));
    host.announce(describeScores(host.language, this.seats, this.session));
    host.celebrate();
  }

  async #animate({ seat, move }: Turn, source: MoveSource, drawn?: string): Promise<void> {
    const { sky } = this.#host;
    const [home, reserve] = [sky.spotOf(`[data-seat="${seat}"] .avatar`), sky.spotOf('.reserve')];
    // The gesture flies the person's own tile, from wherever they hold it.
    if (move.kind === 'place' && source !== 'user') await this.laying.table.land(move, home);
    if (move.kind !== 'draw') return;
    await this.#host.updateComplete;
    chime('draw');
    sky.fly(tileBack, reserve, (seat === this.viewer && sky.spotOf(`[data-series="${drawn}"]`)) || home);
  }

  #wakeBot(): void {
    const host = this.#host;
    const { session } = this.keeper;
    if (this.#bot.isRunning || !this.#active || !session) return;
    const { game, lineup, isHumanTurn } = session;
    if (game.result || isHumanTurn) return;
    this.#bot.run(
      (signal) => askBot(game, lineup.players[game.turn]!, host.bots, signal),
      ({ move, failure }) => {
        const { position } = this;
        if (failure) host.report(failure);
        // A listener of the error may have moved on.
        if (this.#active && position === this.position) this.play(move, 'bot');
      },
    );
  }
}
