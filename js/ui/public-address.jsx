// The address that links and QR codes begin with.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { asProblem } from "../python/failure.js";
import { Store, useStore } from "../store.js";
import { Note } from "./note.js";
import { useShowing } from "./showing.js";
import { Alert } from "./status.jsx";

const note = new Note("setting", 1, "public-address");

export const here = location.href.split(/[?#]/)[0];
const typed = new Store(String(note.read().address ?? ""));

export function publicAddress(text = typed.value) {
  return callPython("share.public_address", { here, typed: text, built: PUBLIC_URL });
}

/** Undefined until Python has answered. */
export function usePublicAddress() {
  const [found, setFound] = useState(/** @type {Py.PublicAddress | undefined} */ (undefined));
  useLayoutEffect(() => {
    publicAddress().then(setFound, () => setFound({ address: "", isOwn: true }));
  }, [useStore(typed)]);
  return found;
}

/** Shown only where the page's own address is no use to anyone else. */
export function PublicAddressField() {
  const found = usePublicAddress();
  const [draft, setDraft] = useState(typed.value);
  const [problem, setProblem] = useState(/** @type {{ message: string } | null} */ (null));
  const id = useId();
  const isNeeded = found?.isOwn === false;
  useShowing("public-address", isNeeded);
  if (!isNeeded) return null;
  const keep = async () => {
    try {
      await publicAddress(draft);
    } catch (error) {
      return setProblem(asProblem(error));
    }
    setProblem(null);
    typed.set(draft);
    note.write({ address: draft }); // If it is not kept, it still holds for this visit.
  };
  return (
    <div class="field">
      <label for={id}>{tr("The site’s public address")}</label>
      <input
        id={id}
        inputMode="url"
        autocapitalize="none"
        value={draft}
        placeholder={PUBLIC_URL}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={keep}
      />
      <Alert problem={problem} />
      <p class="hint">
        {found.address
          ? tr("This copy is only on this computer, so links and QR codes use that address.")
          : tr(
              "This copy is only on this computer. With no public address there is no QR code, and others must paste a link into Open link.",
            )}
      </p>
    </div>
  );
}
