// Keeps a copy of the app, so that it works offline.
//
// The page itself comes from the network when it can, so a reload always brings the newest version.
// No open tab is ever reloaded. The files of an older version stay until all its tabs have closed,
// since such a tab may yet load one of its pages. Requests that are not the app's are left alone.

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

/** The build puts the list of the app's files in `__WB_MANIFEST`. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** How long a stalled network is given, before the copy is used. */
const NETWORK_WAIT_MS = 3000;

const { scope } = self.registration;
const cacheName = `tilepath ${scope}`;
const copies = new PrecacheController({ cacheName });
copies.addToCacheList(self.__WB_MANIFEST);

async function fromNetworkOrCopy(request: Request, file: string): Promise<Response> {
  const fetched = fetch(request);
  const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_WAIT_MS));
  const response = await Promise.race([fetched.catch(() => undefined), stalled]);
  if (response && response.status < 500) return response;
  return (await copies.matchPrecache(file)) ?? fetched;
}

/** The name of a file in assets/ holds a hash of its contents, so a copy of it is never stale. */
async function fromCopyOrNetwork(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function deleteUnusedVersions(opening: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const isOnlyTab = tabs.every(({ id }) => id === opening.resultingClientId);
  // A newer worker that is being installed keeps its files in the same cache.
  const { installing, waiting } = self.registration;
  // Workbox's `activate` deletes every file that is not on this version's list.
  if (isOnlyTab && !installing && !waiting) await copies.activate(opening);
}

self.addEventListener("install", (event) => {
  copies.install(event);
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  // Share's downloads come by `fetch`, and so have no destination. An embed's script has one.
  const isDownload = request.destination === "" && copies.getCacheKeyForURL(file) !== undefined;

  if (file === "index.html") {
    event.respondWith(fromNetworkOrCopy(request, file));
    event.waitUntil(deleteUnusedVersions(event));
  } else if (file.startsWith("assets/")) {
    event.respondWith(fromCopyOrNetwork(request));
  } else if (isDownload) {
    event.respondWith(fromNetworkOrCopy(request, file));
  }
});
