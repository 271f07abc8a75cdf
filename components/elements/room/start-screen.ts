import type { TileSet } from '../../../src/types.js';
import { DEFAULT_TILES } from '../../../src/rules.js';
import { MatchDraft } from '../../models/match/draft.js';
import { HUMAN, playerKinds, readDisplay, readLineup, rulesOf } from '../../models/match/options.js';
import type { RoomSession } from '../../models/room/session.js';
import type { TextField } from '../../views/room/fields.js';
import { renderOpening } from '../../views/room/lobby.js';
import { renderMaking } from '../../views/room/making.js';
import { renderBanner, renderProblem } from '../../views/room/notices.js';
import { renderStart } from '../../views/room/start.js';
import type { PageTiles } from '../shared/page-tiles.js';
import type { RoomHost } from './host.js';

export interface StartPage {
  /** Whether the page or its address asks to watch. */
  watches(): boolean;
  /** Whether the person may choose to play all the same. */
  maySit(): boolean;
}

/** Wires the screens that come before a room: the start, the form and the wait for a connection. */
export class StartScreen {
  readonly #host: RoomHost;
  readonly #session: RoomSession;
  readonly #tiles: PageTiles;
  readonly #page: StartPage;
  #draft?: MatchDraft;
  // What the person has entered outlives a refusal.
  #code = '';
  #name?: string;
  #onlyWatches?: boolean;

  constructor(host: RoomHost, session: RoomSession, tiles: PageTiles, page: StartPage) {
    this.#host = host;
    this.#session = session;
    this.#tiles = tiles;
    this.#page = page;
  }

  get name(): TextField {
    return { value: this.#name ?? this.#session.saved.value.name, onInput: (name) => (this.#name = name) };
  }

  render(): unknown {
    const [session, { words }] = [this.#session, this.#host];
    const { stage, problem, outage, saved } = session;
    if (stage === 'opening') {
      const notice = outage
        ? renderBanner({ text: words.room.outages[outage] })
        : problem && renderProblem(words, problem);
      return renderOpening(words, session.ticket!.code, notice, () => session.goTo('start'));
    }
    const notice = problem && renderProblem(words, problem, () => session.dismissProblem());
    if (stage === 'making') return this.#renderForm(notice);
    const watch = this.#page.watches() || undefined;
    return renderStart(words, {
      code: {
        value: this.#code,
        onInput: (code) => (this.#code = code),
        onEnter: () => session.openText(this.#code, { watch }),
      },
      rooms: saved.listed,
      notice,
      onMake: () => session.goTo('making'),
      onOpen: ({ code, token }) => session.open({ code, token, watch }),
      onForget: ({ code }) => saved.unlist(code),
    });
  }

  /** The code has led somewhere, and a pasted link may hold a secret. */
  clearCode(): void {
    this.#code = '';
  }

  #renderForm(notice: unknown): unknown {
    const [host, session, tiles] = [this.#host, this.#session, this.#tiles];
    const draft = (this.#draft ??= new MatchDraft(
      { ...readLineup({ players: [HUMAN, HUMAN] }), ...readDisplay({ hints: 'off' }) },
      () => host.requestUpdate(),
    ));
    const maySit = this.#page.maySit();
    const onlyWatches = !maySit || (this.#onlyWatches ?? this.#page.watches());
    return renderMaking(host.words, {
      draft,
      kinds: playerKinds({}),
      name: this.name,
      onlyWatches,
      maySit,
      hasOtherTiles: tiles.differFrom(DEFAULT_TILES),
      isBusy: session.isBusy,
      notice,
      onWatch: (isOn) => {
        this.#onlyWatches = isOn;
        host.requestUpdate();
      },
      onBack: () => session.goTo('start'),
      // While the page's tiles are not valid, the error box says why.
      onMake: () => tiles.isValid && this.#make(draft, tiles.value, onlyWatches),
    });
  }

  #make({ choices }: MatchDraft, tiles: TileSet, onlyWatches: boolean): void {
    const { players, rounds, nextOpener, deal, hints } = choices;
    const options = { players, rounds, nextOpener, deal, hints, rules: rulesOf({ ...choices, tiles }) };
    void this.#session.make(options, this.name.value, onlyWatches);
  }
}
