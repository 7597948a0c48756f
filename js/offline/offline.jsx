// Installs the service worker, and says whether the site will work with no network.

import { tr } from "../messages.js";
import { isSingleFile } from "../python/assets.js";
import { Store, useStore } from "../store.js";
import { pageState } from "../ui/page-state.js";

const WORDS = {
  unknown: "",
  saving: tr("Saving for offline use…"),
  ready: tr("✓ Works offline"),
  failed: tr("Not saved for offline use"),
  update: tr("A new version is ready."),
  "other tabs": tr("To update, close this site’s other tabs."),
};
const status = new Store(/** @type {keyof typeof WORDS} */ ("unknown"));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Waits until something is drawn, so that saving never slows the first maze. */
export function saveForOfflineUse() {
  const stop = pageState.listen((state) => {
    if (state !== "ready") return;
    stop();
    register();
    addEventListener("online", register);
  });
}

async function register() {
  if (isSingleFile || !("serviceWorker" in navigator)) return;
  try {
    // An earlier visit's copy counts even if the network is down now.
    const found = await navigator.serviceWorker.getRegistration();
    const isOurs = found?.scope === new URL(".", location.href).href && found.active;
    registration = isOurs ? found : await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = follow;
    follow();
    if (isOurs) registration.update().catch(() => {});
  } catch {
    status.set("failed");
  }
}

function follow() {
  const { installing, waiting, active } = registration ?? {};
  for (const worker of [installing, waiting, active]) {
    if (worker) worker.onstatechange = follow;
  }
  if (active?.state === "activated") status.set(waiting ? "update" : "ready");
  else {
    const coming = [installing, waiting, active].some((w) => w && w.state !== "redundant");
    status.set(coming ? "saving" : "failed");
  }
}

function update() {
  navigator.serviceWorker.onmessage = () => status.set("other tabs");
  registration?.waiting?.addEventListener("statechange", function () {
    if (this.state === "activated") location.reload();
  });
  registration?.waiting?.postMessage("update");
}

export function OfflineStatus() {
  const now = useStore(status);
  return (
    <div class="offline">
      <span role="status">{WORDS[now]}</span>
      {(now === "update" || now === "other tabs") && (
        <button type="button" onClick={update}>
          {tr("Update")}
        </button>
      )}
    </div>
  );
}
