// Opens a link that was made by any other copy of the site.

import { useState } from "preact/hooks";
import { callPython } from "../python/client.js";
import { asProblem } from "../python/failure.js";
import { Dialog } from "../ui/dialog.jsx";
import { Alert } from "../ui/messages.jsx";
import { beginWork } from "../ui/page-state.js";

/** @param {{ onClose: () => void }} props */
export function OpenLink({ onClose }) {
  const [problem, setProblem] = useState(/** @type {{ message: string } | null} */ (null));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const open = async (event) => {
    event.preventDefault();
    const pasted = new FormData(event.currentTarget).get("pasted");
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
    <Dialog title="Open a link" onClose={onClose}>
      <p>A link from any copy of Mazes &amp; Ladders opens here, with no network.</p>
      <form class="link" onSubmit={open}>
        <input name="pasted" aria-label="Paste the link" autocomplete="off" autofocus />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
      <Alert problem={problem} />
    </Dialog>
  );
}
