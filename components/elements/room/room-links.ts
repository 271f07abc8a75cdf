import type { LinkView } from '../../views/room/links.js';
import { copyText } from '../shared/dialogs.js';
import type { RoomHost } from './host.js';

/** Copies and shares the links of a room. */
export class RoomLinks {
  readonly #host: RoomHost;
  #last?: { link: string; isCopied: boolean };

  constructor(host: RoomHost) {
    this.#host = host;
  }

  viewOf(link: string, { isSecret = false } = {}): LinkView {
    // Closing the device's share panel rejects, and is no error.
    // eslint-disable-next-line browsers/script -- The button is there only if the browser can share.
    const share = (): void => void navigator.share({ url: link }).catch(() => {});
    return {
      link,
      isCopied: this.#last?.link === link ? this.#last.isCopied : undefined,
      onCopy: () => void this.#copy(link),
      onShare: !isSecret && 'share' in navigator ? share : undefined,
    };
  }

  async #copy(link: string): Promise<void> {
    const host = this.#host;
    const isCopied = await copyText(link);
    this.#last = { link, isCopied };
    if (!isCopied) [...host.renderRoot.querySelectorAll<HTMLInputElement>('[part="link"]')].at(-1)?.select();
    host.announce(isCopied ? host.words.common.copied : host.words.room.copyByHand);
  }
}
