import { download } from './download.js';
import type { Release } from './release.js';

/** How long a file that prefers the network waits for it. A weak signal can stay silent for minutes. */
const PATIENCE_MS = 4000;

/** The site as this device stores it, with one cache for each release. */
export class SiteCopy {
  readonly #folder: string;
  readonly #release: Release;
  /** An address has no space in it, so no other folder's caches start with this. */
  readonly #prefix: string;
  readonly #cacheName: string;

  /** `folder` is the site's address, with its final slash. */
  constructor(folder: string, release: Release) {
    this.#folder = folder;
    this.#release = release;
    this.#prefix = `hexacodo ${folder} `;
    this.#cacheName = this.#prefix + release.id;
  }

  /** Stores the release, unless it is there already. Nothing is written until every file has arrived. */
  async store(): Promise<void> {
    if (await this.#isWhole()) return;
    const { id, files } = this.#release;
    const responses = await Promise.all(files.map((file) => download(this.#folder, file, id)));
    const cache = await caches.open(this.#cacheName);
    await Promise.all(files.map(({ path }, index) => cache.put(this.#folder + path, responses[index]!)));
  }

  /** Gives nothing for a request that is not for a file of the site, such as those of the rooms. */
  answer(request: Request): Promise<Response> | undefined {
    if (request.method !== 'GET' || !request.url.startsWith(this.#folder)) return undefined;
    const path = request.url.slice(this.#folder.length).split(/[?#]/)[0] || 'index.html';
    // A tab that is still on an earlier release asks for that release's files, whose names hold their hash.
    if (path.startsWith('assets/')) return this.#storedFirst(request, path);
    // Some hosts show `learn.html` at `learn`. Others have something else there, so the network is asked first.
    const file = this.#release.files.find((one) => one.path === path || one.path === `${path}.html`);
    if (!file) return undefined;
    return file.prefersNetwork || file.path !== path
      ? this.#networkFirst(request, file.path)
      : this.#storedFirst(request, path, this.#cacheName);
  }

  /** A page of a release that was never stored came from the network, so it is not the earlier one. */
  async replaces(release: string): Promise<boolean> {
    return release !== this.#release.id && caches.has(this.#prefix + release);
  }

  /** The caches of earlier releases. The latest is left out, because the Back button can revive one of its pages. */
  async oldCaches(): Promise<string[]> {
    const names = await caches.keys();
    return names.filter((name) => name.startsWith(this.#prefix) && name !== this.#cacheName).slice(0, -1);
  }

  async #isWhole(): Promise<boolean> {
    if (!(await caches.has(this.#cacheName))) return false;
    const cache = await caches.open(this.#cacheName);
    return (await cache.keys()).length === this.#release.files.length;
  }

  /** With no name, it looks in every cache. Storage that fails must not keep the site from the network. */
  #stored(path: string, cacheName?: string): Promise<Response | undefined> {
    return caches.match(this.#folder + path, { cacheName, ignoreVary: true }).catch(() => undefined);
  }

  async #storedFirst(request: Request, path: string, cacheName?: string): Promise<Response> {
    return (await this.#stored(path, cacheName)) ?? fetch(request);
  }

  async #networkFirst(request: Request, path: string): Promise<Response> {
    const stored = await this.#stored(path, this.#cacheName);
    if (!stored) return fetch(request);
    return new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS, stored);
      fetch(request).then(
        (response) => resolve(response.status < 500 ? response : stored),
        () => resolve(stored),
      );
    });
  }
}
