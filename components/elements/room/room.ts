import { html, nothing } from 'lit';
import { readingOptions, reject } from '../../../src/input.js';
import type { MatchSource } from '../../../src/match-source.js';
import { readServer } from '../../../src/online/connection.js';
import type { Room } from '../../../src/online/types.js';
import type { TileSet } from '../../../src/types.js';
import { type RoomMessages, roomMessagesOf } from '../../locales/room.js';
import { differs } from '../../models/data.js';
import { isEnabled } from '../../models/input.js';
import { SavedRooms } from '../../models/room/saved-rooms.js';
import { RoomSession } from '../../models/room/session.js';
import type { Ticket } from '../../models/room/types.js';
import { button } from '../../views/base/controls.js';
import { classes } from '../../views/base/markup.js';
import { lineupStyles } from '../../views/board/lineup.styles.js';
import { renderBoard } from '../../views/room/board.js';
import { roomStyles } from '../../views/room/room.styles.js';
import { seatStyles } from '../../views/seats/seats.styles.js';
import { baseStyles } from '../../views/styles.js';
import { optionalSwitch, plain, switched, tileSet } from '../shared/attributes.js';
import { HexacodoElement } from '../shared/element.js';
import { PageTiles } from '../shared/page-tiles.js';
import { browserStorage } from '../shared/storage.js';
import { RoomAddress } from './room-address.js';
import { RoomScreen } from './room-screen.js';
import { StartScreen } from './start-screen.js';
import { noteInTitle } from './tab-title.js';
import { ScreenWakeLock } from './wake-lock.js';

/** After any of these, the connection may be dead without knowing it. */
const WAKING_EVENTS = ['visibilitychange', 'online', 'pageshow'];
/** For a board that only shows a shared round. */
const NO_MATCH: MatchSource = { state: undefined, subscribe: () => () => {}, play: () => {} };

/** The page's properties, once they are checked. */
interface Options {
  server: string;
  watch: boolean;
  address: boolean;
  tabTitle: boolean;
  invitePage?: URL;
}

/**
 * [The room](docs/room.md) lets people play on separate devices. It makes or joins a room on a server, waits for the
 * players, and then shows a board. It is 50 px higher than a board, and as high as the window while it only watches.
 * Set `height` to replace both.
 *
 * The parts of the board can be styled on the room, except those of the hand-over and the new-game panel.
 * `hexacodo-error` also fires for each [refusal](docs/room.md#errors) that the room shows.
 *
 * @tag hexacodo-room
 * @fires {CustomEvent<{ seat: number; move: Move; source: 'user' | 'bot' | 'script' | 'remote' }>} hexacodo-move - A
 *   move has been made. `source` is `remote` for a move that was not made on this screen.
 * @fires hexacodo-round-start - A new round is on show.
 * @fires {CustomEvent<{ result: Result }>} hexacodo-round-end - The last move of a round has been made.
 * @fires {CustomEvent<{ totals: number[]; ranks: number[] }>} hexacodo-match-end - The match is over.
 * @fires {CustomEvent<{ hint: Hint }>} hexacodo-hint - A hint has been found. It fires once for each position in
 *   which a hint is asked for.
 * @csspart make-button - The button of the start screen that opens the form for a new room.
 * @csspart code-input - The field of the start screen for a code or a link.
 * @csspart join-button - The button that opens the room with that code.
 * @csspart saved-room - A button of the start screen that returns to a room that this browser has been in.
 * @csspart match-kind - A card of the form. It also has the part `rulebook` or `fair`.
 * @csspart name-input - The field for the person's name, in the form and in an invitation.
 * @csspart seat-kind - The field of the form that chooses a person or a bot for a seat.
 * @csspart add-button - The button of the form that adds a seat.
 * @csspart rounds-select - The field of the form that chooses the number of rounds.
 * @csspart hints-switch - The switch of the form that allows hints.
 * @csspart watch-switch - The switch of the form that makes the room without taking a seat.
 * @csspart start-button - The button of the form that makes the room.
 * @csspart sit-button - The button of an invitation that takes a seat.
 * @csspart watch-button - The button of an invitation that only watches the room.
 * @csspart code - The room's code, while the room waits for players.
 * @csspart qr-code - The QR code of a link.
 * @csspart link - The field that holds a link.
 * @csspart copy-button - The button that copies that link.
 * @csspart member - A seat in the list of who has come. It also has the part `free` while nobody has taken it.
 * @csspart bot-button - The button that gives a seat to a bot.
 * @csspart leave-button - The button that frees the seat before the match starts.
 * @csspart board - The `<hexacodo-board>` inside the room.
 * @csspart banner - The banner that says that the connection is lost, someone is away or a new round has begun.
 * @csspart take-back-button - The button that takes the seat back from a bot.
 * @csspart go-on-button - The button that leaves the results for a round that someone else has dealt.
 * @csspart room-button - The button that opens the room's menu.
 * @csspart move-button - The button that gives the link which moves the seat to another device.
 * @csspart home-button - The button that goes to the start screen. The person keeps their seat.
 * @csspart fullscreen-button - The button that fills a watcher's screen.
 */
