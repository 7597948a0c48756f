// What the site is, how to take it away, and its licences.

import { useState } from "preact/hooks";
import { rich, tr } from "../messages.js";
import { isSingleFile, loadAsset } from "../python/assets.js";
import { asProblem } from "../python/failure.js";
import { BackupLine } from "../ui/backup/backup.jsx";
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
    <Dialog title={tr("About Mazes & Ladders")} onClose={onClose}>
      <p>
        {tr("Everything happens on this computer. Nothing that you make or type is sent anywhere.")}
      </p>
      {isSingleFile ? (
        <p>
          {tr(
            "This copy is one file. Put it on a USB stick or a shared drive, and it works there too.",
          )}
        </p>
      ) : (
        <p>
          {rich(
            "No network in your classroom? <a>Download it all as one file</a>, put that on a USB stick, and open it with a double click.",
            {},
            { href: "mazes-and-ladders.html", download: true },
          )}
        </p>
      )}
      <BackupLine />
      <details class="more" onToggle={load}>
        <summary>{tr("Licences")}</summary>
        <p class="licences">{licences}</p>
      </details>
    </Dialog>
  );
}
