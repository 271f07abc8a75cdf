// The site's service worker. A release takes over as soon as it is stored whole, and serves each page that is opened
// from then on. It never reloads a page.
import type { Answer, Greeting, Release } from './release.js';
import { SiteCopy } from './site-copy.js';

interface Client {
  frameType: string;
  postMessage(answer: Answer): void;
}

interface WorkerEvents {
  install: object;
  activate: object;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: { data: Greeting; source: Client };
}

/** TypeScript cannot load its types for workers beside those for pages, so this names what is used here. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** The build fills it in. */
declare const RELEASE: Release;

const copy = new SiteCopy(self.registration.scope, RELEASE);

/** The next release's cache may then exist already, and must not be taken for an earlier one. */
const isBeingReplaced = (): boolean => !!(self.registration.installing ?? self.registration.waiting);

/** Any other tab may be on an earlier release, and may still need its files. */
async function deleteOldReleasesIfAlone(): Promise<void> {
  const [names, clients] = await Promise.all([copy.oldCaches(), self.clients.matchAll()]);
  const tabs = clients.filter(({ frameType }) => frameType !== 'nested');
  if (tabs.length === 1 && !isBeingReplaced()) await Promise.all(names.map((name) => caches.delete(name)));
}

async function answerPage(page: Client, { release }: Greeting): Promise<void> {
  // Another application on the same origin may have deleted every cache.
  await copy.store();
  if (release === RELEASE.id) await deleteOldReleasesIfAlone();
  page.postMessage({ isOutdated: (await copy.replaces(release)) && !isBeingReplaced() });
}

self.addEventListener('install', (event) => event.waitUntil(copy.store().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answerPage(event.source, event.data)));
self.addEventListener('fetch', (event) => {
  const response = copy.answer(event.request);
  if (response) event.respondWith(response);
});
