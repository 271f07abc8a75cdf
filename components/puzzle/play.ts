import type { ReactiveController } from 'lit';
import { sameCell } from '../../src/cells.js';
import { bestDefence } from '../../src/puzzles/defence.js';
import { refusalOf, writePuzzle } from '../../src/puzzles/problem.js';
import { runSearchAsync } from '../../src/search/async.js';
import type { Move, Placement } from '../../src/types.js';
import { Laying } from '../laying/laying.js';
import { refusalText } from '../laying/words.js';
import type { HexacodoElement } from '../shared/element.js';
import { Errand, pause } from '../shared/errand.js';
import { chime } from '../shared/sounds.js';
import { describeMove } from '../table/words.js';
import type { Attempt } from './attempt.js';
import { Coach } from './hint/coach.js';
import { Keeper } from './keeper.js';
import { dayOf, solvedOn } from './progress.js';
import { puzzleWords } from './words.js';

/** Turns gestures into moves of the attempt, has the opponent answer, and says what happened. */
export class Play implements ReactiveController {
  readonly keeper: Keeper;
  readonly laying: Laying;
  readonly coach: Coach;
  readonly #host: HexacodoElement;
  readonly #reply: Errand;

  constructor(host: HexacodoElement) {
    this.#host = host;
    this.#reply = new Errand(host);
    this.keeper = new Keeper(host, () => this.#refresh());
    this.laying = new Laying(host, {
      check: (tile) => {
        const refusal = refusalOf(this.attempt.standing.problem, tile);
        // In `fill`, a wrong contact is laid and marked, as the fault may lie with the neighbour.
        const isLaid = !refusal || (refusal.code === 'mismatch' && this.attempt.start.kind === 'fill');
        return isLaid ? { ok: true } : refusal;
      },
      lay: (tile) => this.play(tile),
      pickTile: (tile) =>
        this.takeBack(this.attempt.standing.played.filter((move) => sameCell(move as Placement, tile))),
    });
    this.coach = new Coach(host, this.laying, (moves) => this.takeBack(moves));
    host.addController(this);
  }

  get attempt(): Attempt {
    return this.keeper.progress!.attempt;
  }

  hostConnected(): void {
    this.#answer();
  }

  play(move: Move): void {
    const host = this.#host;
    const { attempt } = this;
    const words = host.words(puzzleWords);
    const { offered } = this.laying;
    const isReply = attempt.awaitsReply;
    if (!this.#change(() => attempt.play(move))) return;

    const { played, conflicts, solved } = attempt.standing;
    const tile = move.kind === 'place' ? move : undefined;
    const news = tile
      ? words.laid(isReply, describeMove(host.language, offered, tile))
      : words.passed(isReply);
    if (tile) host.announce(news);
    else host.say(attempt.isStuck ? '' : news);
    if (tile && isReply) void this.laying.table.land(tile, host.sky.spotOf('.opponent .stacks'));

    const conflict = conflicts.find((each) => each.move === played.at(-1));
    if (conflict) {
      chime('refuse');
      host.say(refusalText(host.language, conflict.refusal, offered, tile));
    } else if (attempt.isStuck) host.announce(words.stuck[attempt.start.kind]);
    if (!solved) return;
    host.announce(words.solved);
    host.celebrate();
    const moves = structuredClone(played);
    host.emit('hexacodo-solved', { puzzle: writePuzzle(attempt.start), moves, hints: attempt.hints });
  }

  takeBack(moves: Move[]): void {
    this.#goBack(() => this.attempt.takeBack(moves));
  }

  undo(): void {
    this.#goBack(() => this.attempt.undo());
  }

  #goBack(action: () => void): void {
    const host = this.#host;
    if (!this.#change(action)) return;
    host.announce(host.words(puzzleWords).inHand(this.attempt.standing.problem.hands[0]!.length));
  }

  /** Returns false if the change gave way to that of another tab. */
  #change(action: () => void): boolean {
    const progress = this.keeper.progress!;
    const save = (): boolean => {
      if (progress.attempt.standing.solved) progress.streak = solvedOn(dayOf(new Date()), progress.streak);
      return this.keeper.save();
    };
    action();
    // A save from another puzzle under the same key changes only the streak, and this one is then saved after all.
    if (!save() && (this.keeper.progress !== progress || !save())) return false;
    this.#host.problem = undefined;
    this.#refresh();
    return true;
  }

  #refresh(): void {
    this.coach.clear();
    this.laying.reset();
    this.#host.say();
    this.#answer();
  }

  #answer(): void {
    const attempt = this.keeper.progress?.attempt;
    if (!attempt?.awaitsReply) return this.#reply.stop();
    const think = async (signal: AbortSignal): Promise<Move> => {
      const paused = pause(signal);
      const reply = await runSearchAsync(() => bestDefence(attempt.standing.problem), { signal });
      await paused;
      return reply;
    };
    this.#reply.run(think, (reply) => this.play(reply));
  }
}
