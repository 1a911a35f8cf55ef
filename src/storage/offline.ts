import type { PageMessage } from './serviceWorker/sw.ts';

type OnUpdate = (reload: () => void) => void;

/**
 * Keeps a copy of the built site for use without a network. `onUpdate` is called when a newer version is ready,
 * with a function that reloads this tab, and no other, into it.
 */
export function keepOffline(onUpdate: OnUpdate): void {
  // Private windows and plain HTTP have no service workers. The editor then simply needs its network.
  if (import.meta.env.PROD) watchVersions(onUpdate).catch(() => {});
}

async function watchVersions(onUpdate: OnUpdate): Promise<void> {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  controller?.postMessage({ type: 'STARTED' } satisfies PageMessage);
  const registration = await workers.register('./sw.js');
  let agreed = false;
  let offered: ServiceWorker | undefined;

  function reload(): void {
    if (!registration.waiting) return location.reload();
    agreed = true;
    registration.waiting.postMessage({ type: 'SKIP_WAITING' } satisfies PageMessage);
  }

  function offer(worker: ServiceWorker | null): void {
    if (!worker || worker === offered) return;
    offered = worker;
    onUpdate(reload);
  }

  function offerWaiting(): void {
    // The very first worker passes through waiting too, and is no update.
    if (registration.active) offer(registration.waiting);
  }

  function watchInstalling(): void {
    registration.installing?.addEventListener('statechange', offerWaiting);
  }

  workers.addEventListener('controllerchange', () => {
    if (agreed) location.reload();
    else if (controller) offer(workers.controller);
    // The user may yet stop the reload, and then has not agreed to the next one.
    agreed = false;
    controller = workers.controller;
  });
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerWaiting();
}
