import { formatMove } from '../../../src/notation/moves.js';
import type { Hint, Move } from '../../../src/types.js';
import { sentences } from '../../locales/grammar.js';
import { seedOf } from '../../models/match/bots.js';
import { Tutor } from '../../models/match/tutor.js';
import type { HintStep } from '../../views/hint/hint.js';
import type { Scene } from '../../views/table/scene.js';
import type { Table } from '../../views/table/table.js';
import { siteSettings } from '../shared/storage.js';
import type { BoardHost, MatchConnection } from './match-connection.js';
import { lazyParts, loadLazyParts } from './on-demand.js';

function isAdvised(move: Move, hint?: Hint): boolean {
  return !!hint?.candidates.some(
    (candidate, rank) =>
      (!rank || candidate.reason.code === 'as-good') && formatMove(candidate.move) === formatMove(move),
  );
}

/** Stands between a person's gesture and the match. It judges from the viewer's view alone, as a hint does. */
export class TutorControl {
  readonly #host: BoardHost;
  readonly #match: MatchConnection;
  readonly #table: Table;
  readonly #tutor: Tutor;

  constructor(host: BoardHost, match: MatchConnection, table: Table) {
    this.#host = host;
    this.#match = match;
    this.#table = table;
    this.#tutor = new Tutor((move) => match.reader.play(move, 'user'), host.report);
    this.#tutor.subscribe((change) => {
      host.requestUpdate();
      if (change !== 'asked') return;
      const { text, notes = [] } = this.doubt!;
      host.announce(sentences(text, ...notes));
    });
  }

  /** Whether a move is being weighed, or waits for the person's answer. */
  get isHolding(): boolean {
    return !!this.#tutor.held;
  }

  /** What the tutor says while it asks. */
  get doubt(): HintStep | undefined {
    const { held } = this.#tutor;
    return held?.doubt && lazyParts!.explainDoubt(this.#host.words, this.#match.state!.table, held);
  }

  /** Whether the settings offer the tutor: hints are allowed, and the page has not decided. */
  get isOffered(): boolean {
    return this.#match.allowsHints && this.#match.pageTutor === undefined;
  }

  get #isOn(): boolean {
    return this.#match.allowsHints && !!(this.#match.pageTutor ?? siteSettings().value.tutor);
  }

  /** Plays a person's move, at once if there is nothing to weigh. The tutor never doubts what the `hint` has advised. */
  submit(move: Move, hint?: Hint): void {
    if (this.isHolding) return;
    const { state, reader, opponents } = this.#match;
    const { view, legalMoves } = state!;
    if (!this.#isOn || legalMoves.length < 2 || isAdvised(move, hint)) return reader.play(move, 'user');
    this.#tutor.consider(move, async (signal) => {
      const { judgeMoveAsync } = await loadLazyParts();
      const judgement = await judgeMoveAsync(view!, move, { seed: seedOf(view!), opponents, signal });
      return this.#isOn ? judgement : undefined;
    });
  }

  /** Gives back the move that is held, if there is one. */
  withdraw(): void {
    if (this.isHolding) this.#table.cancelLanding();
    this.#tutor.withdraw();
  }

  /** What the held move adds to the table. */
  scene(): Partial<Scene> | undefined {
    const { move } = this.#tutor.held ?? {};
    const { closed, open } = this.doubt ?? {};
    return (
      move && { ghost: move.kind === 'place' ? move : undefined, closed, open, needsLabels: !!this.doubt }
    );
  }

  renderQuestion(): unknown {
    const tutor = this.#tutor;
    const answers = {
      confirm: () => tutor.confirm(),
      withdraw: () => this.withdraw(),
      explain: () => tutor.explain(),
    };
    return tutor.held?.doubt && lazyParts!.renderQuestion(this.#host.words, tutor.held, answers);
  }
}