export class HexacodoRoom extends HexacodoElement {
  static override styles = [baseStyles, seatStyles, lineupStyles, roomStyles];
  static override properties = {
    server: plain,
    code: plain,
    watch: optionalSwitch,
    address: optionalSwitch,
    inviteUrl: { ...plain, attribute: 'invite-url' },
    tabTitle: { ...switched, attribute: 'tab-title' },
    tiles: tileSet,
    storageKey: { ...plain, attribute: 'storage-key' },
  };

  /** The address of [the server](docs/server.md), which may be relative to the page. It is required. */
  server?: string;
  /**
   * The room to open, as its code or as a link to it. Without it, the element returns to the last room, if there is
   * one.
   */
  code?: string;
  /**
   * Whether this screen only watches. It then takes no seat, and shows the table large.
   * @default false
   */
  watch?: boolean;
  /**
   * Whether the element opens the room that `?room=` names in the page's address, and writes the open room there.
   * That room takes priority over `code`. Give this to only one element of a page.
   * @default false
   */
  address?: boolean;
  /**
   * The page that invitations lead to, which must have a room with `address`. Without it, they lead to the server's
   * own page.
   */
  inviteUrl?: string;
  /** Whether the title of the tab says when it is the person's turn. With `off`, the room never changes the title. */
  tabTitle: boolean = true;
  /**
   * Another [tile set](docs/embedding.md#another-tile-set), as JSON or as the text of `formatTiles`. The property
   * also takes the data. It applies to the rooms that are made here. An existing room keeps its own tiles.
   */
  tiles?: TileSet | string;
  /**
   * The name under which this element keeps its seats and the person's name apart. Without it, all the room elements
   * of a site share one list.
   */
  storageKey?: string;

  readonly #tiles: PageTiles = new PageTiles(this);
  readonly #address: RoomAddress = new RoomAddress(this, () => !!this.#options?.address);
  readonly #wakeLock = new ScreenWakeLock();
  /** The properties as they were last read. */
  #inputs?: unknown[];
  /** There are none while a property is not valid. */
  #options?: Options;
  #open?: { key: unknown; session: RoomSession; start: StartScreen; inside: RoomScreen };
  /** The page names no server that can be used, and the person has chosen a game on this screen. */
  #playsHere = false;
  /** What the page and its address last asked for. */
  #asked?: { code?: string; watch: boolean; link?: string };

  /**
   * The open [`Room`](docs/room.md#the-room-object), if there is one. The element opens it, and closes it when the
   * element leaves the page.
   */
  get room(): Room | undefined {
    return this.#open?.session.room;
  }

