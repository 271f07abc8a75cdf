import type { Client } from 'pg';

export const CHANNEL = 'hexacodo_rooms';
const RECONNECT_MS = 500;

interface NoticeOptions {
  newClient(): Client;
  onNotice(payload: string): void;
  /** It is called once for each break, however many attempts it takes to connect again. */
  onBreak(error: unknown): void;
}

/** Holds one connection that listens for notices, and replaces it when it breaks. */
export class NoticeConnection {
  readonly #options: NoticeOptions;
  #client: Client | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(options: NoticeOptions) {
    this.#options = options;
  }

  /** It resolves after the first attempt, even one that failed. */
  async connect(): Promise<void> {
    const client = (this.#client = this.#options.newClient());
    client.on('error', (error) => this.#replace(client, error));
    client.on('notification', ({ payload = '' }) => this.#options.onNotice(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      this.#retry = undefined;
    } catch (error) {
      this.#replace(client, error);
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#retry);
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }

  #replace(client: Client, error: unknown): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    void client.end();
    const isNewBreak = !this.#retry;
    this.#retry = setTimeout(() => void this.connect(), RECONNECT_MS);
    if (isNewBreak) this.#options.onBreak(error);
  }
}
