import { html, nothing } from 'lit';
import { reject } from '../../../src/input.js';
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
import { closeButton } from '../../views/base/controls.js';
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
 * Play between devices: it makes or joins a room on a server, waits for the players, and then shows the board.
 * The board's parts and events reach the page through it.
 *
 * @tag hexacodo-room
 * @fires hexacodo-move - A move has been made: `{ seat, move, source }`.
 * @fires hexacodo-round-start - A new round is on show.
 * @fires hexacodo-round-end - A round is over: `{ result }`.
 * @fires hexacodo-match-end - The match is over: `{ totals, ranks }`.
 * @fires hexacodo-hint - A hint has been found: `{ hint }`.
 * @fires hexacodo-error - An error or a refusal is shown: `{ code, message }`.
 * @csspart make-button - Opens the form for a new room.
 * @csspart code-input - The field for a code or a link.
 * @csspart join-button - Opens the room of that code.
 * @csspart saved-room - Returns to a room that this browser has been in.
 * @csspart match-kind - A card of the form, also named `rulebook` or `fair`.
 * @csspart name-input - The field for the person's name.
 * @csspart seat-kind - Chooses a person or a bot for a seat.
 * @csspart add-button - Adds a seat.
 * @csspart rounds-select - Chooses the number of rounds.
 * @csspart hints-switch - Allows hints.
 * @csspart watch-switch - Makes the room without taking a seat.
 * @csspart start-button - Makes the room.
 * @csspart sit-button - Takes a seat.
 * @csspart watch-button - Watches the room.
 * @csspart code - The room's code, while it waits for players.
 * @csspart qr-code - The QR code of a link.
 * @csspart link - The field that holds a link.
 * @csspart copy-button - Copies that link.
 * @csspart member - A seat in the list of who has come, also named `free` while nobody has it.
 * @csspart bot-button - Gives a seat to a bot.
 * @csspart leave-button - Frees the seat before the match.
 * @csspart board - The `<hexacodo-board>`.
 * @csspart banner - What is going on: no connection, someone away, or a new round.
 * @csspart take-back-button - Takes the seat back from a bot.
 * @csspart go-on-button - Leaves the results for a round that someone else has dealt.
 * @csspart room-button - Opens the room's menu.
 * @csspart move-button - Gives the link that takes the seat to another device.
 * @csspart home-button - Goes to the start screen, and keeps the seat.
 * @csspart fullscreen-button - Fills a watcher's screen.
 * @csspart error - An error or a refusal.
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

  /** The server's address, which may be relative to the page. */
  server?: string;
  /** The room to open: its code, or the link that invites to it. */
  code?: string;
  /** This screen takes no seat, and shows the table large. */
  watch?: boolean;
  /** Opens the room that `?room=` names in the page's address, and writes the open room there. */
  address?: boolean;
  /** The page that invitations lead to, which needs a room with `address`. By default, the server's own. */
  inviteUrl?: string;
  /** Whether the tab's title says when it is the person's turn. The attribute is `on` or `off`. */
  tabTitle: boolean = true;
  /** The tile set of the rooms that are made here: the data, JSON or the text of `formatTiles`. */
  tiles?: TileSet | string;
  /** Keeps this element's seats apart from those of the site's other rooms. */
  storageKey?: string;

  readonly #tiles: PageTiles = new PageTiles(this);
  readonly #address: RoomAddress = new RoomAddress(this, () => !!this.#options?.address);
  readonly #wakeLock = new ScreenWakeLock();
  /** The properties as they were last read. */
  #inputs?: unknown[];
  /** There are none while a property is not valid. */
  #options?: Options;
  #open?: { key: unknown; session: RoomSession; start: StartScreen; inside: RoomScreen };
  /** What the page and its address last asked for. */
  #asked?: { code?: string; watch: boolean; link?: string };

  /** The connection to the open room, as `joinRoom` gives it. The element opens and closes it. */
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
    if (this.#open) this.#followPage(this.#open.session);
  }

  protected override updated(): void {
    this.#showInPage();
  }

  protected content(): unknown {
    if (this.#address.holdsRound && !this.#open?.session.source?.state) {
      // Not every browser tells of the change of address when the board closes the round.
      return html`<div class="screen" @click=${this.#redraw} @keyup=${this.#redraw}>
        ${renderBoard(NO_MATCH, this.pageLabels)}
      </div>`;
    }
    if (!this.#open) return nothing;
    const { session, start, inside } = this.#open;
    // A hand is held close, and every other screen may be across the room.
    const afar = session.isWatching || !session.source?.state;
    return html`<div class=${classes({ screen: true, afar, watching: session.isWatching })}>
      ${session.room ? inside.render() : html`<div class="page">${start.render()}</div>`}
    </div>`;
  }

  protected override remedies(): unknown {
    return this.#open && this.#tiles.isValid ? closeButton(this.words, () => this.clearError()) : nothing;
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
      server: readServer(this.server),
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