  /** @internal */
  override get words(): RoomMessages {
    return roomMessagesOf(this.language);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of WAKING_EVENTS) addEventListener(type, this.#onWake, true);
    addEventListener('hashchange', this.#redraw);
    this.#open?.session.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of WAKING_EVENTS) removeEventListener(type, this.#onWake, true);
    removeEventListener('hashchange', this.#redraw);
    // An element that is only being moved keeps its connection.
    queueMicrotask(() => this.isConnected || this.#open?.session.suspend());
  }

  protected override willUpdate(): void {
    if (!this.isConnected) return;
    this.#configure();
    // An element that outlasts its page opens what it would after a reload.
    if (this.#address.isForNextPage()) this.#asked = undefined;
    else if (this.#open) this.#followPage(this.#open.session);
  }

  protected override updated(): void {
    this.#showInPage();
  }

  protected content(): unknown {
    if (this.#address.holdsRound && !this.#open?.session.source?.state) {
      return html`<div class="screen">${renderBoard(NO_MATCH, this.pageLabels)}</div>`;
    }
    if (!this.#open)
      return this.#playsHere
        ? html`<div class="screen">${renderBoard(undefined, this.pageLabels)}</div>`
        : nothing;
    const { session, start, inside } = this.#open;
    // A hand is held close, and every other screen may be across the room.
    const afar = session.isWatching || !session.source?.state;
    return html`<div class=${classes({ screen: true, afar, watching: session.isWatching })}>
      ${session.room ? inside.render() : html`<div class="page">${start.render()}</div>`}
    </div>`;
  }

  /** A room needs a server, so without one the person can only play here. */
  protected override remedies(): unknown {
    if (this.#open) return nothing;
    const onClick = (): void => {
      this.#playsHere = true;
      this.clearError();
    };
    return button({ label: this.words.room.playHere, primary: true, onClick });
  }

  get #watches(): boolean {
    return this.#options!.watch || this.#address.asksToWatch;
  }

  #configure(): void {
    const inputs = [this.server, this.watch, this.address, this.inviteUrl, this.tabTitle, this.storageKey];
    if (!differs(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    if (!this.#options) this.clearError();
    const options = (this.#options = this.guard(() => this.#readOptions()));
    const key = options && [options.server, this.storageKey];
    if (!differs(key, this.#open?.key)) return;
    this.#open?.session.suspend();
    this.#open = this.#asked = undefined;
    if (options) this.#openSession(options.server, key);
  }

  #readOptions(): Options {
    const { inviteUrl } = this;
    return {
      // Only a server that was valid before can be set back.
      server: readingOptions(this.#open ? ['server'] : [], () => readServer(this.server)),
      watch: isEnabled('watch', this.watch ?? false),
      address: isEnabled('address', this.address ?? false),
      tabTitle: isEnabled('tab-title', this.tabTitle),
      invitePage: inviteUrl ? readPage(inviteUrl) : undefined,
    };
  }

  #openSession(server: string, key: unknown): void {
    const saved = new SavedRooms(browserStorage, server, this.storageKey);
    const session = new RoomSession(server, saved);
    const maySit = (): boolean => !this.#options!.watch;
    const start = new StartScreen(this, session, this.#tiles, {
      watches: () => this.#watches,
      maySit,
    });
    const inside = new RoomScreen(this, session, {
      name: () => start.name,
      maySit,
      invitation: (room) => this.#invitationTo(room),
    });
    this.#open = { key, session, start, inside };
    saved.subscribe(this.#redraw);
    session.subscribe((problem) => {
      if (session.room) start.clearCode();
      this.requestUpdate();
      // An element that has left the page must give its title back at once.
      if (!this.isConnected) this.#showInPage();
      if (problem) this.emit('hexacodo-error', { code: problem.code, message: problem.message });
    });
    session.resume();
    if (saved.error) this.report(saved.error);
  }

  /** Opens what the page newly asks for, and keeps the address in step with where the person has gone since. */
  #followPage(session: RoomSession): void {
    const [address, asked, code, { watch }] = [
      this.#address,
      this.#asked,
      this.code || undefined,
      this.#options!,
    ];
    const [link, secrets] = [address.text, address.takeSecrets()];
    const open = (wanted: string | undefined, more: Partial<Ticket>): void =>
      wanted === undefined ? session.goTo('start') : session.openText(wanted, more);
    const asLinked = { watch: this.#watches || undefined, ...secrets };
    if (!asked)
      open(link ?? code ?? (address.holdsRound ? undefined : session.saved.current?.code), asLinked);
    else if (code !== asked.code) open(code, { watch: watch || undefined });
    else if (watch !== asked.watch) open(session.ticket?.code, { watch });
    else if (secrets || link !== asked.link) open(link ?? code, asLinked);
    address.show(session.ticket);
    this.#asked = { code, watch, link: address.text };
  }

  #showInPage(): void {
    const session = this.isConnected ? this.#open?.session : undefined;
    noteInTitle(this, session?.isOwnTurn && this.#options!.tabTitle ? this.words.room.yourTurn : undefined);
    this.#wakeLock.want(!!session?.isWatching);
    this.toggleAttribute('data-watching', !!session && (session.isWatching || this.#options!.watch));
  }

  #invitationTo({ code, url }: Room): string {
    const { invitePage } = this.#options!;
    invitePage?.searchParams.set('room', code);
    return invitePage?.href ?? url;
  }

  readonly #redraw = (): void => this.requestUpdate();

  readonly #onWake = (): void => {
    this.#wakeLock.renew();
    if (!document.hidden) this.#open?.session.refresh();
  };
}

function readPage(address: string): URL {
  try {
    const url = new URL(address, location.href);
    if (/^https?:$/.test(url.protocol)) return url;
  } catch {
    // The error below names what is wanted.
  }
  return reject('bad-option', 'invite-url', 'the address of a page', address);
}

declare global {
  interface HTMLElementTagNameMap {
    'hexacodo-room': HexacodoRoom;
  }
}
