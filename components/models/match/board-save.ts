import { type Game, readGame } from '../../../src/game.js';
import { readingOptions } from '../../../src/input.js';
import { boxSize, sameTiles } from '../../../src/tiles.js';
import type { Seed } from '../../../src/types.js';
import { changedFields, differs, isEmpty } from '../data.js';
import { SavedValue, type UndoStep } from '../saving/saved-value.js';
import type { TextStorage } from '../saving/storage.js';
import { type Asked, BOARD_FORMAT, type SavedBoard } from './board-format.js';
import { canDealEvenly } from './fairness.js';
import { type Inputs, readDisplay, readLineup, readSeed, rulesOf, seated } from './options.js';
import { MatchProgress } from './progress.js';
import type { Display, Lineup, MatchChoices } from './types.js';

export interface PageOptions {
  inputs: Inputs;
  storageKey?: string;
  /** The `game` property. */
  game?: unknown;
  /** The page is still loading, so what its scripts set counts as what it loaded with. */
  isLoading?: boolean;
}

/**
 * Decides which match is on the board. A game that was set wins over a save, which wins over a seed.
 * There is no value while the save cannot be read: nothing is played over it until the person starts afresh.
 */
export class BoardSave extends SavedValue<SavedBoard> {
  #asked?: Asked;
  #pageDisplay: Display = readDisplay({});
  #storageKey?: string;
  #given?: Game;
  #givenText?: string;
  /** The value as it was restored, to tell whether it has been touched since. */
  #restored?: SavedBoard;

  constructor(storage: TextStorage) {
    super(BOARD_FORMAT, storage);
  }

  /** A choice made in the panel holds until the page changes that property. */
  get display(): Display {
    const { ownDisplay = {}, askedDisplay = {} } = this.value ?? {};
    const page = this.#pageDisplay;
    const holding = (Object.keys(ownDisplay) as (keyof Display)[]).filter(
      (key) => !(key in askedDisplay && differs(askedDisplay[key], page[key])),
    );
    return { ...page, ...Object.fromEntries(holding.map((key) => [key, ownDisplay[key]])) };
  }

