import { readGame, type Game } from '../../src/game.js';
import type { Seed } from '../../src/types.js';
import { differs } from '../shared/attributes.js';
import type { HexacodoElement } from '../shared/element.js';
import { Store } from '../shared/store.js';
import { commonWords } from '../shared/words.js';
import {
  readLineup,
  readScreen,
  readSeed,
  seated,
  type Inputs,
  type Lineup,
  type Screen,
} from './options.js';
import { asksForNewMatch, stillFits, type Request } from './request.js';
import { Session } from './session.js';

const SAVE_VERSION = 1;

/** Decides which match is on the board, and saves it. A game that was set wins over a save, which wins over a seed. */
export class Keeper {
  /** There is none while the save cannot be read: nothing is played over it until the person starts afresh. */
  session?: Session;

  readonly #host: HexacodoElement;
  readonly #store: Store;
  readonly #onSession: (isNew: boolean) => void;
  #request?: Request;
  #pageScreen: Screen = readScreen({});
  /** What the person chose in the new-game panel, over what the page asks for. */
  #ownScreen: Partial<Screen> = {};
  #given?: Game;
  #givenText?: string;
  /** While a restored match is untouched, the lineup that the page had asked for when it was saved. */
  #savedUnder?: unknown;

  constructor(host: HexacodoElement, onSession: (isNew: boolean) => void) {
    this.#host = host;
    this.#onSession = onSession;
    this.#store = new Store(host, {
      kind: 'board',
      version: SAVE_VERSION,
      onChange: () => {
        if (this.#restore() && this.session) host.say(host.words(commonWords).otherTab);
      },
    });
  }

  get screen(): Screen {
    return { ...this.#pageScreen, ...this.#ownScreen };
  }

  /** Follows the page's properties. Throws if one is not valid. */
  configure(inputs: Inputs, storageKey?: string, given?: unknown): void {
    const old = this.#request;
    const [lineup, seed] = [readLineup(inputs), readSeed(inputs)];
    this.#follow(readScreen(inputs));
    this.#give(given);
    if (this.#given === old?.game && !stillFits(old, lineup)) this.#given = undefined;

    const game = this.#given;
    const request = { lineup, seed, game, storageKey };
    const next =
      asksForNewMatch(old, request, this.#savedUnder) &&
      Session.start(game ? seated(lineup, game.players) : lineup, seed, game);
    this.#request = request;
    this.#store.open(storageKey, Session.fromJSON);

    const isNewKey = storageKey !== old?.storageKey;
    if (!game && (isNewKey || (!this.session && !next)) && this.#restore()) return;
    if (next) this.#begin(next);
    else if (!this.session) this.start(lineup, seed);
    else if (isNewKey) this.save();
  }

  /** Starts a match on purpose. By default, with the same players and rules and a fresh deal. */
  start(lineup?: Lineup, seed?: Seed, screen: Screen = this.screen): void {
    const session = Session.start(lineup ?? this.session?.lineup ?? this.#request!.lineup, seed);
    this.#given = undefined;
    const chosen = Object.entries(screen).filter(([key, value]) =>
      differs(value, this.#pageScreen[key as keyof Screen]),
    );
    this.#ownScreen = Object.fromEntries(chosen);
    this.#begin(session);
  }

  /** Returns false if another tab had moved first. Its match is then the one on the board. */
  save(): boolean {
    this.#savedUnder = undefined;
    return this.#store.save({
      ...this.session!.toJSON(),
      screen: this.#ownScreen,
      asked: this.#request!.lineup,
    });
  }

  /** Takes the `game` property. The game that was set last changes nothing, nor does the one on the board. */
  #give(given: unknown): void {
    const game = given === undefined ? undefined : readGame(given);
    const text = JSON.stringify(game);
    if (text !== this.#givenText && text !== JSON.stringify(this.session?.game)) this.#given = game;
    this.#givenText = text;
  }

  #begin(session: Session): void {
    this.session = session;
    if (this.save()) this.#onSession(true);
  }

  /** A property that the page changes takes over from the person's choice. */
  #follow(screen: Screen): void {
    for (const key of Object.keys(screen) as (keyof Screen)[]) {
      if (!this.#savedUnder && differs(screen[key], this.#pageScreen[key])) delete this.#ownScreen[key];
    }
    this.#pageScreen = screen;
  }

  /** Whether there was a save, readable or not. */
  #restore(): boolean {
    try {
      const found = this.#store.load((data) => {
        const chosen = { ...(data.screen as Inputs) };
        const screen = Object.entries(readScreen(chosen)).filter(([key]) => key in chosen);
        this.session = Session.fromJSON(data);
        this.#ownScreen = Object.fromEntries(screen);
        return (this.#savedUnder = data.asked ?? {});
      });
      if (found) this.#onSession(false);
      return !!found;
    } catch (error) {
      this.session = undefined;
      this.#onSession(false);
      this.#host.report(error);
      return true;
    }
  }
}
