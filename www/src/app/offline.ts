// Registers www/service-worker/sw.ts, which makes the app work offline.

/** The worker fetches all of the app's files, which must not compete with those of the first page. */
const DELAY_MS = 1500;

export function prepareForOffline(): void {
  // A bare view is in someone else's page, and saves nothing. This is `isBare` of link.ts, which
  // would bring the engine into the boot script.
  if (new URLSearchParams(location.hash.slice(1)).get("bare") === "1") return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // A page on plain http, or with storage blocked, has no service worker. It works online.
    }
  }, DELAY_MS);
}