  /** The lineup in play, with whatever the page has changed since the match began. */
  get nextLineup(): Lineup {
    if (!this.value) return this.#asked!;
    const wanted = { ...this.value.progress.lineup, ...this.#pending() };
    const lineup = seated(wanted, wanted.players.length);
    // What the person chose and what the page has changed may not go together.
    const lacksTiles = lineup.players.length * lineup.handSize > boxSize(lineup.tiles);
    return lacksTiles || (lineup.deal === 'even' && !canDealEvenly(lineup)) ? this.#asked! : lineup;
  }

  /** The page has other tiles now, which wait for the next match. */
  get hasEarlierTiles(): boolean {
    return !!this.value && !sameTiles(this.value.progress.lineup.tiles, this.nextLineup.tiles);
  }

  /** Undo brings back a match that another replaces, if anyone had moved in it. */
  get replacingStep(): UndoStep {
    return this.value?.progress.hasBegun ? 'new' : 'same';
  }

  /** Follows the page's properties. Throws if one is not valid. */
  configure({ inputs, storageKey, game, isLoading = false }: PageOptions): void {
    const asked = { ...readLineup(inputs), seed: readSeed(inputs) };
    const display = readDisplay(inputs);
    const changes = changedFields<Asked>(asked, this.#asked ?? {});
    const given = this.#givenAfter(game, asked);
    const isSettling = this.#isSettling(changes, isLoading);
    const wantsNewMatch = (given && given !== this.#given) || (!isEmpty(changes) && !isSettling);
    // This may throw, so it comes before anything is changed.
    const fresh =
      wantsNewMatch && MatchProgress.start(given ? seated(asked, given.players) : asked, asked.seed, given);

    const [isNewKey, current, oldDisplay] = [storageKey !== this.#storageKey, this.value, this.#pageDisplay];
    [this.#asked, this.#pageDisplay, this.#storageKey, this.#given] = [asked, display, storageKey, given];
    this.#givenText = JSON.stringify(game);
    if (isNewKey) this.open(storageKey);
    const hasSave = isNewKey && !given && (this.value || this.error);
    if (hasSave) this.#restored = this.value;
    // The tiles may be chosen far from the board, by someone who never meant to end this match.
    const step = 'tiles' in changes && !given && !isNewKey ? this.replacingStep : 'none';

    if (hasSave || (isSettling && !fresh && !isNewKey)) this.#applyPending();
    else if (fresh) this.#begin(fresh, step, current && this.#displayAfter(current, oldDisplay));
    else if (isNewKey && current) this.set(current, 'none');
    else if (isNewKey) this.start('none');
    else this.notify('updated');
  }

  /** Starts the next match: by default, with the same players and rules and a fresh deal. */
  start(step: UndoStep, { choices, seed }: { choices?: MatchChoices; seed?: Seed } = {}): void {
    const progress = MatchProgress.start(
      choices
        ? readLineup({ ...choices, bots: Object.fromEntries(choices.players.map((kind) => [kind, true])) })
        : this.nextLineup,
      seed ?? (this.value ? this.#pending().seed : this.#asked!.seed),
    );
    this.#given = undefined;
    this.#begin(progress, step, choices && readDisplay(choices));
  }

  #begin(progress: MatchProgress, step: UndoStep, display: Display = this.display): void {
    const page = this.#pageDisplay;
    const ownDisplay = changedFields(display, page);
    const askedDisplay = isEmpty(ownDisplay) ? undefined : changedFields(page, display);
    this.set({ progress, asked: this.#asked!, ownDisplay, askedDisplay }, step);
  }

  /** The display of an earlier value under the page's new properties. */
  #displayAfter({ ownDisplay }: SavedBoard, oldPage: Display): Display {
    return { ...oldPage, ...ownDisplay, ...changedFields(this.#pageDisplay, oldPage) };
  }

  /** What the page asks for now and did not when this match began. */
  #pending(): Partial<Asked> {
    const { asked, progress } = this.value!;
    if (!asked.players) return {};
    const { seed, ...changes } = changedFields(this.#asked!, asked);
    return seed === undefined || seed === progress.match.toJSON().seed ? changes : { ...changes, seed };
  }

  /** A match in which no person has moved gives way at once. Any other is played to its end first. */
  #applyPending(): void {
    if (this.value && !this.value.progress.hasBegun && !isEmpty(this.#pending())) this.start('same');
    else this.notify('updated');
  }

  /**
   * Whether some changes only complete what the page loaded with. Frameworks may set a first seed, or the very
   * lineup of the save, a moment after the restore. That must not cost the save.
   */
  #isSettling(changes: Partial<Asked>, isLoading: boolean): boolean {
    const saved = this.#restored;
    if (!saved || saved !== this.value) return false;
    const isAsSaved = (key: keyof Asked): boolean =>
      !differs(changes[key], saved.asked[key]) || (key === 'seed' && this.#asked!.seed === undefined);
    return isLoading || (Object.keys(changes) as (keyof Asked)[]).every(isAsSaved);
  }

  /**
   * The game that the page has set. The one that was set last changes nothing, nor does the one on the board.
   * It gives way only to a later lineup that it cannot meet: other rules, or more or fewer seats.
   */
  #givenAfter(property: unknown, asked: Asked): Game | undefined {
    const game = property === undefined ? undefined : readingOptions(['game'], () => readGame(property));
    const text = JSON.stringify(game);
    if (text !== this.#givenText && text !== JSON.stringify(this.value?.progress.game)) return game;
    const old = this.#asked;
    if (!old || !this.#given) return undefined;
    const isSameLineup = !differs({ ...asked, seed: 0 }, { ...old, seed: 0 });
    const stillFits = !differs(rulesOf(asked), rulesOf(old)) && asked.players.length === this.#given.players;
    return isSameLineup || stillFits ? this.#given : undefined;
  }
}
