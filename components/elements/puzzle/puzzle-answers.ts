import type { ReactiveController, TemplateResult } from 'lit';
import { distance } from '../../../src/cells.js';
import { formatMove } from '../../../src/notation/moves.js';
import { findMistake } from '../../../src/puzzles/hint.js';
import { judgeMove } from '../../../src/puzzles/judge.js';
import type { PuzzleMoveVerdict } from '../../../src/puzzles/types.js';
import { rotationsOn } from '../../../src/rotations.js';
import { runSearchAsync } from '../../../src/search/async.js';
import type { Steps } from '../../../src/search/search.js';
import type { Placement } from '../../../src/types.js';
import { faultsOf } from '../../../src/verdict.js';
import { sentences } from '../../locales/grammar.js';
import { LatestTask } from '../../models/latest-task.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import { button } from '../../views/base/controls.js';
import { describeFailure } from '../../views/puzzle/hint/cause.js';
import { failingLine, tableOf } from '../../views/puzzle/hint/line.js';
import { describeRefusal } from '../../views/table/describe.js';
import type { HexacodoElement } from '../shared/element.js';
import type { Explanation } from './puzzle-explanation.js';

const WHY_NOT = 'M12 2l9 5v10l-9 5-9-5V7zM9.3 9.6c0-3.2 5.4-3.2 5.4 0 0 1.9-2.7 1.9-2.7 3.8M12 16.5v.1';

export interface AnswerContext {
  attempt: () => Attempt;
  /** Whether the page, and the set, allow hints. */
  isOffered: () => boolean;
  /** Nothing can be asked of the puzzle for now. */
  isIdle: () => boolean;
  /** The person has been given help. */
  count: () => void;
}

/** Answers a move: one that the person asks about, or a wrong one that they have made against an opponent. */
export class PuzzleAnswers implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #context: AnswerContext;
  readonly #show: (explanation: Explanation) => void;
  readonly #task = new LatestTask();
  /** The questions of this position that have been counted as hints. */
  readonly #counted = new Set<string>();
  #isAsking = false;

  constructor(host: HexacodoElement, context: AnswerContext, show: (explanation: Explanation) => void) {
    this.#host = host;
    this.#context = context;
    this.#show = show;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.clear();
  }

  /** The next tile that is put on a cell is a question. */
  get isAsking(): boolean {
    return this.#isAsking && this.#context.isOffered();
  }

  get isSearching(): boolean {
    return this.#task.isRunning;
  }

  clear(): void {
    this.#task.stop();
    this.#isAsking = false;
  }

  /** Call it whenever the position changes. */
  forget(): void {
    this.clear();
    this.#counted.clear();
  }

  toggleAsking(): void {
    this.#task.stop();
    this.#isAsking = !this.#isAsking;
    if (this.#isAsking) this.#host.announce(this.#host.words.puzzleHint.whyNot.choose);
  }

  /** The question stays open until it is answered, so that a second tap cannot lay the tile. */
  answerQuestion(tile: Placement): void {
    const attempt = this.#context.attempt();
    const { position, rules } = attempt;
    const refusal = rules.refusalOf(position, tile);
    if (refusal) {
      // Laying the tile would show as much, so this is no hint.
      this.clear();
      return this.#show({
        text: (words) => describeRefusal(words, tableOf(position), refusal, tile),
        scene: { ghost: tile, faults: faultsOf(tile, refusal) },
      });
    }
    // Nothing says yet how a tile with no neighbour turns.
    const isAlone = position.board.every((other) => distance(other, tile) > 1);
    const tiles = isAlone && rules.hasCells ? rotationsOn(tile.series, tile, tile.rotation) : [tile];
    this.#search(judgeBest(attempt, tiles), (verdict) => {
      this.#isAsking = false;
      this.#show(explainVerdict(attempt, tile, verdict, tiles.length > 1));
      if (this.#counted.has(formatMove(tile))) return;
      this.#counted.add(formatMove(tile));
      this.#context.count();
    });
  }

  /** It waits for the opponent's own reply. Without hints, it also waits until the failure is plain. */
  answerWrongMove(): void {
    const attempt = this.#context.attempt();
    const { start, played, rules, solved, awaitsReply, isStuck } = attempt;
    if (!rules.hasOpponent || solved || awaitsReply || !(isStuck || this.#context.isOffered())) return;
    this.#search(findMistake(start, played), (mistake) => {
      if (!mistake)
        return isStuck ? this.#host.announce(this.#host.words.puzzle.stuck[start.kind]) : undefined;
      const { from, refutation, takeBack } = mistake;
      const line = failingLine(from, [refutation]);
      const made = takeBack.filter((move, index) => move === line.moves[index]).length;
      this.#show({
        text: (words) => describeFailure(words, from, [refutation]),
        line,
        first: made - 1,
        isUnasked: true,
      });
    });
  }

  renderButton(onClick: () => void): TemplateResult {
    return button({
      icon: WHY_NOT,
      label: this.#host.words.puzzleHint.whyNot.ask,
      part: 'why-not-button',
      pressed: this.isAsking,
      busy: this.isAsking && this.isSearching,
      disabled: this.#context.isIdle() || this.#context.attempt().isStuck,
      onClick,
    });
  }

  #search<Answer>(steps: Steps<Answer>, onAnswer: (answer: Answer) => void): void {
    this.#task.start((signal) => runSearchAsync(() => steps, { signal }), onAnswer, this.#host.report);
    this.#host.requestUpdate();
  }
}

/** The verdict on the first of some moves, unless another one may be right. */
function* judgeBest(attempt: Attempt, tiles: Placement[]): Steps<PuzzleMoveVerdict> {
  let first: PuzzleMoveVerdict | undefined;
  for (const tile of tiles) {
    const verdict = yield* judgeMove(attempt, tile);
    if (verdict.code !== 'wrong') return verdict;
    first ??= verdict;
  }
  return first!;
}

function explainVerdict(
  { position, played }: Attempt,
  tile: Placement,
  verdict: PuzzleMoveVerdict,
  mayTurn: boolean,
): Explanation {
  const { code, refutation } = verdict;
  if (refutation) {
    return {
      text: (words) =>
        sentences(
          describeFailure(words, position, [refutation]),
          mayTurn && words.puzzleHint.whyNot.anyRotation,
        ),
      line: failingLine(position, [refutation]),
    };
  }
  return {
    text: ({ puzzleHint: { whyNot, reasons } }) =>
      code === 'right'
        ? whyNot.right
        : code === 'no-solution' && played.length
          ? whyNot.earlier
          : reasons[code](0),
    scene: { ghost: tile },
  };
}
