import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// Built into sw.js. A tab that has not reloaded after an update still needs its own version's scripts, which the
// server no longer has. So they are not removed when the update takes over, but once no such tab is left.

/** What `offline.ts` sends. Tabs of every release send `SKIP_WAITING`. */
export type PageMessage = { type: 'SKIP_WAITING' | 'STARTED' };

// TypeScript cannot load a worker's types beside the DOM's.
interface WorkerEvent extends MessageEvent<PageMessage | undefined> {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
};

const site = new PrecacheController();
site.addToCacheList(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/.*/] }));
// An asset is named by its content, so any version's copy is the right one.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);

/** For when a tab has just started on this version. An update that is on its way has its files in the same cache. */
async function forgetEarlierVersions(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await site.activate(event);
}

self.addEventListener('install', (event) => void site.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'STARTED') event.waitUntil(forgetEarlierVersions(event));
});
