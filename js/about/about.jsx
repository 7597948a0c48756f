// What the site is, how to take it away, and its licences.

import { useState } from "preact/hooks";
import { isSingleFile, loadAsset } from "../python/assets.js";
import { asProblem } from "../python/failure.js";
import { Dialog } from "../ui/dialog.jsx";

/** @param {{ onClose: () => void }} props */
export function About({ onClose }) {
  const [licences, setLicences] = useState("");
  const load = () =>
    loadAsset("notices.txt").then(
      (bytes) => setLicences(new TextDecoder().decode(bytes)),
      (error) => setLicences(asProblem(error).message),
    );
  return (
    <Dialog title="About Mazes & Ladders" onClose={onClose}>
      <p>Everything happens on this computer. Nothing that you make or type is sent anywhere.</p>
      {isSingleFile ? (
        <p>
          This copy is one file. Put it on a USB stick or a shared drive, and it works there too.
        </p>
      ) : (
        <p>
          No network in your classroom?{" "}
          <a href="mazes-and-ladders.html" download>
            Download it all as one file
          </a>
          , put that on a USB stick, and open it with a double click.
        </p>
      )}
      <details class="more" onToggle={load}>
        <summary>Licences</summary>
        <p class="licences">{licences}</p>
      </details>
    </Dialog>
  );
}
