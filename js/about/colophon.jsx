// The quiet controls that belong to the whole site.

import { useState } from "preact/hooks";
import { tr } from "../messages.js";
import { OfflineStatus } from "../offline/offline.jsx";
import { languageProblem } from "../python/language.js";
import { About } from "./about.jsx";
import { LanguageButton, LanguageDialog } from "./language-switch.jsx";
import { OpenLink } from "./open-link.jsx";
import { ProjectorButton } from "./projector.jsx";

export function Colophon() {
  const [open, setOpen] = useState(languageProblem ? "language" : "");
  const close = () => setOpen("");
  return (
    <footer class="colophon">
      <OfflineStatus />
      <LanguageButton onClick={() => setOpen("language")} />
      <ProjectorButton />
      <button type="button" class="quiet" onClick={() => setOpen("link")}>
        {tr("Open link")}
      </button>
      <button type="button" class="quiet" onClick={() => setOpen("about")}>
        {tr("About")}
      </button>
      {open === "language" && <LanguageDialog onClose={close} />}
      {open === "link" && <OpenLink onClose={close} />}
      {open === "about" && <About onClose={close} />}
    </footer>
  );
}
