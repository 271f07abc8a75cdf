import { randomBytes } from 'node:crypto';
import type { Store } from '../store/types.js';

const ID_BYTES = 6;

/** Which server processes are running. When a killed one's lease runs out, its seats are marked as away. */
export class Processes {
  readonly own = randomBytes(ID_BYTES).toString('base64url');
  readonly #store: Store;
  readonly #leaseMs: number;
  #alive = new Set<string>();
  readonly #dead = new Set<string>();

  constructor(store: Store, leaseMs: number) {
    this.#store = store;
    this.#leaseMs = leaseMs;
  }

  readonly isAlive = (process: string): boolean => process === this.own || this.#alive.has(process);

  async renew(): Promise<void> {
    this.#alive = new Set(await this.#store.renewLease(this.own, this.#leaseMs));
  }

  /** A process that started since the last renewal must not be taken for dead. */
  async lookUp(processes: readonly string[]): Promise<void> {
    const unknown = processes.filter((process) => !this.isAlive(process) && !this.#dead.has(process));
    if (!unknown.length) return;
    // A room can still be read when the disk is full, and the next renewal corrects the away marks.
    await this.renew().catch(() => undefined);
    for (const process of unknown) if (!this.isAlive(process)) this.#dead.add(process);
  }

  end(): Promise<void> {
    return this.#store.endLease(this.own);
  }
}
