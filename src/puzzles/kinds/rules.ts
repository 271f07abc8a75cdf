import type { Steps } from '../../search/search.js';
import type { Move, Placement } from '../../types.js';
import type { Refused } from '../../verdict.js';
import type { Level } from '../levels.js';
import type { PuzzlePosition, Step } from '../position.js';
import type { Refutation } from '../types.js';

/** All that sets one kind of puzzle apart from the others. */
export interface KindRules {
  /** A second seat answers each move. Without one, a wrong contact may be laid, and a tile taken back alone. */
  hasOpponent: boolean;
  /** Tiles go on listed cells, in any order, and need touch nothing. */
  hasCells: boolean;
  /** The goal is to join groups of tiles, so the board cannot start empty. */
  joinsGroups: boolean;
  levels: Level[];
  /** Reads the fields that say when the puzzle is solved. */
  readGoal(
    puzzle: Record<string, unknown>,
    board: Placement[],
    hand: string,
  ): Pick<PuzzlePosition, 'cells' | 'turns'>;
  /** The fields of a `Puzzle` besides its kind, its board and its tiles. */
  writeFields(position: Pick<PuzzlePosition, 'hands' | 'cells' | 'turns'>): object;
  /** Why a move cannot be made, if it cannot. */
  refusalOf(position: PuzzlePosition, move: Move): Refused | undefined;
  after(position: PuzzlePosition, move: Move): PuzzlePosition;
  /** Whether a position whose hand has been laid in time meets the goal. */
  meetsGoal(position: PuzzlePosition): boolean;
  /** The next step of a position that has a solution. There is none if it is too deep, or has several. */
  reasonedStep(position: PuzzlePosition): Steps<Step | undefined>;
  /** Plays out a legal move that leads to no solution. Against an opponent, it follows `played` while that fails too. */
  refute(position: PuzzlePosition, move: Move, played?: Move[]): Steps<Refutation>;
}
