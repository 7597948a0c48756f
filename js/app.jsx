// The page: a header, and the tab that the address names.

import "./ui/theme.css";
import "./ui/layout.css";
import "./ui/controls.css";
import "./ui/double-press.js";
import "./ui/input-method.js";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Colophon } from "./about/colophon.jsx";
import { HelpTab } from "./help/help-tab.jsx";
import { LabTab } from "./lab/lab-tab.jsx";
import { LadderTab } from "./ladder/ladder-tab.jsx";
import { MazeTab } from "./maze/maze-tab.jsx";
import { tr } from "./messages.js";
import { saveForOfflineUse } from "./offline/offline.jsx";
import { PrintTab } from "./print/print-tab.jsx";
import { useStore } from "./store.js";
import { TrailTab } from "./trail/trail-tab.jsx";
import { lastLinks, TABS, tabOf, visited } from "./ui/address.js";
import { OwnTabOffer } from "./ui/own-tab.jsx";
import { useShowing } from "./ui/showing.js";

/** @type {Record<string, import("preact").FunctionComponent>} */
const VIEWS = {
  maze: MazeTab,
  ladder: LadderTab,
  print: PrintTab,
  lab: LabTab,
  trail: TrailTab,
  help: HelpTab,
};

function App() {
  const links = useStore(lastLinks);
  const current = tabOf(useStore(visited));
  const Tab = VIEWS[current];
  useShowing(current);
  useLayoutEffect(() => {
    document.title = tr("{tab} · Mazes & Ladders", { tab: TABS[current] });
  }, [current]);
  return (
    <>
      <header class="masthead">
        <h1>{tr("Mazes & Ladders")}</h1>
        <nav aria-label={tr("Tabs")}>
          {Object.entries(TABS).map(([name, label]) => (
            <a
              key={name}
              href={links[name] ?? (name === "maze" ? "#/" : `#/${name}`)}
              aria-current={name === current ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
      </header>
      <Tab />
      <Colophon />
      <OwnTabOffer />
    </>
  );
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(<App />, root);
saveForOfflineUse();
