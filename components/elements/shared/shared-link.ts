import type { ReactiveController } from 'lit';
import { nameOfParameter, parametersIn } from '../../../src/notation/address.js';
import type { HexacodoElement } from './element.js';
import { checkAddress, replaceAddress, watchAddress } from './page-address.js';

const inPage = new Set<SharedLink>();
let created = 0;

/**
 * Something that was shared in the page's own address, so that it needs no server and no site of ours. It is in the
 * query, since many pages use the fragment for their routes. Of the elements that could open it, the oldest does.
 */
export class SharedLink implements ReactiveController {
  /** What it holds is left out of the links that other elements give. */
  protected isPrivate?: boolean;
  readonly #host: HexacodoElement;
  readonly #parameters: string[];
  readonly #canOpen: () => boolean;
  readonly #order = created++;
  /** What was closed, where the address cannot be changed. */
  #closed?: string;
  #stopWatching?: () => void;

  /** @param parameters The first holds the thing itself, and any others say more about it. */
  constructor(host: HexacodoElement, parameters: string | string[], canOpen: () => boolean) {
    this.#host = host;
    this.#parameters = [parameters].flat();
    this.#canOpen = canOpen;
    host.addController(this);
  }

  /** What the address holds for this element. */
  get text(): string | undefined {
    const [text] = this.values(this.#parameters[0]!);
    if (text === undefined || text === this.#closed || !inPage.has(this)) return undefined;
    const [first] = this.#rivals()
      .filter((link) => link.#canOpen())
      .sort((a, b) => a.#order - b.#order);
    return first === this ? text : undefined;
  }

  hostConnected(): void {
    inPage.add(this);
    this.#stopWatching = watchAddress(this.#onAddress);
    this.#updateRivals();
  }

  hostDisconnected(): void {
    inPage.delete(this);
    this.#stopWatching?.();
    this.#updateRivals();
  }

  values(parameter: string): string[] {
    return parametersIn(globalThis.location?.search ?? '')
      .filter(([name]) => name.toLowerCase() === parameter)
      .map(([, value]) => value);
  }

  /** The thing itself comes last, so that its checksum shows any cut of the address. */
  addressOf(text: string, details: [parameter: string, value: string][] = []): string {
    const address = this.#bareAddress();
    for (const link of inPage) if (link.isPrivate && link.#canOpen()) link.#bareAddress(address);
    for (const [parameter, value] of details) address.searchParams.append(parameter, value);
    address.searchParams.append(this.#parameters[0]!, text);
    return address.href;
  }

  /** Takes it out of the address, so that a reload does not bring it back. */
  close(): void {
    replaceAddress(this.#bareAddress().href);
    [this.#closed] = this.values(this.#parameters[0]!);
    this.#host.requestUpdate();
    checkAddress();
  }

  #bareAddress(address: URL = new URL(location.href)): URL {
    for (const name of [...address.searchParams.keys()])
      if (this.#parameters.includes(nameOfParameter(name).toLowerCase())) address.searchParams.delete(name);
    return address;
  }

  #rivals(): SharedLink[] {
    return [...inPage].filter((link) => link.#parameters[0] === this.#parameters[0]);
  }

  /** A router may bring the new page before it takes the old one away. */
  #updateRivals(): void {
    if (!this.values(this.#parameters[0]!).length) return;
    for (const link of this.#rivals()) link.#onAddress();
  }

  readonly #onAddress = (): void => this.#host.requestUpdate();
}
