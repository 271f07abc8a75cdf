import { distance } from '../../../src/cells.js';
import { formatMove, parseMoves, placementsIn } from '../../../src/notation/moves.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import type { KindRules } from '../../../src/puzzles/kinds/rules.js';
import { formatPuzzle } from '../../../src/puzzles/link.js';
import { legalMovesIn, type PlayedMoves, playMoves } from '../../../src/puzzles/played.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import { nearMiss, rotationsOn } from '../../../src/rotations.js';
import type { Move, Placement, Verdict } from '../../../src/types.js';
import type { AttemptState } from './types.js';

/** A puzzle and the moves made in it. It is never changed in place. */
export class Attempt implements AttemptState {
  readonly start: PuzzlePosition;
  readonly rules: KindRules;
  readonly played: Move[];
  readonly position: PuzzlePosition;
  readonly conflicts: PlayedMoves['conflicts'];
  readonly solved: boolean;
  readonly legalMoves: Move[];
  readonly #turnedToFit = new Map<string, Placement[]>();

  constructor(start: PuzzlePosition, moves: Move[] = []) {
    const { played, position, conflicts, solved } = playMoves(start, moves);
    this.start = start;
    this.rules = KINDS[start.kind];
    this.played = played;
    this.position = position;
    this.conflicts = conflicts;
    this.solved = solved;
    this.legalMoves = legalMovesIn(position);
  }

  /** Reads what `toSaved` wrote. It throws if that is damaged. */
  static fromSaved(start: PuzzlePosition, saved: Record<string, unknown>): Attempt {
    return new Attempt(start, parseMoves(saved.played as string));
  }

  /** The fields of a save, without the puzzle. */
  toSaved(): Record<string, unknown> {
    return { played: this.played.map(formatMove).join(' ') };
  }

  /** The person has done something that would be lost with the attempt. */
  get isBegun(): boolean {
    return this.played.length > 0;
  }

  get link(): string {
    return formatPuzzle(writePuzzle(this.start));
  }

  get awaitsReply(): boolean {
    return this.position.turn > 0 && this.legalMoves.length > 0;
  }

  get isStuck(): boolean {
    const { hands, turns } = this.position;
    const held = hands[0]!.length;
    const canLay = this.rules.hasCells ? held > 0 : placementsIn(this.legalMoves).length > 0;
    const canPass = this.legalMoves.length > 0 && turns > held;
    return !this.solved && !this.awaitsReply && (turns < held || !(canLay || canPass));
  }

  /** On a cell to fill, a wrong contact is laid and marked, as the fault may lie with the neighbour. */
  check(tile: Placement): Verdict {
    const refusal = this.rules.refusalOf(this.position, tile);
    return !refusal || (refusal.code === 'mismatch' && this.rules.hasCells) ? { ok: true } : refusal;
  }

  after(move: Move): Attempt {
    return new Attempt(this.start, [...this.played, move]);
  }

  /** Where groups are to be joined, the tiles that would be left touching nothing come back too. */
  without(moves: Move[]): Attempt {
    const kept: Move[] = [];
    for (const move of this.played) {
      const touches = (tile: Placement): boolean => distance(tile, move as Placement) === 1;
      const isHeldUp = !this.rules.joinsGroups || [...this.start.board, ...placementsIn(kept)].some(touches);
      if (isHeldUp && !moves.includes(move)) kept.push(move);
    }
    return new Attempt(this.start, kept);
  }

  /** A reply goes back along with the move that it answers. */
  beforeLastTurn(): Attempt {
    const { length } = this.played;
    return new Attempt(this.start, this.played.slice(0, length - 1 - ((length - 1) % this.start.players)));
  }

  /**
   * Where the tiles may go, and how they turn there. Any tile goes on any cell to fill, so that the lit cells give
   * nothing away. One that does not fit turns as close to fitting as it can, which is worked out once it is chosen.
   */
  allowed(chosen?: string): Placement[] {
    const { position, rules } = this;
    if (!rules.hasCells) return placementsIn(this.legalMoves);
    return [...new Set(position.hands[0])].flatMap((series) =>
      series === chosen
        ? this.#turnToFit(series)
        : position.cells.map((cell) => rotationsOn(series, cell)[0]!),
    );
  }

  #turnToFit(series: string): Placement[] {
    const check = (tile: Placement): Verdict => this.rules.refusalOf(this.position, tile) ?? { ok: true };
    const placements =
      this.#turnedToFit.get(series) ??
      this.position.cells.flatMap((cell) => {
        const rotations = rotationsOn(series, cell);
        const fitting = rotations.filter((tile) => check(tile).ok);
        return fitting.length ? fitting : nearMiss(rotations, check);
      });
    this.#turnedToFit.set(series, placements);
    return placements;
  }
}
