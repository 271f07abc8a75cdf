import { distance } from '../../src/cells.js';
import { formatPuzzle } from '../../src/puzzles/link.js';
import { type Problem, refusalOf, writePuzzle } from '../../src/puzzles/problem.js';
import { legalMovesIn, readStanding, type Standing } from '../../src/puzzles/standing.js';
import { placementsIn } from '../../src/puzzles/step.js';
import type { Move, Placement, Verdict } from '../../src/types.js';
import { nearMiss } from '../laying/gesture.js';
import { turnsOn } from './grid.js';

/** One person's go at one puzzle: the moves on the table, and the way back. It has no screen. */
export class Attempt {
  readonly start: Problem;
  /** How many hints the person has asked for. */
  hints: number;
  standing!: Standing;
  /** The moves of the seat to play. In `fill`, only those that touch a tile. */
  legalMoves!: Move[];
  readonly #past: Move[][] = [];
  #offers = new Map<string, Placement[]>();

  constructor(start: Problem, played: Move[] = [], hints: number = 0) {
    this.start = start;
    this.hints = hints;
    // After a reload, undo lifts the tiles in the order that they were laid.
    const step = start.players;
    for (let count = 0; count < played.length; count += step) this.#past.push(played.slice(0, count));
    this.#stand(played);
  }

  get link(): string {
    return formatPuzzle(writePuzzle(this.start));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** The opponent of a `win` has yet to answer. */
  get awaitsReply(): boolean {
    return this.standing.problem.turn > 0 && this.legalMoves.length > 0;
  }

  /** Nothing that the person can still lay, without taking something back, solves the puzzle. */
  get isStuck(): boolean {
    const { problem, solved } = this.standing;
    const held = problem.hands[0]!.length;
    const canLay = problem.kind === 'fill' ? held > 0 : placementsIn(this.legalMoves).length > 0;
    const canPass = this.legalMoves.length > 0 && problem.turns > held;
    return !solved && !this.awaitsReply && (problem.turns < held || !(canLay || canPass));
  }

  /** A reply is undone along with the move that it answers. */
  play(move: Move): void {
    const { played, problem } = this.standing;
    if (problem.turn) this.#stand([...played, move]);
    else this.#change([...played, move]);
  }

  /** In `bridge`, the tiles that would be left touching nothing come back too. */
  takeBack(moves: Move[]): void {
    const { kind, board } = this.start;
    const kept: Move[] = [];
    for (const move of this.standing.played) {
      const touches = (tile: Placement): boolean => distance(tile, move as Placement) === 1;
      const isHeldUp = kind !== 'bridge' || [...board, ...placementsIn(kept)].some(touches);
      if (isHeldUp && !moves.includes(move)) kept.push(move);
    }
    this.#change(kept);
  }

  undo(): void {
    this.#stand(this.#past.pop()!);
  }

  /**
   * Where the tiles may go, and how they turn there. In `fill`, any tile goes on any cell, so that the lit cells
   * give nothing away. One that does not fit turns as close to fitting as it can.
   */
  allowed(chosen?: string): Placement[] {
    const { problem } = this.standing;
    if (problem.kind !== 'fill') return placementsIn(this.legalMoves);
    const check = (tile: Placement): Verdict => refusalOf(problem, tile) ?? { ok: true };
    if (chosen && !this.#offers.has(chosen)) {
      const offer = problem.cells.flatMap((cell) => {
        const fitting = turnsOn(chosen, cell).filter((tile) => check(tile).ok);
        return fitting.length ? fitting : nearMiss({ series: chosen, rotation: 0 }, cell, check);
      });
      this.#offers.set(chosen, offer);
    }
    return [...new Set(problem.hands[0])].flatMap(
      (series) => this.#offers.get(series) ?? problem.cells.map((cell) => turnsOn(series, cell)[0]!),
    );
  }

  #change(played: Move[]): void {
    this.#past.push(this.standing.played);
    this.#stand(played);
  }

  #stand(played: Move[]): void {
    this.standing = readStanding(this.start, played);
    this.legalMoves = legalMovesIn(this.standing.problem);
    this.#offers.clear();
  }
}
