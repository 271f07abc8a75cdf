import { distance, includesCell, sameCell } from '../../../src/cells.js';
import { readObject } from '../../../src/input.js';
import { formatMove, parseMoves, placementsIn } from '../../../src/notation/moves.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import type { KindRules } from '../../../src/puzzles/kinds/rules.js';
import { formatPuzzle } from '../../../src/puzzles/link.js';
import { legalMovesIn, type PlayedMoves, playMoves } from '../../../src/puzzles/played.js';
import type { PuzzlePosition } from '../../../src/puzzles/position.js';
import { writePuzzle } from '../../../src/puzzles/puzzle.js';
import { nearMiss, rotationsOn } from '../../../src/rotations.js';
import type { Cell, Move, Placement, Verdict } from '../../../src/types.js';
import { formatMarks, parseMarks, sameSeriesAndCell } from './attempt/marks.js';
import { turnLikeSolution } from './attempt/like-solution.js';
import { turnToMatch, unsettledTiles } from './attempt/turning.js';
import type { AttemptState, PencilMark, Snapshot } from './attempt/types.js';

/** What the person has noted, besides the moves. */
interface Notes {
  marks: PencilMark[];
  /** The point that the person is trying from. */
  tryFrom?: Snapshot;
}

/** A puzzle, the moves made in it and the person's notes. It is never changed in place. */
export class Attempt implements AttemptState {
  readonly start: PuzzlePosition;
  readonly rules: KindRules;
  readonly played: Move[];
  readonly position: PuzzlePosition;
  readonly conflicts: PlayedMoves['conflicts'];
  readonly solved: boolean;
  readonly legalMoves: Move[];
  readonly marks: PencilMark[];
  readonly #turnedToFit = new Map<string, Placement[]>();
  readonly #notes: Notes;
  #unsettled?: Placement[];

  constructor(start: PuzzlePosition, moves: Move[] = [], notes: Notes = { marks: [] }) {
    const { played, position, conflicts, solved } = playMoves(start, moves);
    this.start = start;
    this.rules = KINDS[start.kind];
    this.played = played;
    this.position = position;
    this.conflicts = conflicts;
    this.solved = solved;
    this.legalMoves = legalMovesIn(position);
    const { board, hands } = position;
    this.marks = notes.marks.filter((mark) => hands[0]!.includes(mark.series) && !includesCell(board, mark));
    this.#notes = notes;
  }

  /** Reads what `toSaved` wrote. It throws if that is damaged. */
  static fromSaved(start: PuzzlePosition, saved: Record<string, unknown>): Attempt {
    const read = ({ played, marks = '' }: Record<string, unknown>): Snapshot => ({
      played: parseMoves(played as string),
      marks: parseMarks(marks, start.hands[0]!),
    });
    const { played, marks } = read(saved);
    if (saved.tryFrom === undefined) return new Attempt(start, played, { marks });
    const tryFrom = read(readObject(saved.tryFrom, 'tryFrom', 'bad-save'));
    // Moves that cannot be made must be found now, and not when the person goes back to them.
    playMoves(start, tryFrom.played);
    return new Attempt(start, played, { marks, tryFrom });
  }

  /** The fields of a save, without the puzzle. */
  toSaved(): Record<string, unknown> {
    const write = ({ played, marks }: Snapshot): Record<string, unknown> => ({
      played: played.map(formatMove).join(' '),
      ...(marks.length > 0 && { marks: formatMarks(marks) }),
    });
    const { marks, tryFrom } = this.#notes;
    return { ...write({ played: this.played, marks }), ...(tryFrom && { tryFrom: write(tryFrom) }) };
  }

  get isBegun(): boolean {
    return this.played.length > 0 || this.#notes.marks.length > 0 || !!this.#notes.tryFrom;
  }

