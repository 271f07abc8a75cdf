import type { ReactiveController } from 'lit';
import { fail } from '../../../src/errors.js';
import type { Game } from '../../../src/game.js';
import { readingOptions } from '../../../src/input.js';
import { formatMove, readMove } from '../../../src/notation/moves.js';
import { parseRecord } from '../../../src/record.js';
import type { Bot, Move, Seed, Style, View } from '../../../src/types.js';
import { checkMove } from '../../../src/view.js';
import { isEnabled } from '../../models/input.js';
import { BoardSave } from '../../models/match/board-save.js';
import { seedOf, stylesOf } from '../../models/match/bots.js';
import { LocalMatch } from '../../models/match/local-match.js';
import { type Inputs, readDisplay } from '../../models/match/options.js';
import { readSource, SourceReader } from '../../models/match/source-reader.js';
import type { CheckedState, Display, MatchEvent } from '../../models/match/types.js';
import { Model } from '../../models/model.js';
import type { HexacodoElement } from '../shared/element.js';
import { browserStorage } from '../shared/storage.js';
import { loadLazyParts } from './on-demand.js';

export type BoardHost = HexacodoElement &
  Inputs & { bots?: Record<string, Bot>; storageKey?: string; source?: unknown; tutor?: unknown };

/** Connects the board to its match: the page's `source` if there is one, and else its own. */
export class MatchConnection extends Model<MatchEvent[]> implements ReactiveController {
  readonly save = new BoardSave(browserStorage);
  readonly local: LocalMatch;
  /** The source in use, through which the play screen reads and acts. */
  reader: SourceReader;
  /** Whether the match is what the element shows. Only then do its bots play. */
  isShown = false;
  /** Whether the page has turned the tutor on or off. If it has not, the person's setting decides. */
  pageTutor?: boolean;

  readonly #host: BoardHost;
  readonly #localReader: SourceReader;
  #pageDisplay: Display = readDisplay({});

  constructor(host: BoardHost) {
    super();
    this.#host = host;
    this.local = new LocalMatch(this.save, {
      bots: () => this.botsAgainst(this.opponents),
      onError: host.report,
    });
    this.reader = this.#localReader = this.#readerOf(this.local);
    this.#localReader.resume();
    this.save.subscribe((change) => change === 'other-tab' && this.#reportUnreadable());
    host.addController(this);
  }

  hostConnected(): void {
    this.#runOrSuspend();
  }

  hostDisconnected(): void {
    this.#runOrSuspend(false);
  }

  get isLocal(): boolean {
    return this.reader === this.#localReader;
  }

  /** The board's own save cannot be read, so it has no match until the person starts afresh. */
  get isUnreadable(): boolean {
    return this.isLocal && !this.save.value;
  }

  get state(): CheckedState | undefined {
    return this.isUnreadable ? undefined : this.reader.state;
  }

  get display(): Display {
    return this.isLocal ? this.save.display : this.#pageDisplay;
  }

  get isAssisted(): boolean {
    return this.display.assist === 'targets';
  }

  get allowsHints(): boolean {
    return !!this.state?.hints && this.display.hints;
  }

  /** How each seat plays, for the solver. */
  get opponents(): Style[] {
    return stylesOf(this.#readableState().players, this.isLocal ? this.#host.bots : undefined);
  }

  /** Another source shows every hand only in its record, once the round is over. */
  get game(): Game | undefined {
    const record = this.state?.record;
    return this.isLocal ? this.local.game : record ? parseRecord(record) : undefined;
  }

  /** What the person to play knows. For the board's own match, that holds even before they have taken the screen. */
  get viewToPlay(): View {
    const state = this.#readableState();
    if (state.legalMoves.length) return state.view!;
    const { turn } = state;
    if (this.isLocal && turn !== undefined && state.players[turn]!.kind === 'human')
      return this.local.game!.view(turn);
    return fail(turn === undefined ? 'round-over' : 'not-your-turn', 'No person at this screen is to play.');
  }

  /** The bots that need more than habits: the expert, who is told how each seat plays, and the page's own. */
  botsAgainst(opponents: Style[]): Record<string, Bot> {
    const expert: Bot = async (view, { signal }) =>
      (await loadLazyParts()).chooseMoveAsync(view, {
        level: 'expert',
        seed: seedOf(view),
        opponents,
        signal,
      });
    return { expert, ...this.#host.bots };
  }

  /** Follows the element's properties. Throws if one is not valid. */
  configure(game: unknown): void {
    const host = this.#host;
    const source = host.source ?? undefined;
    this.#pageDisplay = readDisplay(host);
    this.pageTutor = (host.tutor ?? undefined) === undefined ? undefined : isEnabled('tutor', host.tutor);
    if (source !== undefined) {
      if (source !== this.reader.source)
        this.#use(this.#readerOf(readingOptions(['source'], () => readSource(source))));
      return;
    }
    if (!this.isLocal) this.#use(this.#localReader);
    const isLoading = globalThis.document?.readyState !== 'complete';
    this.save.configure({ inputs: host, storageKey: host.storageKey || undefined, game, isLoading });
    if (!host.shownError) this.#reportUnreadable();
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.#runOrSuspend();
  }

  newGame(seed?: Seed): void {
    if (this.isLocal) this.save.start('none', { seed });
    else if (this.reader.can('rematch')) this.reader.ask('rematch');
    else fail('bad-option', 'The source of this board has no rematch.');
  }

  /** An illegal move throws, whatever the source. */
  playForScript(move: Move | string): void {
    this.#readableState();
    if (this.isLocal) return this.local.play(move, 'script');
    const checked = readMove(move);
    const verdict = checkMove(this.viewToPlay, checked);
    if (!verdict.ok) fail(verdict.code, `"${formatMove(checked)}" is not legal. ${verdict.message}`);
    this.reader.play(checked, 'script');
  }

  takeBack(): void {
    const { canUndo } = this.#readableState();
    if (this.isLocal) this.local.takeBack();
    else if (canUndo) this.reader.ask('undo');
  }

  #readableState(): CheckedState {
    if (this.isUnreadable) fail('bad-save', 'The save cannot be read: start a new game first.');
    return this.state ?? fail('not-your-turn', 'The source has no match yet.');
  }

  #readerOf(source: SourceReader['source']): SourceReader {
    const reader = new SourceReader(source, (error) => this.reader === reader && this.#host.report(error));
    reader.subscribe((events) => this.reader === reader && this.notify(events));
    return reader;
  }

  #use(reader: SourceReader): void {
    this.#runOrSuspend(false);
    this.reader = reader;
    this.#host.clearError();
    this.notify([{ type: 'restored', inOtherTab: false }]);
    if (this.isLocal) return;
    if (this.#host.isConnected) reader.resume();
    else reader.read();
  }

  /** Another source is followed even under a review, since it goes on without this board. */
  #runOrSuspend(isLive: boolean = this.#host.isConnected): void {
    const running = this.isLocal ? this.local : this.reader;
    if (isLive && (this.isShown || !this.isLocal)) running.resume();
    else running.suspend();
  }

  #reportUnreadable(): void {
    if (this.save.error) this.#host.report(this.save.error);
  }
}
