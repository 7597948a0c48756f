// Opens a link that was made by any other copy of the site.

import { useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { asProblem } from "../python/failure.js";
import { Dialog } from "../ui/dialog.jsx";
import { beginWork } from "../ui/page-state.js";
import { Alert } from "../ui/status.jsx";

/** @param {{ onClose: () => void }} props */
export function OpenLink({ onClose }) {
  const [problem, setProblem] = useState(/** @type {{ message: string } | null} */ (null));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const open = async (event) => {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget).get("pasted"));
    const endWork = beginWork();
    try {
      location.hash = await callPython("share.fragment_of", { pasted });
      onClose();
    } catch (error) {
      setProblem(asProblem(error));
    }
    endWork();
  };
  return (
    <Dialog title={tr("Open a link")} onClose={onClose}>
      <p>{tr("A link from any copy of Mazes & Ladders opens here, with no network.")}</p>
      <form class="link" onSubmit={open}>
        <input name="pasted" aria-label={tr("Paste the link")} autocomplete="off" autofocus />
        <button type="submit" class="primary">
          {tr("Open")}
        </button>
      </form>
      <Alert problem={problem} />
    </Dialog>
  );
}
