import { secretsIn } from '../../models/room/ticket.js';
import type { Ticket } from '../../models/room/types.js';
import type { HexacodoElement } from '../shared/element.js';
import { replaceAddress } from '../shared/page-address.js';
import { SharedLink } from '../shared/shared-link.js';

/** How long a router may take to remove the old page, once it has changed the address. */
const SWAP_MS = 1000;

/** The room in the page's address, so that a reload, a bookmark and each tab keep their own. */
export class RoomAddress extends SharedLink {
  protected override isPrivate = true;
  readonly #host: HexacodoElement;
  readonly #isOn: () => boolean;
  /** The path of the page that the element belongs to. */
  #page?: string;
  #timer?: number;

  constructor(host: HexacodoElement, isOn: () => boolean) {
    super(host, ['room', 'watch'], isOn);
    this.#host = host;
    this.#isOn = isOn;
  }

  override hostConnected(): void {
    super.hostConnected();
    this.#page = location.pathname;
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /**
   * Whether the address is already that of the next page, whose links and secrets are not for this element. An element
   * that is still there a moment later belongs to that page too, and is rendered again.
   */
  isForNextPage(): boolean {
    if (!this.#isOn() || location.pathname === this.#page) return false;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#page = location.pathname;
      this.#host.requestUpdate();
    }, SWAP_MS);
    return true;
  }

  get asksToWatch(): boolean {
    return this.#isOn() && this.values('watch').length > 0;
  }

  /** A link to a finished round leads to this page too, where only a board can open it. */
  get holdsRound(): boolean {
    return this.values('hexacodo-record').length > 0;
  }

  /** Takes a seat's secrets out of the address, where they would be bookmarked or passed on. */
  takeSecrets(): Partial<Ticket> | undefined {
    const secrets = this.text === undefined ? {} : secretsIn(location.hash);
    if (!secrets.token && !secrets.ownerToken) return undefined;
    return replaceAddress(location.href.split('#')[0]!) ? secrets : undefined;
  }

  show(ticket: Ticket | undefined): void {
    if (!this.#isOn()) return;
    if (ticket) replaceAddress(this.addressOf(ticket.code, ticket.watch ? [['watch', '1']] : []));
    else if (this.text !== undefined) this.close();
  }
}
