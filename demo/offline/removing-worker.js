// Served as service-worker.js, this removes the stored site from each device that visits. Saved games stay.
async function removeSite() {
  const prefix = `hexacodo ${self.registration.scope} `;
  for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
  await self.registration.unregister();
  for (const page of await self.clients.matchAll()) page.navigate(page.url.split('#')[0]);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(removeSite()));
