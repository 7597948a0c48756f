// Keeps one whole version of the site, for use with no network.
//
// A new version waits until no tab uses the old one, so files never mix. Workbox names its cache
// after this copy's address. Its clean-up of "outdated" caches is left off, since that could
// delete the cache of another copy in a sub-folder.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** @type {any} The types for a page and for a service worker cannot be loaded together. */
const worker = self;

setCacheNameDetails({ prefix: "mazes-and-ladders" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// The user asked to update now. That is safe only if no other tab needs the old files.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const update = async () => {
    /** @type {{ url: string }[]} */
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const ours = tabs.filter((tab) => new URL(".", tab.url).href === worker.registration.scope);
    if (ours.length > 1) event.source.postMessage("other tabs");
    else await worker.skipWaiting();
  };
  if (event.data === "update") event.waitUntil(update());
});
