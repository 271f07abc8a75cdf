// The page's side of the service worker in demo/offline/.
import type { Answer, Greeting } from '../offline/release.js';

/** `stored` means that the site opens with no network, and `outdated` that a reload brings a new release. */
export type OfflineState = 'none' | 'stored' | 'outdated';

const WORKER = 'service-worker.js';

let state: OfflineState = 'none';

export const offlineState = (): OfflineState => state;

/** A page on plain HTTP has no service workers, and a sandboxed frame throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Where storage is full, the game lives only in the page, so nobody is invited to reload it. */
function canSave(): boolean {
  const [KEY, ROOM_FOR_A_SAVE] = ['hexacodo:site-trial', 20_000];
  try {
    localStorage.setItem(KEY, ' '.repeat(ROOM_FOR_A_SAVE));
    localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

/** Has the site stored on this device, and looks for a new release whenever the person or the network comes back. */
export function keepSiteOffline(onChange: () => void): void {
  // Only a built page names its release.
  const release = document.querySelector<HTMLMetaElement>('meta[name="release"]')?.content;
  const workers = serviceWorkers();
  if (!release || !workers) return;

  const greet = (): void => workers.controller?.postMessage({ release } satisfies Greeting);
  let isChecking = false;
  const check = async (): Promise<void> => {
    greet();
    // A browser runs these requests one after another, so repeating them would only delay a download.
    if (isChecking) return;
    isChecking = true;
    try {
      const registration = await workers.register(WORKER);
      if (!registration.installing) await registration.update();
    } catch {
      // There is no network, or the browser refuses. The next check tries again.
    }
    isChecking = false;
  };
  workers.addEventListener('controllerchange', greet);
  workers.addEventListener('message', ({ data, source }: MessageEvent<Answer>) => {
    // Until this site has its own worker, the page may have that of a folder above it.
    if ((source as ServiceWorker).scriptURL !== new URL(WORKER, location.href).href) return;
    if (state !== 'outdated') state = data.isOutdated && canSave() ? 'outdated' : 'stored';
    onChange();
  });
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
}