  get unsettled(): Placement[] {
    const mayTurn = this.rules.hasCells && !this.solved;
    return (this.#unsettled ??= mayTurn ? unsettledTiles(this.start, placementsIn(this.played)) : []);
  }

  get tried(): Placement[] | undefined {
    const { tryFrom } = this.#notes;
    if (!tryFrom || this.solved) return undefined;
    const before = placementsIn(tryFrom.played);
    return placementsIn(this.played).filter((tile) => !before.some((old) => sameSeriesAndCell(old, tile)));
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

  /** Where there are cells to fill, the tile and those that it touches turn to match, if they can. */
  after(move: Move): Attempt {
    return this.#withMoves([...this.played, move]);
  }

  /** Where groups are to be joined, the tiles that would be left touching nothing come back too. */
  without(moves: Move[]): Attempt {
    const kept: Move[] = [];
    const leaving = placementsIn(moves);
    for (const move of this.played) {
      const touches = (tile: Placement): boolean => distance(tile, move as Placement) === 1;
      const isHeldUp = !this.rules.joinsGroups || [...this.start.board, ...placementsIn(kept)].some(touches);
      const leaves = move.kind === 'place' ? includesCell(leaving, move) : moves.includes(move);
      if (isHeldUp && !leaves) kept.push(move);
    }
    return this.#withMoves(kept);
  }

  /** A reply goes back along with the move that it answers. */
  beforeLastTurn(): Attempt {
    const { length } = this.played;
    return this.#withMoves(this.played.slice(0, length - 1 - ((length - 1) % this.start.players)));
  }

  /** With no tile and no note. */
  restarted(): Attempt {
    return new Attempt(this.start);
  }

  /** Notes a series on a cell, or rubs it out if it is there. */
  withMarkToggled({ series, q, r }: PencilMark): Attempt {
    const mark = { series, q, r };
    const others = this.#notes.marks.filter((other) => !sameSeriesAndCell(other, mark));
    return this.#withNotes({ marks: others.length < this.#notes.marks.length ? others : [...others, mark] });
  }

  withoutMarksOn(cell: Cell): Attempt {
    return this.#withNotes({ marks: this.#notes.marks.filter((mark) => !sameCell(mark, cell)) });
  }

  withTryBegun(): Attempt {
    return this.#withNotes({ tryFrom: { played: this.played, marks: this.#notes.marks } });
  }

  withTryKept(): Attempt {
    return this.#withNotes({ tryFrom: undefined });
  }

  /** The tiles and the marks as they were when the try began. */
  beforeTry(): Attempt {
    const { tryFrom } = this.#notes;
    return tryFrom ? new Attempt(this.start, tryFrom.played, { marks: tryFrom.marks }) : this;
  }

  /** The attempt to ask a hint about. A hint judges rotations too, which the person is not answerable for. */
  turnedLike(solutions: Move[][]): Attempt {
    if (!this.rules.hasCells || this.solved) return this;
    const turned = turnLikeSolution(this, solutions);
    return turned ? new Attempt(this.start, turned, this.#notes) : this;
  }

  /** A tile to ask about, turned as a solution has it on its cell, or else so that it fits. */
  atItsBest(tile: Placement, solutions: Move[][]): Placement {
    const alike = (tiles: Placement[]): Placement[] =>
      tiles.filter((other) => sameSeriesAndCell(other, tile));
    const right = this.rules.hasCells ? alike(placementsIn(solutions.flat())) : [];
    const best = right.length ? right : alike(this.allowed(tile.series));
    return best.find(({ rotation }) => rotation === tile.rotation) ?? best[0] ?? tile;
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
        return fitting.length
          ? fitting
          : this.#turned([...this.played, nearMiss(rotations, check)]).slice(-1);
      });
    this.#turnedToFit.set(series, placements);
    return placements;
  }

  #turned(moves: Move[]): Placement[] {
    return turnToMatch(this.start, placementsIn(moves));
  }

  #withMoves(moves: Move[]): Attempt {
    // Checking the moves first keeps one that cannot be made from the search for rotations.
    const attempt = new Attempt(this.start, moves, this.#notes);
    const mayTurn = this.rules.hasCells && attempt.conflicts.length > 0;
    return mayTurn ? new Attempt(this.start, this.#turned(attempt.played), this.#notes) : attempt;
  }

  #withNotes(changes: Partial<Notes>): Attempt {
    return new Attempt(this.start, this.played, { ...this.#notes, ...changes });
  }
}
